import type { Look, Size } from 'playproof/plugin';
import { along, line, polygon, rect, scatter, WHITE } from './pattern';

const ICE = { light: '#4fb4e6', dark: '#7fd4f7' };

/** Glints, a crust of frost and icicles. */
export function iceLook({ w, h }: Size): Look {
  const slant = Math.min(h * 0.45, w / 4, 30);
  const glints = along(w, Math.max(44, slant * 4), 10, (x, cell, index) =>
    [2.6, 1].map((width, pair) => {
      const left = x - slant * (0.8 - pair * 0.6) + (scatter(index) - 0.5) * cell * 0.3;
      const top = (h - slant) * 0.6;
      return line([left, top + slant, left + slant, top], WHITE, width, { opacity: 0.6 });
    }),
  );
  const icicles = along(w, 13, 32, (x, cell, index) => {
    const half = Math.min(cell / 4, 3);
    const points = [x - half, h - 1, x + half, h - 1, x, h + 3 + scatter(index) * 8];
    return [polygon(points, { fill: ICE, opacity: 0.9, form: 'round' })];
  });
  return {
    material: { color: ICE, roughness: 0.08, opacity: 0.92 },
    shapes: [...icicles, ...glints, rect(0, 0, w, Math.min(3, h), 1.5, { fill: '#f2fcff', form: 'solid' })],
  };
}
