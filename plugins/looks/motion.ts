import type { Look, Size } from 'playproof/plugin';
import { AGAINST_SKY, chevron, line } from './pattern';

/** Arrows on the sides that it travels toward. */
export function motionLook({ w, h }: Size, { dx, dy }: { dx: number; dy: number }): Look {
  const arrows = [-1, 1].flatMap((way) =>
    [6, 10].flatMap((out) => [
      ...(dx ? [chevron(w / 2 + way * (w / 2 + out), h / 2, way * 3, 0)] : []),
      ...(dy ? [chevron(w / 2, h / 2 + way * (h / 2 + out), 0, way * 3)] : []),
    ]),
  );
  return { shapes: arrows.map((points) => line(points, AGAINST_SKY, 1.3, { opacity: 0.6 })) };
}
