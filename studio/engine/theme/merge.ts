// Lays the parts of a theme over those that it inherits. `extends`, `night` and a skin's sides all work this way.
import { toPointer } from '../document/pointer';
import {
  DEFAULT_MATERIAL,
  DEFAULT_SKIN,
  type LayerDocument,
  type Library,
  type ThemeDocument,
  type ThemeParts,
  type TrailDocument,
  type WrittenColors,
} from './document';
import type { Flaw } from './flaw';
import type { Written } from './palette';
import { ownSeed } from './seed';

export interface MergedLayer {
  value: LayerDocument;
  seed: number;
  pointers: readonly string[];
  overrides: boolean;
  /** Where each key is written, for those that the document itself writes. */
  origins: ReadonlyMap<string, string>;
}

export class Merged {
  seed = 0;
  tile = false;
  skin: Written<string> = { value: DEFAULT_SKIN };
  material = DEFAULT_MATERIAL;
  trail: TrailDocument | undefined;
  /** Where each key of the trail was last written, if it was by the document itself. */
  readonly trailOrigins = new Map<string, string | undefined>();
  readonly palette = new Map<string, Written<WrittenColors>>();
  readonly layers: MergedLayer[] = [];
  private readonly ranks = new Map<string, number>();

  constructor(private readonly flaws: Flaw[]) {}

  /**
   * `at` is the pointer of `parts`, unless they are inherited. Layers are ranked within their `stack`, so that
   * those of the night reshuffle none of the day.
   */
  add(parts: ThemeParts, at: string | undefined, stack = ''): void {
    const under = (...path: (string | number)[]): string | undefined =>
      at === undefined ? undefined : at + toPointer(path);
    this.seed = parts.seed ?? this.seed;
    this.tile = parts.tile ?? this.tile;
    this.material = { ...this.material, ...parts.material };
    if (parts.skin) this.skin = { value: parts.skin, pointer: under('skin') };
    if (parts.trail) this.trail = { ...this.trail, ...parts.trail };
    for (const key of Object.keys(parts.trail ?? {})) this.trailOrigins.set(key, under('trail', key));
    for (const [name, value] of Object.entries(parts.palette ?? {}))
      this.palette.set(name, { value, pointer: under('palette', name) });

    const ids = new Set<string>();
    parts.layers?.forEach((layer, index) => {
      const { id } = layer;
      if (id && ids.has(id))
        this.flaws.push({ type: 'repeated-id', pointer: under('layers', index, 'id'), written: id });
      const overridden = id && !ids.has(id) ? this.layers.findIndex(({ value }) => value.id === id) : -1;
      if (id) ids.add(id);
      this.addLayer(layer, under('layers', index), overridden, stack);
    });
  }

  private addLayer(
    layer: LayerDocument,
    pointer: string | undefined,
    overridden: number,
    stack: string,
  ): void {
    const before: MergedLayer | undefined = this.layers[overridden];
    const kept = before?.value.type === layer.type ? before : undefined;
    const value = { ...kept?.value, ...layer };
    const rank = this.ranks.get(stack + layer.type) ?? 0;
    if (!before) this.ranks.set(stack + layer.type, rank + 1);
    const origins = new Map(kept?.origins);
    if (pointer) for (const key of Object.keys(layer)) origins.set(key, pointer + toPointer([key]));
    const pointers = [...(before?.pointers ?? []), ...(pointer ? [pointer] : [])];
    const merged = {
      value,
      origins,
      pointers,
      overrides: before !== undefined,
      seed: ownSeed(value, rank, stack),
    };
    this.layers[before ? overridden : this.layers.length] = merged;
  }
}

/** The themes that one is derived from, the oldest first, and then itself. */
export function lineage(theme: ThemeDocument, library: Library, flaws: Flaw[] = []): ThemeDocument[] {
  const chain = [theme];
  for (let child = theme; child.extends !== undefined;) {
    const id = child.extends;
    // The theme in hand stands for the library's copy of it, which may be older.
    const candidates = library.themes(id).filter((other) => other.extends !== id || id !== child.id);
    const isLoop = chain.some((other) => other.id === id && (other !== child || candidates.length === 0));
    const parent = isLoop ? undefined : candidates[0];
    if (!parent) {
      const pointer = '/extends';
      flaws.push(
        isLoop
          ? { type: 'extends-cycle', pointer, chain: [...chain.map((each) => each.id).reverse(), id] }
          : { type: 'unknown-theme', pointer, written: id, known: library.ids('theme') },
      );
      break;
    }
    chain.unshift((child = parent));
  }
  return chain;
}
