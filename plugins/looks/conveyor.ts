import type { Animation, Look, Size } from 'playproof/plugin';
import { along, chevron, disc, INK, line, rect } from './pattern';

const STEEL = '#b9c0dc';
/** Paler at night, or it would be the colour of the hills behind it. */
const BELT = { light: '#2c2c48', dark: '#42466e' };

/** A belt on two rollers, whose arrows run at its very speed. */
export function conveyorLook({ w, h }: Size, { speed }: { speed: number }): Look {
  const r = Math.min(h / 2, w / 4, 7);
  const way = Math.sign(speed);
  // Wider apart on a fast belt, where close arrows would seem to run backwards.
  const every = Math.max(15, Math.abs(speed) / 10, w / 40);
  const animation: Animation = { type: 'scroll', axis: 'x', speed, every };
  const arrows = along((Math.ceil(w / every) + 2) * every, every, 43, (x) => [
    line(chevron(x - every, r, way * r * 0.45, 0), '#ffc53d', 2.2, { animation }),
  ]);
  const rollers = [r, w - r].flatMap((x) => [
    rect(x - r, 0, r * 2, r * 2, Math.min(r, 3), { fill: BELT }),
    disc(x, r, r * 0.68, { fill: STEEL }),
    line([x - r * 0.4, r, x + r * 0.4, r], INK, 1.6, { animation: { type: 'spin', speed: speed / 90 } }),
  ]);
  return {
    material: { color: BELT, roughness: 0.6, metalness: 0.3 },
    shapes: [
      ...arrows,
      ...rollers,
      rect(0.6, 0.6, w - 1.2, r * 2 - 1.2, 3, {
        stroke: { light: '#8f96bd', dark: STEEL },
        strokeWidth: 1.2,
      }),
    ],
  };
}
