import type { Look, Size } from 'playproof/plugin';
import { AGAINST_SKY, along, chevron, line, rect, WHITE } from './pattern';

const PAD = { light: '#c433c9', dark: '#f07bf5' };

/** A cushion on springs, with more arrows above it the harder it throws. */
export function bounceLook({ w, h }: Size, { speed }: { speed: number }): Look {
  const depth = Math.min(h, 16);
  const [top, base] = [depth * 0.38, depth * 0.9];
  const springs = along(w, 22, 12, (x, cell) => {
    const half = Math.min(cell / 3, 4);
    const pitch = (base - top) / 3;
    return [0, 1, 2].map((turn) =>
      line([x - half, top + pitch * (turn + 0.85), x + half, top + pitch * (turn + 0.15)], AGAINST_SKY, 1.4),
    );
  });
  const arrows = along(Math.min(speed, 1800), 450, 4, (_at, _cell, index) => [
    line(chevron(w / 2, -9 - index * 6, 0, -4), PAD, 2, {
      animation: { type: 'pulse', low: 0.45, period: 1.1, phase: -index * 0.2 },
    }),
  ]);
  return {
    // Between cushion and base there is only spring, unless the block is too tall to be hollow.
    material: { color: '#7a4a9e', roughness: 0.5, opacity: h > 20 ? 1 : 0.25 },
    shapes: [
      ...springs,
      rect(0, base, w, depth - base + 0.5, 1.2, { fill: '#8a5cb0', form: 'solid' }),
      rect(0, 0, w, top, 3, { fill: PAD, glow: 0.45, form: 'solid' }),
      rect(w * 0.05, 1, w * 0.9, top / 4, 1, { fill: WHITE, opacity: 0.55 }),
      ...arrows,
    ],
  };
}
