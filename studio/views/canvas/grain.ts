import type { Weave } from '../palette';
import { faded, type Pen } from './pen';

/** Lays a theme's grain over the pen's path. `shift` picks another part of it, as a share of the tile. */
export function fillGrain(pen: Pen, grain: HTMLCanvasElement | undefined, weave: Weave, shift = 0): void {
  if (!grain) return;
  const { strength, tile } = weave;
  const pattern = pen.createPattern(grain, 'repeat')!;
  pattern.setTransform(new DOMMatrix().translate(shift * tile * 3, shift * tile).scale(tile / grain.width));
  faded(pen, strength, () => {
    pen.globalCompositeOperation = 'hard-light';
    pen.imageSmoothingEnabled = true;
    pen.fillStyle = pattern;
    pen.fill();
  });
}
