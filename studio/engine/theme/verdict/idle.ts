// Finds the layers that change no pixel in any map: leave one out, and see whether anything differs.
import type { LayerSource } from '../paint/layer-source';
import { barePlane, isLaid } from '../paint/pile';
import type { Raster } from '../paint/raster';
import { copyOf, lay, type Stack } from '../paint/stack';
import type { Recipe, RecipeLayer } from '../recipe';

export type Idleness = 'hidden' | 'transparent' | 'draws-nothing' | 'masked-out' | 'no-change' | 'covered';

const PLANES = ['color', 'emissive', 'roughness', 'metalness'] as const;
/** Most layers are proved to matter by this many of the pixels that they change. */
const FIRST_SAMPLE = 512;

interface Laid {
  index: number;
  layer: RecipeLayer;
  raster: Raster;
}

function changedPixels(before: Stack, after: Stack): number[] {
  const isChanged = new Uint8Array(before.color!.length);
  for (const name of PLANES) {
    const [one, other] = [before[name]!, after[name]!];
    for (let at = 0; at < one.length; at++) if (one[at] !== other[at]) isChanged[at] = 1;
  }
  const places: number[] = [];
  for (let at = 0; at < isChanged.length; at++) if (isChanged[at]) places.push(at);
  return places;
}

function pick<Plane extends Int32Array | Uint8Array>(plane: Plane, places: readonly number[]): Plane {
  const picked = plane.slice(0, places.length) as Plane;
  for (let at = 0; at < places.length; at++) picked[at] = plane[places[at]];
  return picked;
}

/** Whether a difference at these pixels is still there under the layers above. */
function survives(stacks: readonly Stack[], places: readonly number[], above: readonly Laid[]): boolean {
  const [without, including] = stacks.map((stack): Stack =>
    Object.fromEntries(PLANES.map((name) => [name, pick(stack[name]!, places)])),
  );
  for (const { layer, raster } of above) {
    const picked = { pixels: pick(raster.pixels, places), isOpaque: raster.isOpaque };
    for (const stack of [without, including]) lay(stack, picked, layer);
  }
  return changedPixels(without, including).length > 0;
}

const paints = ({ pixels }: Raster): boolean => pixels.some((pixel) => pixel >>> 24 !== 0);

const shapesSurface = ({ layer, raster }: Laid): boolean =>
  layer.height !== 0 && (raster.levels ? raster.levels.some((level) => level > 0) : paints(raster));

/** By index in the recipe. A layer that masks one that matters is not idle. */
export async function idleLayers(
  source: LayerSource,
  recipe: Recipe,
  size: number,
): Promise<Map<number, Idleness>> {
  const idle = new Map<number, Idleness>();
  const all: Laid[] = [];
  for (const [index, layer] of recipe.layers.entries()) {
    if (isLaid(layer)) all.push({ index, layer, raster: await source.raster(recipe, index, size) });
    else idle.set(index, layer.hidden ? 'hidden' : 'transparent');
  }

  let stack: Stack = Object.fromEntries(PLANES.map((name) => [name, barePlane(name, source, recipe, size)]));
  let isBare = true;
  for (const [at, laid] of all.entries()) {
    const { index, layer, raster } = laid;
    const [before, after] = [copyOf(stack), copyOf(stack)];
    lay(after, raster, layer);
    // A first layer that spells the surface out is that surface, and not a repeat of it.
    if (isBare && raster.isOpaque && layer.blend === 'normal')
      before.color = after.color!.map((pixel) => pixel ^ 0x808080);
    const places = changedPixels(before, after);
    const stride = Math.ceil(places.length / FIRST_SAMPLE);
    const samples = [places.filter((_, place) => place % stride === 0), places];
    if (shapesSurface(laid) || samples.some((sample) => survives([before, after], sample, all.slice(at + 1))))
      [stack, isBare] = [after, false];
    else if (places.length > 0) idle.set(index, 'covered');
    else if (paints(raster)) idle.set(index, 'no-change');
    else idle.set(index, layer.mask ? 'masked-out' : 'draws-nothing');
    await source.host.breathe();
  }

  for (const { layer } of all.filter(({ index }) => !idle.has(index)))
    for (let { mask } = layer; mask; mask = recipe.layers[mask.layer].mask) idle.delete(mask.layer);
  return idle;
}
