// Changing what a theme extends, and parting from it.
import { toPointer, valueAt } from '../../../engine/document/pointer';
import { clamp } from '../../../engine/maths/geometry';
import { themeSchema } from '../../../engine/registry/theme-schema';
import type { LayerDocument, ThemeDocument, ThemeParts } from '../../../engine/theme/document';
import { Merged, type MergedLayer } from '../../../engine/theme/merge';
import { ROLES } from '../../../engine/theme/recipe';
import { PLAIN } from '../../kinds/plain';
import type { Change } from './change';
import { Draft } from './draft';
import { freshId, renameIn, takenIds } from './layer-ids';
import { ancestorsOf, merge, stackOf, writtenLayers, type Scope, type Subject } from './stack';

const VARIANTS = [
  ['day', ''],
  ['night', '/night'],
] as const;

const isSame = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);

const STARTER = PLAIN.theme({ id: '', name: '' });

/** Whether a theme still has just the layers that **New** gave it, which nobody chose. */
export const isStarter = (theme: ThemeDocument): boolean =>
  theme.extends === undefined && theme.night === undefined && isSame(theme.layers, STARTER.layers);

/** The starter's look would hide the base. What the author has changed stays. */
function replaceStarter(draft: Draft, id: string): Change {
  for (const { layer } of writtenLayers(draft.document)) draft.remove(layer);
  for (const key of ['palette', 'material', 'seed'] as const)
    if (isSame((draft.document as ThemeDocument)[key], STARTER[key])) draft.set(`/${key}`, undefined);
  draft.set('/extends', id);
  return draft.finish(null);
}

/** Overrides of the old base's layers go, and the colours that only it named are copied in. */
export function setBase(subject: Subject, id: string | undefined): Change {
  const draft = new Draft(subject);
  if (id !== undefined && isStarter(subject.document as ThemeDocument)) return replaceStarter(draft, id);
  const homes = new Set(VARIANTS.flatMap(([variant]) => stackOf(draft, variant).map(({ home }) => home)));
  const own = writtenLayers(draft.document).filter(({ pointer }) => homes.has(pointer));
  const isOwn = (name: string): boolean => own.some(({ layer }) => layer.id === name);
  for (const { layer } of writtenLayers(draft.document)) {
    if (layer.id !== undefined && !isOwn(layer.id)) draft.remove(layer);
    else if (layer.mask !== undefined && !isOwn(layer.mask))
      for (const key of ['mask', 'invertMask']) draft.setKey(layer, key, undefined);
  }
  draft.set('/extends', id);

  const inherited = takenIds({
    ...draft,
    document: { ...draft.document, layers: [], night: {} } as ThemeDocument,
  });
  for (const { layer } of own)
    if (inherited.includes(layer.id!)) renameIn(draft, layer, freshId(draft, layer.id!));

  for (const [variant, scope] of VARIANTS) {
    const old = merge(subject, variant).palette;
    const isLost = (name: string): boolean =>
      !ROLES.some((role) => role === name) &&
      !merge(draft, variant).palette.has(name) &&
      JSON.stringify(variant === 'day' ? { ...draft.document, night: {} } : draft.document).includes(
        `"$${name}"`,
      );
    // One that is copied in may name another.
    for (let name; (name = [...old.keys()].find(isLost));)
      draft.set(scope + toPointer(['palette', name]), old.get(name)!.value);
  }
  return draft.finish(null);
}

/** Like `merge`, but an inherited layer has a pointer too, by which its day and night forms are matched. */
function traced(chain: readonly ThemeDocument[], night: boolean): Merged {
  const merged = new Merged([]);
  chain.forEach((theme, depth) => {
    const at = depth === chain.length - 1 ? '' : `/base${depth}`;
    merged.add(theme, at);
    if (night && theme.night) merged.add(theme.night, `${at}/night`, 'night ');
  });
  return merged;
}

