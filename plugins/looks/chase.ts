import type { Look, Size } from 'playproof/plugin';
import { chevron, disc, INK, line, rect, WHITE } from './pattern';

const ALARM = { light: '#dc2446', dark: '#ff8598' };

/** An eye that glares, and sights that light up, as it is about to strike. */
export function chaseLook({ w, h }: Size): Look {
  const r = Math.min(w / 2, h / 2, 11);
  const [x, y] = [w / 2, Math.max(h / 2, h - r * 3.6)];
  const animation = { type: 'warn', low: 0.15 } as const;
  return {
    shapes: [
      disc(x, y, r, { fill: INK }),
      disc(x, y, r * 0.76, { fill: WHITE }),
      disc(x, y + r * 0.2, r * 0.5, { fill: '#ffb020', glow: 0.6 }),
      rect(x - r * 0.13, y - r * 0.2, r * 0.26, r * 0.8, 2, { fill: INK }),
      line(chevron(x, y - r * 0.3, 0, r * 0.4), INK, r * 0.4),
      ...[10, 18].map((below) => line(chevron(x, h + below, 0, 4), ALARM, 1.8, { animation })),
    ],
  };
}
