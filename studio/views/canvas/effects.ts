// One-shot effects. A burst is a formula of its age, so it plays the same at any frame rate.
import type { Quarter } from '../../engine/level/document';
import { addQuarters, turnVector } from '../../engine/level/frame';
import { PLAYER } from '../../engine/level/physics';
import type { Point } from '../../engine/maths/geometry';
import { burstsOf, type Burst } from '../bursts';
import { pickBlock } from './hit-test';
import type { Moment } from './moment';
import { box, faded, fill, noise, oval, standIn, stroke, TAU, trace, type Pen } from './pen';

const MOST_BURSTS = 40;
const SPRING_SECONDS = 0.4;

interface Playing extends Burst, Point {
  since: number;
  quarter: Quarter;
}

function paintBit(pen: Pen, burst: Playing, index: number, age: number): void {
  const { form, colours, count, reach = [0, 0], spread = { w: 0, h: 0 }, fall = 0, since } = burst;
  const colour = colours[index % colours.length];
  const eased = 1 - (1 - age) ** 3;
  if (form === 'ring')
    return stroke(oval(pen, 0, 0, burst.size * eased), colour, 3.5 * (1 - age) ** 2 + 0.01);
  const isHard = form === 'rubble' || form === 'confetti';
  const luck = noise(index + since);
  const angle = ((index + 0.5) / count) * TAU;
  const far = eased * (0.45 + luck * 0.55);
  const size = burst.size * (0.6 + noise(index + 0.5) * 0.4) * (1 - age ** (isHard ? 4 : 1.5));
  pen.translate(
    ((index + 0.5) / count - 0.5) * spread.w - Math.sin(angle) * far * reach[0],
    (luck - 0.5) * spread.h + Math.cos(angle) * far * reach[1] + fall * age * age * (0.6 + luck * 0.4),
  );
  if (form === 'puff') return fill(oval(pen, 0, 0, size), colour + 'cc');
  pen.rotate((luck - 0.5) * age * (isHard ? 16 : 3));
  if (isHard) return fill(box(pen, -size / 2, -size / 3, size, size / 1.5, 1), colour);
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
      for (let index = 0; index < burst.count; index++)
        // With reduced motion a ring fades where it is, and does not spread.
        faded(pen, calm ? 1 - age : 1, () => {
          standIn(pen, { x: burst.x, y: burst.y, w: 0, h: 0 }, burst.quarter);
          paintBit(pen, burst, index, calm ? 0.2 : age);
        });
    }
  }
}
