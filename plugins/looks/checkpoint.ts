import type { Look, Size } from 'playproof/plugin';
import { AGAINST_SKY, disc, line, polygon, rect, WHITE } from './pattern';

const GREEN = { light: '#0c9a6a', dark: '#3ee6a8' };

/** A pole with the outline of a pennant, which fills with light and gets a tick once it is taken. */
export function checkpointLook({ w, h }: Size): Look {
  const [x, y] = [w / 2 - 11, Math.max(h, 15) - 45];
  const pennant = [x, y + 3, x + 26, y + 3, x + 20, y + 11, x + 26, y + 19, x, y + 19];
  const animation = { type: 'warn', low: 0 } as const;
  return {
    shapes: [
      line(pennant, AGAINST_SKY, 1.4, { opacity: 0.7 }),
      polygon(pennant, { fill: GREEN, stroke: GREEN, strokeWidth: 1.6, glow: 0.8, animation }),
      line([x + 6, y + 11, x + 9, y + 14, x + 15, y + 8], WHITE, 2, { animation }),
      rect(x - 1, y, 2.4, 45, 1, { fill: AGAINST_SKY }),
      rect(x - 5, h - 3, 10, 3, 1.5, { fill: GREEN }),
      disc(x, y, 3, { fill: GREEN, form: 'round' }),
    ],
  };
}
