import { error, type Finding } from '../finding';
import { sameSize, sizeLabel, type Size } from '../maths/geometry';
import { excludedBy, type BuiltLevel } from './blocks';
import type { Witness, WitnessInput } from './document';
import { keyBits } from './keys';
import { allowedBy, DRAG_PX_PER_TICK, openingScheme, type Allowed } from './levers';
import { LARGEST_WINDOW, SMALLEST_WINDOW } from './physics';
import type { Simulation } from './simulation';
import * as S from './state';

type WindowEvent = Exclude<WitnessInput, { ticks: number }>;

const refuse = (pointer: string, cause: string, fix: string): Finding =>
  error('witness/not-allowed', pointer, cause, fix);

const needsLever = (pointer: string, deed: string, lever: string): Finding =>
  refuse(pointer, `The run ${deed}, which this level's levers do not allow.`, `Add "${lever}" to "levers".`);

function outsideLimits({ w, h }: Size, pointer: string): Finding | undefined {
  if (w >= SMALLEST_WINDOW.w && h >= SMALLEST_WINDOW.h && w <= LARGEST_WINDOW.w && h <= LARGEST_WINDOW.h)
    return;
  const fix = `Use a size from ${sizeLabel(SMALLEST_WINDOW)} to ${sizeLabel(LARGEST_WINDOW)}.`;
  return refuse(pointer, `No window is ${sizeLabel({ w, h })}.`, fix);
}

/** Why a run may not start in this window, if it may not. */
export function refuseWindow({ source }: BuiltLevel, size: Size, pointer: string): Finding | undefined {
  if (sameSize(size, source.reference)) return undefined;
  if (allowedBy(source).pickWindow) return outsideLimits(size, pointer);
  return needsLever(
    pointer,
    `is in a ${sizeLabel(size)} window, not ${sizeLabel(source.reference)}`,
    'resize',
  );
}

function refuseStart(level: BuiltLevel, { window: size, scheme }: Witness): Finding | undefined {
  const opening = openingScheme(level.source);
  const changesBlocks =
    scheme !== undefined &&
    scheme !== opening &&
    level.blocks.some(
      (block) => !excludedBy(block, { ...size, scheme }) !== !excludedBy(block, { ...size, scheme: opening }),
    );
  if (changesBlocks && !allowedBy(level.source).flipScheme)
    return needsLever('/scheme', `starts in the ${scheme} scheme`, 'scheme');
  return refuseWindow(level, size, '/window');
}

/** Judged without playing, so that an event is refused even if the run ends before it. */
function refuseEvents({ window: start, inputs }: Witness, allowed: Allowed): Finding | undefined {
  let size = start;
  let hasResized = false;
  for (let index = 0; index < inputs.length; index++) {
    const input = inputs[index];
    if ('ticks' in input) {
      hasResized &&= input.ticks === 0;
      continue;
    }
    const pointer = `/inputs/${index}`;
    if ('scheme' in input && !allowed.flipScheme) return needsLever(pointer, 'changes the scheme', 'scheme');
    if ('turn' in input && allowed.turn === 'never')
      return needsLever(pointer, 'makes a quarter turn', 'turn');
    if ('pane' in input && !allowed.movePane) return needsLever(pointer, 'moves a pane', 'panes');
    if (!('resize' in input)) continue;
    if (!allowed.dragWindow) return needsLever(pointer, 'resizes the window on the way', 'drag');
    const next = input.resize;
    if (hasResized || Math.max(Math.abs(next.w - size.w), Math.abs(next.h - size.h)) > DRAG_PX_PER_TICK) {
      const cause = `The run resizes from ${sizeLabel(size)} to ${sizeLabel(next)} faster than a hand can.`;
      const fix = `Move each side by ${DRAG_PX_PER_TICK} px at most, once between two ticks.`;
      return refuse(pointer, cause, fix);
    }
    const outside = outsideLimits(next, pointer);
    if (outside) return outside;
    size = next;
    hasResized = true;
  }
  return undefined;
}

/** Plays a witness one tick at a time, unless it holds something that the level does not allow. */
export class Playback {
  /** Its pointer is into the witness. */
  refusal: Finding | undefined;

  private readonly allowed: Allowed;
  private next = 0;
  private keys = 0;
  private ticksLeft = 0;

  constructor(
    private readonly simulation: Simulation,
    private readonly witness: Witness,
  ) {
    const { level } = simulation;
    this.allowed = allowedBy(level.source);
    this.refusal =
      refuseStart(level, witness) ??
      refuseEvents(witness, this.allowed) ??
      simulation.world.panes?.refuse(witness.inputs);
    const size = this.refusal ? level.source.reference : witness.window;
    simulation.spawn(size, witness.scheme ?? openingScheme(level.source));
  }

  /** Plays the next tick, with the events before it. False when there is none left to play. */
  step(): boolean {
    const { simulation, witness } = this;
    while (this.ticksLeft === 0 && !this.refusal && simulation.playing && this.next < witness.inputs.length) {
      const input = witness.inputs[this.next];
      if ('ticks' in input) {
        this.ticksLeft = input.ticks;
        this.keys = keyBits(input.hold);
      } else this.refusal = this.apply(input, `/inputs/${this.next}`);
      this.next++;
    }
    if (this.ticksLeft === 0 || !simulation.playing) return false;
    this.ticksLeft--;
    simulation.tick(this.keys);
    return true;
  }

  /** Plays all that is left. */
  finish(): void {
    while (this.step()) {
      this.simulation.tick(this.keys, this.ticksLeft);
      this.ticksLeft = 0;
    }
  }

  private apply(event: WindowEvent, pointer: string): Finding | undefined {
    const { simulation, allowed } = this;
    if ('resize' in event) simulation.resize(event.resize);
    else if ('pane' in event) simulation.world.panes?.moveTo(event.pane);
    else if ('scheme' in event) simulation.setScheme(event.scheme);
    else if (allowed.turn === 'standing' && !simulation.world.grounded)
      return needsLever(pointer, 'makes a quarter turn in the air', 'turn');
    else simulation.turn(event.turn);
    return undefined;
  }
}

/** The player's top left corner and velocity, in the frame where gravity points down. */
export interface ReplayFrame {
  tick: number;
  x: number;
  y: number;
  vx: number;
  vy: number;
}

/** What came of playing a witness. */
export interface Replay {
  outcome: 'won' | 'died' | 'unfinished';
  ticks: number;
  frames: ReplayFrame[];
  /** Set when the level does not allow the witness. The rest then says nothing of the run. */
  refusal?: Finding;
}

/** Keeps a frame at tick 0, at every multiple of `every`, and at the last tick. With 0 it keeps none. */
export function replayWitness(simulation: Simulation, witness: Witness, every = 0): Replay {
  const { state } = simulation;
  const playback = new Playback(simulation, witness);
  const frames: ReplayFrame[] = [];
  const frame = (): ReplayFrame => ({
    tick: state[S.TICK],
    x: state[S.X],
    y: state[S.Y],
    vx: state[S.VX],
    vy: state[S.VY],
  });

  if (every > 0) {
    // Taken before the events that follow the tick, so that a closing turn does not show in it.
    let last = frame();
    frames.push(last);
    while (playback.step()) {
      last = frame();
      if (last.tick % every === 0) frames.push(last);
    }
    if (last.tick % every !== 0) frames.push(last);
  } else playback.finish();

  const outcome = simulation.playing ? 'unfinished' : state[S.OUTCOME] === S.WON ? 'won' : 'died';
  return { outcome, ticks: state[S.TICK], frames, ...(playback.refusal && { refusal: playback.refusal }) };
}
