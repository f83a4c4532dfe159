import type { Look, Size } from 'playproof/plugin';
import { AGAINST_SKY, chevron, line } from './pattern';

/** Arrows on the sides that it travels toward. */
export function motionLook({ w, h }: Size, { dx, dy }: { dx: number; dy: number }): Look {
  const [across, down] = [Math.sign(dx), Math.sign(dy)];
  const length = across && down ? 2.2 : 3;
  const arrows = (across || down ? [-1, 1] : []).flatMap((way) =>
    [2, 3.4].map((out) => {
      const [x, y] = [across * way, down * way];
      return chevron(
        w / 2 + x * (w / 2 + out * length),
        h / 2 + y * (h / 2 + out * length),
        x * length,
        y * length,
      );
    }),
  );
  return { shapes: arrows.map((points) => line(points, AGAINST_SKY, 1.3, { opacity: 0.6 })) };
}
