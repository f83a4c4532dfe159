import type { Look, Size } from 'playproof/plugin';
import { disc, star, WHITE } from './pattern';

/** A floating bead of light with a star in it. */
export function orbLook({ w, h }: Size): Look {
  const [x, y, r] = [w / 2, h / 2, Math.min(w, h) / 2];
  const animation = { type: 'bob', distance: 2, period: 2 } as const;
  return {
    shapes: [
      disc(x, y, r * 0.9, {
        fill: { light: '#ffb01f', dark: '#ffc53d' },
        stroke: { light: '#b8620a', dark: '#fff0b8' },
        strokeWidth: 1.2,
        glow: 1,
        form: 'round',
        animation,
      }),
      star(x, y, r * 0.62, { fill: WHITE, animation }),
    ],
  };
}
