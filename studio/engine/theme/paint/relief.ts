// The lines that 3D builds as geometry: the very paths that are painted.
import type { Color } from '../../maths/color';
import { clamp } from '../../maths/geometry';
import { isMarks, TEXTURE_SIZE } from '../../registry/drawing';
import type { Recipe } from '../recipe';
import type { LayerSource } from './layer-source';
import { shiftsOf } from './outline';

export interface Relief {
  form: 'resin' | 'tube';
  /** x, y, x, y… on the texture, with at least two points. It may run past the edges. */
  points: number[];
  /** One at each point. */
  widths: number[];
  /** Its alpha includes the layer's opacity. */
  color: Color;
  glow: number;
}

const STENCIL_SIZE = 128;
/** More would stall a weak GPU. The rest are still in the maps. */
const MOST_POINTS = 20_000;

const cellOf = (px: number): number =>
  clamp(Math.floor((px * STENCIL_SIZE) / TEXTURE_SIZE), 0, STENCIL_SIZE - 1);

export async function reliefsOf(source: LayerSource, recipe: Recipe): Promise<Relief[]> {
  const reliefs: Relief[] = [];
  let room = MOST_POINTS;
  for (const [index, { hidden, opacity, glow }] of recipe.layers.entries()) {
    const drawing = hidden || opacity === 0 ? [] : await source.drawing(recipe, index, 4);
    let stencil: Uint8Array | undefined;
    for (const mark of isMarks(drawing) ? drawing : []) {
      if (mark.type !== 'line' || !mark.form || (mark.form === 'tube' && glow === 0) || room <= 0) continue;
      stencil ??= await source.stencil(recipe, index, STENCIL_SIZE);
      const { form, points, width } = mark;
      const [red, green, blue, alpha] = mark.color;
      for (const [dx, dy] of shiftsOf(mark, recipe.tile)) {
        let run: Relief | undefined;
        for (let at = 0; at < points.length / 2; at++, room--) {
          const [x, y] = [points[at * 2] + dx, points[at * 2 + 1] + dy];
          if (stencil && stencil[cellOf(y) * STENCIL_SIZE + cellOf(x)] < 128) {
            run = undefined;
            continue;
          }
          run ??= { form, points: [], widths: [], color: [red, green, blue, alpha * opacity], glow };
          run.points.push(x, y);
          if (run.widths.push(typeof width === 'number' ? width : width[at]) === 2) reliefs.push(run);
        }
      }
    }
  }
  return reliefs;
}
