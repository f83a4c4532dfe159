// What a new layer starts as: its type's example, in other colours if that would not show.
import type { LayerInfo } from '../../../../engine/registry/layer';
import { createLibrary, type LayerDocument } from '../../../../engine/theme/document';
import type { Pixels } from '../../../../engine/theme/paint/painter';
import type { Recipe } from '../../../../engine/theme/recipe';
import { resolveSkin, resolveTheme } from '../../../../engine/theme/resolve';
import { useStudio } from '../../../store';
import { thumbnailPainter } from '../../../store/painters';
import { jsonIn } from '../../../store/syntax';
import { addLayer, applyChange, type Scope } from '../../edits';
import { commit, editingNow, editingOf, type Editing } from '../editing';
import { chooseImage, embedImage } from '../photo/read-image';
import { meanLightness } from '../thumbnails/backing';

const TRIAL_SIZE = 96;
/** It shows if this share of the pixels changes by this much, summed over the channels. */
const [LEAST_SHARE, LEAST_CHANGE] = [0.02, 45];
const INKS = { dark: '#1c1a24', light: '#fff6e5' };
const NEUTRAL = ['#5b6072', '#3a3e4c'];

export const exampleOf = ({ key, example }: LayerInfo): LayerDocument => ({ type: key, ...example });

/** Its example alone, on a slate against which both light and dark marks show. */
export const showcaseOf = (info: LayerInfo): Recipe =>
  resolveTheme(
    { kind: 'theme', version: 1, id: 'example', palette: { surface: NEUTRAL }, layers: [exampleOf(info)] },
    createLibrary([]),
    [info],
  ).theme;

function recipeOf({ document, library, types, variant }: Editing): Recipe {
  if (document.kind === 'theme')
    return resolveTheme(document, library, types, { night: variant === 'night' }).theme;
  return resolveSkin(document, types).skin[variant === 'white' ? variant : 'black'];
}

const pictureOf = async (editing: Editing): Promise<Pixels> =>
  (await thumbnailPainter().paint(recipeOf(editing), TRIAL_SIZE, ['picture'])).picture;

function changedShare(before: Pixels, after: Pixels): number {
  let changed = 0;
  const gap = (at: number): number => Math.abs(before[at] - after[at]);
  for (let at = 0; at < before.length; at += 4)
    if (gap(at) + gap(at + 1) + gap(at + 2) >= LEAST_CHANGE) changed++;
  return (changed * 4) / before.length;
}

async function visibleForm(info: LayerInfo, scope: Scope, layer: LayerDocument): Promise<LayerDocument> {
  const editing = editingNow();
  const key = Object.keys(info.params).find((name) => info.params[name].type === 'colors');
  if (!key || useStudio.getState().stale) return layer;
  const text = applyChange(JSON.stringify(editing.document), addLayer(editing, scope, layer));
  const before = await pictureOf(editing);
  const after = await pictureOf({ ...editing, document: jsonIn(text) as Editing['document'] });
  if (changedShare(before, after) >= LEAST_SHARE) return layer;
  const ink = meanLightness(before) > 128 ? INKS.dark : INKS.light;
  const isList = Array.isArray(layer[key] ?? info.params[key].default);
  return {
    ...layer,
    [key]: isList ? [`${ink}00`, ink] : ink,
    opacity: 1,
    ...(info.finish?.blend && { blend: 'normal' }),
  };
}

/** A type that takes an image asks for one, unless it is given the file. */
export async function addFromGallery(info: LayerInfo, scope: Scope, file?: File): Promise<void> {
  const { openKey } = useStudio.getState();
  const example = exampleOf(info);
  const imageKey = Object.keys(info.params).find((name) => info.params[name].type === 'image');
  const image = imageKey && (await (file ? embedImage(file) : chooseImage()));
  if (imageKey && !image) return;
  // A theme that cannot be painted still takes the layer.
  const layer = imageKey
    ? { ...example, [imageKey]: image }
    : await visibleForm(info, scope, example).catch(() => example);
  const state = useStudio.getState();
  const editing = editingOf(state);
  if (state.openKey !== openKey || !editing || editing.isBroken) return;
  state.setSolo(undefined);
  commit(addLayer(editing, scope, layer));
}
