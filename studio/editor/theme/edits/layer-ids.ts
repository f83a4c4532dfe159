// The names of layers, by which masks and overrides find them.
import type { LayerDocument } from '../../../engine/theme/document';
import { unused } from '../../workspace/naming';
import type { Change } from './change';
import { Draft } from './draft';
import { ancestorsOf, scopeOf, writtenLayers, type Subject, type WrittenLayer } from './stack';

/** The document's own and all that it inherits, by day and by night. */
export const everyLayer = (subject: Subject): LayerDocument[] => [
  ...ancestorsOf(subject).flatMap(({ layers = [], night }) => [...layers, ...(night?.layers ?? [])]),
  ...writtenLayers(subject.document).map(({ layer }) => layer),
];

export const takenIds = (subject: Subject): string[] => everyLayer(subject).flatMap(({ id }) => id ?? []);

/** `wanted` may be a type such as `plugin/Name`. */
export function freshId(subject: Subject, wanted: string, taken = takenIds(subject)): string {
  const plain = wanted
    .toLowerCase()
    .replace(/^.*\//, '')
    .replace(/[^a-z0-9-]+/g, '-')
    .replace(/^[^a-z]+/, '');
  return unused(plain.slice(0, 90) || 'layer', '-', taken);
}

export function ensureId(draft: Draft, layer: LayerDocument): string {
  if (layer.id === undefined) draft.setKey(layer, 'id', freshId(draft, layer.type));
  return layer.id!;
}

/** The written layers that can see the one at `home`. A side's layers are hidden from the other side. */
function inSightOf({ document }: Subject, home: string): WrittenLayer[] {
  return writtenLayers(document).filter(({ scope }) => scopeOf(home) === '' || scope === scopeOf(home));
}

/** Those that override the layer at `home`, and those that it masks. */
export function dependantsOf(
  subject: Subject,
  home: string,
): { overrides: LayerDocument[]; users: LayerDocument[] } {
  const seen = inSightOf(subject, home);
  const { id } = seen.find(({ pointer }) => pointer === home)!.layer;
  const others = id === undefined ? [] : seen.filter(({ pointer }) => pointer !== home);
  return {
    overrides: others
      .filter(({ layer, scope }) => layer.id === id && scope !== scopeOf(home))
      .map(({ layer }) => layer),
    users: others.map(({ layer }) => layer).filter(({ mask }) => mask === id),
  };
}

export function renameIn(draft: Draft, layer: LayerDocument, id: string | undefined): void {
  const { overrides, users } = dependantsOf(draft, draft.pointerOf(layer));
  for (const each of [layer, ...overrides]) draft.setKey(each, 'id', id);
  for (const user of users) draft.setKey(user, 'mask', id);
}

/** `id` must not be taken, and may be unset only for a layer with no dependants. */
export function renameLayer(subject: Subject, home: string, id: string | undefined): Change {
  const draft = new Draft(subject);
  renameIn(draft, draft.layerAt(home), id);
  return draft.finish();
}
