import type { Look, Size } from 'playproof/plugin';
import { chevron, disc, INK, line, polygon, rect, WHITE } from './pattern';

const ALARM = { light: '#dc2446', dark: '#ff8598' };

/** An eye that glares, and sights that light up, as it is about to strike. */
export function chaseLook({ w, h }: Size): Look {
  const r = Math.min(w / 2, h / 2, 11);
  const [x, y] = [w / 2, Math.max(h / 2, h - r * 3.6)];
  const lids = [-5, 0, -2.5, -2.5, 0, -3, 2.5, -2.5, 5, 0, 3, 2.3, 0, 3.3, -3, 2.3].map(
    (out, axis) => (axis % 2 ? y : x) + (out * r) / 4.6,
  );
  const animation = { type: 'warn', low: 0.15 } as const;
  return {
    shapes: [
      polygon(lids, { fill: WHITE, stroke: INK, strokeWidth: 2 }),
      disc(x, y, r * 0.56, { fill: '#ff9a1f', glow: 0.4 }),
      rect(x - r * 0.16, y - r * 0.42, r * 0.32, r * 0.84, 2, { fill: INK }),
      line([x - r, y - r * 0.85, x, y - r * 0.5, x + r, y - r * 0.85], INK, r * 0.3),
      ...[10, 18].map((below) => line(chevron(x, h + below, 0, 4), ALARM, 1.8, { animation })),
    ],
  };
}
