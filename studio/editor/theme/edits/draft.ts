import type { JsonEdit } from '../../../engine/document/edit';
import { isObject, parentOf, setOwn, toPath, toPointer, valueAt } from '../../../engine/document/pointer';
import type { LayerDocument } from '../../../engine/theme/document';
import type { RecipeDocument } from '../../../engine/theme/protocol';
import type { Change } from './change';
import { stackOf, variantsOf, writtenLayers, type Scope, type Subject, type Variant } from './stack';

/**
 * A copy of a document that records what is done to it. A layer is known by its object, wherever it has moved,
 * so `finish` can write out every seed that the steps would otherwise have changed.
 */
export class Draft implements Subject {
  readonly document: RecipeDocument;
  readonly library: Subject['library'];
  readonly types: Subject['types'];
  private readonly edits: Change['edits'] = [];
  private readonly seeds = new Map<Variant, Map<LayerDocument, number>>();

  constructor({ document, library, types }: Subject) {
    this.document = structuredClone(document);
    this.library = library;
    this.types = types;
    for (const variant of variantsOf(document))
      for (const { home, seed } of stackOf(this, variant))
        if (home) this.keepSeed(this.layerAt(home), seed, variant);
  }

  layerAt(pointer: string): LayerDocument {
    return valueAt(this.document, pointer) as LayerDocument;
  }

  pointerOf(layer: LayerDocument): string {
    return writtenLayers(this.document).find((written) => written.layer === layer)!.pointer;
  }

  keepSeed(layer: LayerDocument, seed: number, variant: Variant): void {
    this.seeds.set(variant, (this.seeds.get(variant) ?? new Map()).set(layer, seed));
  }

  /** For a layer whose seed is meant to change, in one variant or in both. */
  releaseSeed(layer: LayerDocument, only?: Variant): void {
    for (const [variant, seeds] of this.seeds) if (variant === (only ?? variant)) seeds.delete(layer);
  }

  /** `undefined` removes the key. */
  set(pointer: string, value: unknown): void {
    if (JSON.stringify(valueAt(this.document, pointer)) === JSON.stringify(value)) return;
    this.edits.push(value === undefined ? { op: 'remove', pointer } : { op: 'set', pointer, value });
    this.write(pointer, structuredClone(value));
  }

  setKey(layer: LayerDocument, key: string, value: unknown): void {
    this.set(this.pointerOf(layer) + toPointer([key]), value);
  }

  renameKey(pointer: string, key: string): void {
    this.write(parentOf(pointer) + toPointer([key]), valueAt(this.document, pointer));
    this.write(pointer, undefined);
    this.edits.push({ op: 'rename', pointer, key });
  }

  /** On top, unless it is given a place. Returns the draft's own copy. */
  insert(scope: Scope, layer: LayerDocument, index?: number): LayerDocument {
    const list = this.listOf(scope);
    const pointer = `${scope}/layers`;
    if (!list) this.set(pointer, [layer]);
    else {
      this.edits.push({ op: 'insert', pointer: `${pointer}/${index ?? list.length}`, value: layer });
      list.splice(index ?? list.length, 0, structuredClone(layer));
    }
    return this.listOf(scope)!.at(index ?? -1)!;
  }

  remove(layer: LayerDocument): void {
    const pointer = this.pointerOf(layer);
    const list = valueAt(this.document, parentOf(pointer)) as LayerDocument[];
    list.splice(list.indexOf(layer), 1);
    this.edits.push({ op: 'remove', pointer });
    // The top list stays, as does any comment in it. The others exist only for what they change.
    if (parentOf(pointer) !== '/layers') this.prune(parentOf(pointer));
  }

  move(layer: LayerDocument, to: number): void {
    const pointer = parentOf(this.pointerOf(layer));
    const list = valueAt(this.document, pointer) as LayerDocument[];
    const from = list.indexOf(layer);
    if (from === to) return;
    list.splice(to, 0, ...list.splice(from, 1));
    this.edits.push({ op: 'move', pointer, from, to });
  }

  /** Removes a list or an object that is empty, and so on upward. */
  prune(pointer: string): void {
    const value = valueAt(this.document, pointer);
    if (pointer === '' || !(isObject(value) || Array.isArray(value)) || Object.keys(value).length > 0) return;
    this.set(pointer, undefined);
    this.prune(parentOf(pointer));
  }

  /** Takes the layer to select, or null for none. */
  finish(selected?: LayerDocument | null): Change {
    for (const [variant, seeds] of this.seeds)
      for (const { home, pointers, seed, value } of stackOf(this, variant)) {
        const kept = home === undefined ? undefined : seeds.get(this.layerAt(home));
        if (kept === undefined || kept === seed) continue;
        // An override of another type takes nothing from the layer beneath it.
        const holder = pointers.find((pointer) => this.layerAt(pointer).type === value.type);
        this.set(`${holder}/seed`, kept);
      }
    return { edits: this.edits, select: selected && this.pointerOf(selected) };
  }

  private listOf(scope: Scope): LayerDocument[] | undefined {
    return valueAt(this.document, `${scope}/layers`) as LayerDocument[] | undefined;
  }

  private write(pointer: string, value: unknown): void {
    const [outer, key] = [parentOf(pointer), toPath(pointer).at(-1)!];
    if (valueAt(this.document, outer) === undefined) this.write(outer, {});
    const holder = valueAt(this.document, outer) as Record<string, unknown>;
    if (value === undefined) delete holder[key];
    else setOwn(holder, key, value);
  }
}

/** For a drag, which moves and renames nothing. */
export const jsonEditsOf = ({ edits }: Change): JsonEdit[] =>
  edits.filter((edit) => edit.op !== 'move' && edit.op !== 'rename');
