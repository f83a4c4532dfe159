import type { Look, Size } from 'playproof/plugin';
import { along, rect } from './pattern';

const LIGHT = { light: '#0a8f94', dark: '#5ff5e4' };

/** Hard light: a glowing frame round a row of lamps, of which the share that is lit is its duty. */
export function blinkLook({ w, h }: Size, { duty }: { duty: number }): Look {
  const length = Math.max(w, h);
  const side = Math.min(4, w / 3, h / 3);
  const lamps = along(length * 0.86, 10, 24, (middle) => {
    const at = length * 0.07 + middle;
    const [x, y] = w >= h ? [at, h / 2] : [w / 2, at];
    const opacity = middle < length * 0.86 * duty ? 1 : 0.3;
    return [rect(x - side / 2, y - side / 2, side, side, 1, { fill: LIGHT, opacity })];
  });
  return {
    material: { color: { light: '#7fe3d6', dark: '#15798c' }, roughness: 0.25, opacity: 0.75 },
    shapes: [rect(0.7, 0.7, w - 1.4, h - 1.4, 3, { stroke: LIGHT, strokeWidth: 1.5, glow: 0.6 }), ...lamps],
  };
}
