import type { Look, Size } from 'playproof/plugin';
import { disc, polygon, WHITE } from './pattern';

/** A floating bead of light with a star in it. */
export function orbLook({ w, h }: Size): Look {
  const [x, y, r] = [w / 2, h / 2, Math.min(w, h) / 2];
  const animation = { type: 'bob', distance: 2, period: 2 } as const;
  const [far, near] = [r * 0.62, r * 0.17];
  const star = [1, -1].flatMap((way) =>
    [0, -far, near, -near, far, 0, near, near].map((offset, index) => (index % 2 ? y : x) + offset * way),
  );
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
      polygon(star, { fill: WHITE, animation }),
    ],
  };
}
