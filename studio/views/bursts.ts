// What each event throws into the air, in both views.
import { frameSize } from '../engine/level/frame';
import { PLAYER } from '../engine/level/physics';
import type { GameEvent } from '../engine/level/snapshot';
import type { Size } from '../engine/maths/geometry';
import type { Picture } from './level-view';
import { colourOf, UNDRESSED } from './palette';

export interface Burst {
  form: 'puff' | 'spark' | 'rubble' | 'confetti' | 'ring';
  colours: string[];
  seconds: number;
  size: number;
  count: number;
  /** How far its bits fly, across and up, and how far they then fall. */
  reach?: [number, number];
  fall?: number;
  /** Starts at the player's feet. */
  isLow?: boolean;
  /** The width and height that its bits start from. */
  spread?: Size;
}

export function burstsOf({ type, strength, block }: GameEvent, picture: Picture): Burst[] {
  const { scene, snapshot, dressing = UNDRESSED } = picture;
  const { dust, prize, player, solid, marks, line } = dressing[snapshot.scheme].palette;
  const ring = (colour: string, size: number): Burst => ({
    form: 'ring',
    colours: [colour],
    size,
    count: 1,
    seconds: 0.45,
  });
  const puff: Burst = { form: 'puff', colours: [dust], seconds: 0.42, size: 4, count: 8, isLow: true };
  const sparks: Burst = {
    form: 'spark',
    colours: [prize, '#ffffff'],
    seconds: 0.6,
    size: 6,
    count: 10,
    reach: [36, 36],
  };
  switch (type) {
    case 'jump':
      return [{ ...puff, count: 5, size: 3.4, spread: { w: 12, h: 0 }, reach: [12, 3] }];
    case 'land':
      return [
        {
          ...puff,
          size: 2.5 + strength * 3,
          spread: { w: 22, h: 0 },
          reach: [12 + strength * 20, 2],
          fall: -8,
        },
      ];
    case 'launch':
      return [
        { ...sparks, colours: [line], size: 4, reach: [30, 12], fall: -40, isLow: true },
        { ...ring(dust, 28), isLow: true },
      ];
    case 'collect':
      return [ring(prize, 30), sparks];
    case 'crumble': {
      const { rest, looks = [] } = scene.blocks[block!] ?? { rest: PLAYER };
      const spread = frameSize(rest, snapshot.quarter);
      const colour = colourOf(
        looks.findLast((look) => look.material)?.material?.color ?? solid.body,
        snapshot.scheme,
      );
      const count = Math.min(40, Math.ceil(6 + (spread.w * spread.h) / 100));
      return [
        { ...puff, isLow: false, spread, size: 6, reach: [8, 8] },
        {
          form: 'rubble',
          colours: [colour],
          seconds: 0.8,
          size: 9,
          count,
          spread,
          reach: [12, 8],
          fall: 190,
        },
      ];
    }
    case 'die':
      return [
        ring(marks.fails, 56),
        {
          form: 'puff',
          colours: [player.body, player.scarf],
          seconds: 0.7,
          size: 7,
          count: 14,
          reach: [62, 62],
        },
      ];
    case 'win': {
      const colours = [prize, player.scarf, solid.top, marks.selected, player.body];
      return [
        ring(prize, 90),
        { ...sparks, size: 9, seconds: 0.9, reach: [80, 80] },
        { form: 'confetti', colours, seconds: 1.7, size: 6, count: 56, reach: [150, 130], fall: 130 },
      ];
    }
    default:
      return [ring(line, 44)];
  }
}