function settingsOf(chain: readonly ThemeDocument[], night: boolean): Map<string, unknown> {
  const { seed, tile, skin, material, palette, trail = {} } = traced(chain, night);
  const factor = (key: 'density' | 'intensity'): number => {
    const { minimum, maximum } = themeSchema([]).properties![key];
    const product = chain.reduce(
      (all, each) => all * ((night ? each.night?.[key] : undefined) ?? each[key] ?? 1),
      1,
    );
    return clamp(Number(product.toFixed(10)), minimum!, maximum!);
  };
  const plain: ThemeParts = {
    seed,
    tile,
    skin: skin.value,
    density: factor('density'),
    intensity: factor('intensity'),
  };
  return new Map<string, unknown>([
    ...Object.entries(plain).map(([key, value]) => [`/${key}`, value] as const),
    ...[...palette].map(([name, { value }]) => [toPointer(['palette', name]), value] as const),
    ...Object.entries(material).map(([key, value]) => [`/material/${key}`, value] as const),
    ...Object.entries(trail).map(([key, value]) => [`/trail/${key}`, value] as const),
  ]);
}

/** Makes a scope's list into `wanted`, by way of the layers that are written there already, with their comments. */
function rewriteList(
  draft: Draft,
  scope: Scope,
  wanted: [LayerDocument | undefined, LayerDocument][],
): LayerDocument[] {
  const made = wanted.map(([written, value], place) => {
    if (!written) return draft.insert(scope, value, place);
    draft.move(written, place);
    for (const key of Object.keys({ ...written, ...value })) draft.setKey(written, key, value[key]);
    return written;
  });
  for (const { layer, scope: its } of writtenLayers(draft.document))
    if (its === scope && !made.includes(layer)) draft.remove(layer);
  return made;
}

/** Writes all that a theme inherits into it, and drops `extends`. It looks the same, by day and by night. */
export function detach(subject: Subject): Change {
  const draft = new Draft(subject);
  const chain = [...ancestorsOf(subject), subject.document as ThemeDocument];
  const [day, night] = [traced(chain, false).layers, traced(chain, true).layers];
  const written = new Map(writtenLayers(draft.document).map(({ pointer, layer }) => [pointer, layer]));
  const ownIn = (layer: MergedLayer | undefined, scope: Scope): LayerDocument | undefined =>
    written.get(layer?.pointers.find((pointer) => pointer.startsWith(`${scope}/layers/`)) ?? '');
  const byDay = (dark: MergedLayer): MergedLayer | undefined =>
    day.find(({ pointers }) => dark.pointers.includes(pointers[0]));

  const days: Parameters<typeof rewriteList>[2] = [];
  const nights: typeof days = [];
  const ids = takenIds(subject);
  const depth = night.findLastIndex(byDay) + 1;
  for (const [index, dark] of night.entries()) {
    const light = byDay(dark);
    if (index >= depth) nights.push([ownIn(dark, '/night'), dark.value]);
    else if (light) {
      days.push([ownIn(light, ''), light.value]);
      const { type, id } = dark.value;
      const changed = Object.entries(dark.value).filter(
        ([key, value]) => type !== light.value.type || !isSame(value, light.value[key]),
      );
      if (changed.length > 0)
        nights.push([ownIn(dark, '/night'), { type, id, ...Object.fromEntries(changed) }]);
    } else {
      // A layer of the base's night lies under the theme's own. Only one of the day can, so it is hidden by day.
      const { type, id = freshId(subject, type, ids), hidden = false } = dark.value;
      ids.push(id);
      days.push([undefined, { ...dark.value, id, hidden: true }]);
      nights.push([ownIn(dark, '/night'), { type, id, hidden }]);
    }
  }

  draft.set('/extends', undefined);
  let beneath = settingsOf([], false);
  for (const [variant, scope] of VARIANTS) {
    const settings = settingsOf(chain, variant === 'night');
    for (const [pointer, value] of settings)
      if (!isSame(value, beneath.get(pointer)) || valueAt(draft.document, scope + pointer) !== undefined)
        draft.set(scope + pointer, value);
    beneath = settings;
  }
  rewriteList(draft, '', days).forEach((layer, index) => {
    draft.keepSeed(layer, (byDay(night[index]) ?? night[index]).seed, 'day');
  });
  rewriteList(draft, '/night', nights);
  for (const { home, index } of stackOf(draft, 'night'))
    draft.keepSeed(draft.layerAt(home!), night[index].seed, 'night');
  return draft.finish(null);
}
