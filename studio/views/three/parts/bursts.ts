// What each event throws into the air.
import { frameSize } from '../../../engine/level/frame';
import { PLAYER } from '../../../engine/level/physics';
import type { GameEvent } from '../../../engine/level/snapshot';
import type { Size } from '../../../engine/maths/geometry';
import { colourOf, PALETTES } from '../../palette';
import type { Picture } from '../../level-view';
import type { BitForm } from '../models/bit-models';

export interface Burst {
  form: BitForm;
  colours: string[];
  seconds: number;
  size: number;
  count: number;
  /** How far its bits fly, outward and upward, and how far they then fall. */
  reach?: [number, number];
  fall?: number;
  /** Starts at the player's feet, and spreads along the ground. */
  isLow?: boolean;
  /** The area that its bits start from. */
  spread?: Size;
}

const ring = (colour: string, size: number): Burst => ({
  form: 'ring',
  colours: [colour],
  size,
  count: 1,
  seconds: 0.45,
});

export function burstsOf({ type, strength, block }: GameEvent, { scene, snapshot }: Picture): Burst[] {
  const { dust, prize, player, solid, marks, line } = PALETTES[snapshot.scheme];
  const puff: Burst = { form: 'puff', colours: [dust], seconds: 0.45, size: 3.2, count: 10, isLow: true };
  const sparks: Burst = {
    form: 'spark',
    colours: [prize, '#ffffff'],
    seconds: 0.6,
    size: 6,
    count: 14,
    reach: [40, 40],
  };
  switch (type) {
    case 'jump':
      return [{ ...puff, count: 6, reach: [14, 4] }];
    case 'land':
      return [{ ...puff, size: 2.4 + strength * 2.6, reach: [18 + strength * 20, 7] }];
    case 'launch':
      return [
        { ...sparks, colours: [line], size: 4, reach: [30, 50], isLow: true },
        { ...ring(dust, 30), isLow: true },
      ];
    case 'collect':
      return [ring(prize, 30), sparks];
    case 'crumble': {
      const { rest, looks = [] } = scene.blocks[block!] ?? { rest: PLAYER };
      const spread = frameSize(rest, snapshot.quarter);
      const paint = looks.findLast((look) => look.material)?.material?.color ?? solid.body;
      const count = Math.min(40, Math.round(8 + (spread.w * spread.h) / 80));
      const colours = [colourOf(paint, snapshot.scheme)];
      return [
        { ...puff, isLow: false, spread, size: 5, reach: [10, 8] },
        { form: 'rubble', colours, seconds: 0.85, size: 5.5, count, spread, reach: [14, 8], fall: 200 },
      ];
    }
    case 'die':
      return [
        ring(marks.fails, 56),
        {
          form: 'puff',
          colours: [player.body, player.scarf],
          seconds: 0.7,
          size: 6,
          count: 20,
          reach: [62, 62],
        },
      ];
    case 'win': {
      const colours = [prize, player.scarf, solid.top, marks.selected, player.body];
      return [
        ring(prize, 90),
        { ...sparks, size: 9, seconds: 0.9, reach: [80, 80] },
        { form: 'confetti', colours, seconds: 1.7, size: 6, count: 70, reach: [150, 130], fall: 130 },
      ];
    }
    default:
      return [ring(line, 44)];
  }
}
