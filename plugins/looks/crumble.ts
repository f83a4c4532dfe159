import type { Look, Size } from 'playproof/plugin';
import { along, line, polygon, scatter } from './pattern';

const STONE = { light: '#c07f48', dark: '#d39d68' };

/** Sandstone, cracked right through and shedding chips. The cracks open as it gives way. */
export function crumbleLook({ w, h }: Size): Look {
  const [length, thickness] = w >= h ? [w, h] : [h, w];
  const cracks = along(length, 22, 14, (middle, cell, index) => {
    const jag = Math.min(cell / 6, 4) * (index % 2 ? 1 : -1);
    const at = middle + (scatter(index) - 0.5) * cell * 0.3;
    const bend = thickness * (0.3 + scatter(index + 3) * 0.25);
    const points = [
      at,
      0.6,
      at + jag,
      bend,
      at - jag * 0.6,
      bend + thickness * 0.2,
      at + jag * 0.4,
      thickness - 0.6,
    ];
    // Backward, each x and y change places.
    return [w >= h ? points : points.reverse()];
  });
  const chips = along(w, 30, 10, (x, cell, index) => {
    const size = Math.min(cell / 8, 1.6 + scatter(index) * 1.6);
    const y = h + 3 + scatter(index + 1) * 4;
    const points = [
      x - size,
      y - size / 2,
      x + size,
      y - size,
      x + size / 2,
      y + size,
      x - size / 2,
      y + size,
    ];
    return [polygon(points, { fill: STONE, form: 'round' })];
  });
  return {
    material: { color: STONE, roughness: 1 },
    shapes: [
      ...chips,
      ...cracks.map((points) => line(points, '#5e3426', 1.2)),
      ...cracks.map((points) => line(points, '#3a1c1c', 2.8, { animation: { type: 'warn', low: 0 } })),
    ],
  };
}
