// One variation of a theme or a skin, as small edits that keep its comments. Pure, and seeded.
import type { JsonEdit } from '../../../../engine/document/edit';
import { setOwn, toPath, toPointer, valueAt, type JsonObject } from '../../../../engine/document/pointer';
import { createRandom, hashText, type Random } from '../../../../engine/maths/random';
import type { LayerInfo } from '../../../../engine/registry/layer';
import {
  SIDES,
  type LayerDocument,
  type Library,
  type ThemeDocument,
  type WrittenColors,
} from '../../../../engine/theme/document';
import { lineage } from '../../../../engine/theme/merge';
import type { RecipeDocument } from '../../../../engine/theme/protocol';
import type { Recipe, RecipeLayer } from '../../../../engine/theme/recipe';
import { MOST_DENSITY, resolveSkin, resolveTheme } from '../../../../engine/theme/resolve';
import { createTinter, type Tinter } from './tint';
import { variedParam } from './vary-param';

export const ASPECTS = ['seed', 'colors', 'shapes'] as const;

export type Aspect = (typeof ASPECTS)[number];

export interface Brief {
  document: RecipeDocument;
  library: Library;
  types: readonly LayerInfo[];
  aspects: readonly Aspect[];
  /** From 0 to 1. */
  amount: number;
}

export interface Variation {
  edits: JsonEdit[];
  /** What the edits make. */
  document: RecipeDocument;
}

/** They mean something in play, whatever the theme. */
const HINT_ROLES = ['move', 'push'];
/** Six digits are enough, and easier on the eye. */
const SEEDS = 1_000_000;
const DENSITY = { type: 'number', minimum: 0.2, maximum: MOST_DENSITY } as const;

class Draft implements Variation {
  readonly edits: JsonEdit[] = [];
  readonly document: RecipeDocument;

  constructor(original: RecipeDocument) {
    this.document = structuredClone(original);
  }

  /** Makes any parent that is missing, as the edit will. */
  set(pointer: string, value: unknown): void {
    if (JSON.stringify(value) === JSON.stringify(valueAt(this.document, pointer))) return;
    const path = toPath(pointer);
    const parent = path
      .slice(0, -1)
      .reduce((holder, key) => (holder[key] ??= {}) as JsonObject, this.document as unknown as JsonObject);
    setOwn(parent, path.at(-1)!, structuredClone(value));
    this.edits.push({ op: 'set', pointer, value });
  }

  addLayer(layer: LayerDocument): void {
    (this.document.layers ??= []).push(structuredClone(layer));
    this.edits.push({ op: 'insert', pointer: '/layers/-', value: layer });
  }
}

/** What the ancestors write of the layer with this id. */
function inherited(ancestors: readonly ThemeDocument[], id: string | undefined): Partial<LayerDocument> {
  const written = ancestors.flatMap(({ layers = [] }) => layers.filter((layer) => id && layer.id === id));
  return Object.assign({}, ...written);
}

function varyPalettes(draft: Draft, { document, library }: Brief, tint: Tinter): void {
  const family = document.kind === 'theme' ? lineage(document, library) : [document];
  for (const at of ['/palette', '/night/palette']) {
    const palette: Record<string, WrittenColors> = {};
    for (const each of family) {
      // A later theme's day colour replaces an earlier one's night colour.
      for (const name of Object.keys(each.palette ?? {})) delete palette[name];
      Object.assign(palette, valueAt(each, at));
    }
    for (const [name, colors] of Object.entries(palette)) {
      const tinted = tint(colors);
      const isOverridden = at !== '/palette' && draft.document.palette?.[name] !== undefined;
      if (isOverridden || (!HINT_ROLES.includes(name) && String(tinted) !== String(colors)))
        draft.set(at + toPointer([name]), HINT_ROLES.includes(name) ? colors : tinted);
    }
  }
  if (document.kind === 'skin')
    for (const side of SIDES) draft.set(`/${side}/stops`, tint(document[side].stops, side));
}

export function vary(brief: Brief, seed: number): Variation {
  const { document, library, types, aspects, amount } = brief;
  const draft = new Draft(document);
  const randomFor = (name: string): Random => createRandom(seed ^ hashText(name));
  const tint = createTinter(randomFor, amount);

  if (aspects.includes('seed'))
    for (const at of ['/seed', '/night/seed'])
      if (at === '/seed' || valueAt(document, at) !== undefined)
        draft.set(at, Math.floor(randomFor(at).next() * SEEDS));
  if (aspects.includes('colors')) varyPalettes(draft, brief, tint);

  /** The keys that change. Only the first mention of a layer varies what is left at its default. */
  function changesTo(written: Partial<LayerDocument>, layer: RecipeLayer, isFirst: boolean): JsonObject {
    const declared = Object.entries(types.find(({ key }) => key === layer.type)?.params ?? {});
    const changes = declared.flatMap(([key, param]): [string, unknown][] => {
      const isColor = param.type === 'colors';
      const value = written[key] ?? (isFirst && !isColor ? param.default : undefined);
      if (value === undefined || !aspects.includes(isColor ? 'colors' : 'shapes')) return [];
      // Layers with one seed lie on the same places, as a crack and its glow do, so they change alike.
      const random = randomFor(`${layer.type} ${layer.seed} ${key}`);
      const varied = isColor ? tint(value as WrittenColors) : variedParam(key, param, value, random, amount);
      return String(varied) === String(value) ? [] : [[key, varied]];
    });
    return Object.fromEntries(changes);
  }

  const ancestors = document.kind === 'theme' ? lineage(document, library).slice(0, -1) : [];
  const recipes: Recipe[] =
    document.kind === 'skin'
      ? Object.values(resolveSkin(document, types).skin)
      : [false, true].map((night) => resolveTheme(document, library, types, { night }).theme);
  for (const [at, { layers }] of recipes.entries())
    for (const layer of layers) {
      const before = inherited(ancestors, layer.id);
      layer.pointers.forEach((pointer, mention) => {
        const own = valueAt(document, pointer) as LayerDocument;
        const isFirst = mention === 0 && (!layer.overrides || layer.pointers.length > 1 || at === 0);
        const written = isFirst && before.type === own.type ? { ...before, ...own } : own;
        if (own.type !== layer.type) return;
        for (const [key, value] of Object.entries(changesTo(written, layer, isFirst)))
          draft.set(pointer + toPointer([key]), value);
      });
      const changes =
        at === 0 && layer.pointers.length === 0 && layer.id ? changesTo(before, layer, true) : {};
      if (Object.keys(changes).length > 0) draft.addLayer({ type: layer.type, id: layer.id, ...changes });
    }

  // An inherited layer with no id can be reached only through the density.
  if (
    aspects.includes('shapes') &&
    document.kind === 'theme' &&
    recipes[0].layers.some(({ id, pointers }) => !id && !pointers[0])
  )
    draft.set(
      '/density',
      variedParam('density', DENSITY, document.density ?? 1, randomFor('density'), amount),
    );
  return { edits: draft.edits, document: draft.document };
}
