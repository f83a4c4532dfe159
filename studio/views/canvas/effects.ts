// One-shot effects. A burst is a formula of its age, so it plays the same at any frame rate.
import type { Quarter } from '../../engine/level/document';
import { addQuarters, frameSize, turnVector } from '../../engine/level/frame';
import { PLAYER } from '../../engine/level/physics';
import type { GameEvent } from '../../engine/level/snapshot';
import type { Point } from '../../engine/maths/geometry';
import { colourOf } from '../palette';
import { pickBlock } from './hit-test';
import type { Moment } from './moment';
import { box, faded, fill, noise, oval, standIn, stroke, TAU, trace, type Pen } from './pen';

const MOST_BURSTS = 40;
const SPRING_SECONDS = 0.4;

interface Burst {
  form: 'puff' | 'spark' | 'chip' | 'ring';
  colours: string[];
  seconds: number;
  size: number;
  count?: number;
  /** How far its bits fly, across and up, and how far they then fall. */
  reach?: [number, number];
  fall?: number;
  /** Starts at the player's feet. */
  isLow?: boolean;
  /** The width and height that its bits start from. */
  spread?: [number, number];
}

interface Playing extends Burst, Point {
  since: number;
  quarter: Quarter;
}

function burstsOf({ type, strength, block }: GameEvent, { palette, scene, snapshot }: Moment): Burst[] {
  const { dust, prize, player, solid, marks, line } = palette;
  const ring = (colour: string, size: number): Burst => ({
    form: 'ring',
    colours: [colour],
    size,
    seconds: 0.45,
  });
  const puff: Burst = { form: 'puff', colours: [dust], seconds: 0.42, size: 4, count: 8, isLow: true };
  const sparks: Burst = {
    form: 'spark',
    colours: [prize, '#fff'],
    seconds: 0.6,
    size: 6,
    count: 10,
    reach: [36, 36],
  };
  switch (type) {
    case 'jump':
      return [{ ...puff, count: 5, size: 3.4, spread: [12, 0], reach: [12, 3] }];
    case 'land':
      return [
        { ...puff, size: 2.5 + strength * 3, spread: [22, 0], reach: [12 + strength * 20, 2], fall: -8 },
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
      const { w, h } = frameSize(rest, snapshot.quarter);
      const colour = colourOf(
        looks.findLast((look) => look.material)?.material?.color ?? solid.body,
        snapshot.scheme,
      );
      const spread: Burst['spread'] = [w, h];
      const count = Math.min(40, 6 + (w * h) / 100);
      return [
        { ...puff, isLow: false, spread, size: 6, reach: [8, 8] },
        { form: 'chip', colours: [colour], seconds: 0.8, size: 9, count, spread, reach: [12, 8], fall: 190 },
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
        { form: 'chip', colours, seconds: 1.7, size: 6, count: 56, reach: [150, 130], fall: 130 },
      ];
    }
    default:
      return [ring(line, 44)];
  }
}

function paintBit(pen: Pen, burst: Playing, index: number, age: number): void {
  const { form, colours, count = 1, reach = [0, 0], spread = [0, 0], fall = 0, since } = burst;
  const colour = colours[index % colours.length];
  const eased = 1 - (1 - age) ** 3;
  if (form === 'ring')
    return stroke(oval(pen, 0, 0, burst.size * eased), colour, 3.5 * (1 - age) ** 2 + 0.01);
  const luck = noise(index + since);
  const angle = ((index + 0.5) / count) * TAU;
  const far = eased * (0.45 + luck * 0.55);
  const size = burst.size * (0.6 + noise(index + 0.5) * 0.4) * (1 - age ** (form === 'chip' ? 4 : 1.5));
  pen.translate(
    ((index + 0.5) / count - 0.5) * spread[0] - Math.sin(angle) * far * reach[0],
    (luck - 0.5) * spread[1] + Math.cos(angle) * far * reach[1] + fall * age * age * (0.6 + luck * 0.4),
  );
  if (form === 'puff') return fill(oval(pen, 0, 0, size), colour + 'cc');
  pen.rotate((luck - 0.5) * age * (form === 'chip' ? 16 : 3));
  if (form === 'chip') return fill(box(pen, -size / 2, -size / 3, size, size / 1.5, 1), colour);
  const star = [0, -4, 1, -1, 4, 0, 1, 1, 0, 4, -1, 1, -4, 0, -1, -1];
  fill(
    trace(
      pen,
      star.map((offset) => (offset * size) / 4),
    ),
    colour,
  );
}

export class Effects {
  private playing: Playing[] = [];
  /** The block that last threw the player. */
  private spring = { block: -1, since: 0 };

  get isBusy(): boolean {
    return this.playing.length > 0;
  }

  watch(moment: Moment): void {
    const { events, snapshot, seconds, calm, rewinding } = moment;
    const { quarter } = snapshot;
    if (rewinding) this.playing = [];
    for (const event of events) {
      const down = turnVector({ x: 0, y: PLAYER.h / 2 }, addQuarters(0, -quarter));
      const feet = { x: event.x + down.x, y: event.y + down.y };
      if (event.type === 'launch' && !calm)
        this.spring = { block: pickBlock(moment, feet, PLAYER.w * 2) ?? -1, since: seconds };
      for (const burst of burstsOf(event, moment)) {
        const { x, y } = burst.isLow ? feet : event;
        if (!calm || burst.form === 'ring') this.playing.push({ ...burst, x, y, quarter, since: seconds });
      }
    }
    const isLive = ({ since, seconds: length }: Playing): boolean =>
      seconds >= since && seconds < since + length;
    this.playing = this.playing.filter(isLive).slice(-MOST_BURSTS);
  }

  /** How far a block is squashed by the bounce that it has just given, in pixels. */
  dipOf(block: number, seconds: number): number {
    const age = (seconds - this.spring.since) / SPRING_SECONDS;
    return block === this.spring.block && age >= 0 && age < 1 ? Math.cos(age * 12) * 6 * (1 - age) : 0;
  }

  paint({ pen, seconds, calm }: Moment): void {
    for (const burst of this.playing) {
      const age = (seconds - burst.since) / burst.seconds;
      for (let index = 0; index < (burst.count ?? 1); index++)
        // With reduced motion a ring fades where it is, and does not spread.
        faded(pen, calm ? 1 - age : 1, () => {
          standIn(pen, { x: burst.x, y: burst.y, w: 0, h: 0 }, burst.quarter);
          paintBit(pen, burst, index, calm ? 0.2 : age);
        });
    }
  }
}
