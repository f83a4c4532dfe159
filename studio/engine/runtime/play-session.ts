import type { BuiltLevel } from '../level/build';
import { captureScene, captureSnapshot } from '../level/capture';
import type { Scheme, Witness } from '../level/document';
import { allowedBy, DRAG_PX_PER_TICK, type Allowed } from '../level/levers';
import { LARGEST_WINDOW, SMALLEST_WINDOW } from '../level/physics';
import { Playback } from '../level/replay';
import { Simulation } from '../level/simulation';
import type { GameEvent, Scene, Snapshot } from '../level/snapshot';
import { FIRST_SLOT, TICK } from '../level/state';
import { RewindBuffer } from '../loop/rewind';
import { clamp, sameSize, type Point, type Size } from '../maths/geometry';
import { eventsBetween } from './events';
import type { PlayAction, PlayUpdate, Recording } from './protocol';
import { dropTicks, inputsOf, type RunLog } from './run-log';

/** How long a death stays in sight before play goes back to a checkpoint: time to see it, or to rewind. */
export const RETURN_TICKS = 72;

const withinLimits = ({ w, h }: Size): Size => ({
  w: clamp(Math.round(w), SMALLEST_WINDOW.w, LARGEST_WINDOW.w),
  h: clamp(Math.round(h), SMALLEST_WINDOW.h, LARGEST_WINDOW.h),
});

/** Live play of one level. Every input comes through `act`, which holds it to the level's levers. */
export class PlaySession {
  protected readonly simulation: Simulation;
  protected readonly allowed: Allowed;
  protected start!: { window: Size; scheme: Scheme };
  /** The moments at which checkpoints were taken, each with the length of the log then. */
  protected saves: { state: Float64Array; logged: number }[] = [];
  private log: RunLog = [];
  private ticksDead = 0;
  private readonly history: RewindBuffer;
  private playback: Playback | undefined;
  /** The size that the window is being dragged to. */
  private dragTarget: Size | undefined;
  private paneTarget: Point | undefined;
  private scene!: Scene;
  protected sentScene: Scene | undefined;
  private previous!: Snapshot;
  protected current!: Snapshot;
  private events: GameEvent[] = [];

  constructor(level: BuiltLevel, size: Size, scheme: Scheme) {
    this.simulation = new Simulation(level);
    this.allowed = allowedBy(level.source);
    this.history = new RewindBuffer(this.simulation);
    this.restart(size, scheme);
  }

  act(action: PlayAction): PlayUpdate {
    const { simulation } = this;
    if (action.type === 'recording') return { ...this.update(), recording: this.recording() };
    if (action.type === 'restart')
      this.restart(action.window ?? this.current.window, action.scheme ?? this.current.scheme);
    else if (action.type === 'watch') this.watch(action.witness, action.tick);
    else if (action.type === 'advance') this.advance(action.ticks, action.keys);
    else if (action.type === 'rewind') this.rewind(action.ticks);
    else if (action.type === 'pane') this.paneTarget = this.allowed.movePane ? action.to : undefined;
    else if (!this.playback && simulation.playing) this.pullLever(action);
    return this.update();
  }

  update(): PlayUpdate {
    const { scene, previous, current, events } = this;
    const update = { ...(scene !== this.sentScene && { scene }), previous, current, events };
    this.sentScene = scene;
    this.events = [];
    return update;
  }

  protected recording(): Recording {
    const witness = { ...this.start, inputs: inputsOf(this.log) };
    const isLegal = this.allowed.dragWindow || !witness.inputs.some((input) => 'resize' in input);
    return isLegal ? { witness } : { witness, flaw: 'resized' };
  }

  protected restart(size: Size, scheme: Scheme): void {
    const { scroll, reference } = this.simulation.level.source;
    const window = scroll || sameSize(size, reference) ? reference : withinLimits(size);
    this.start = { window, scheme };
    this.forget();
    this.simulation.spawn(window, scheme);
    this.cut();
  }

  protected save(): void {
    this.saves.push({ state: this.simulation.state.slice(), logged: this.log.length });
  }

  private forget(): void {
    this.playback = undefined;
    this.history.clear();
    this.saves = [];
    this.log = [];
  }

  private watch(witness: Witness, tick: number): void {
    this.forget();
    this.playback = new Playback(this.simulation, witness);
    for (let played = 0; played < tick && this.playback.step(); played++);
    this.cut();
  }

  private rewind(ticks: number): void {
    const { state } = this.simulation;
    this.history.rewind(ticks);
    dropTicks(this.log, this.current.tick - state[TICK]);
    this.saves = this.saves.filter((save) => save.state[TICK] <= state[TICK]);
    this.cut();
  }

  private returnToCheckpoint(): void {
    const { state, logged } = this.saves.at(-1)!;
    this.history.rewind(this.current.tick - state[TICK]);
    this.simulation.loadFrom(state, 0);
    this.log.length = logged;
    this.cut();
  }

  /** Changes when a checkpoint is taken. */
  private get taken(): string {
    const { state, world } = this.simulation;
    return world.program.slots.map(({ saves }, at) => saves && state[FIRST_SLOT + at]).join();
  }

  private pullLever(action: Extract<PlayAction, { type: 'resize' | 'scheme' | 'turn' }>): void {
    const { simulation, allowed } = this;
    const mayTurn = allowed.turn === 'anywhere' || (allowed.turn === 'standing' && simulation.world.grounded);
    if (action.type === 'resize' && allowed.pickWindow) this.dragTarget = withinLimits(action.window);
    else if (action.type === 'scheme' && allowed.flipScheme) {
      simulation.setScheme(action.scheme);
      this.log.push({ scheme: action.scheme });
    } else if (action.type === 'turn' && mayTurn) {
      simulation.turn(action.turn);
      this.log.push({ turn: action.turn });
    }
    if (action.type === 'resize') return;
    this.observe();
    this.previous = this.current;
  }

  private advance(ticks: number, keys: number): void {
    const { simulation } = this;
    for (let played = 0; played < ticks; played++) {
      if (!simulation.playing || (this.playback && !this.playback.step())) {
        this.previous = this.current;
        if (this.current.returning && (this.ticksDead += ticks - played) >= RETURN_TICKS)
          this.returnToCheckpoint();
        return;
      }
      if (!this.playback) {
        const { taken } = this;
        this.history.record();
        this.followDrag();
        simulation.tick(keys);
        this.log.push(keys);
        if (taken !== this.taken && simulation.playing) {
          const { x, y } = this.current.player;
          this.save();
          this.events.push({ type: 'collect', x, y, strength: 1 });
        }
      }
      this.observe();
    }
  }

  private followDrag(): void {
    const { dragTarget, simulation } = this;
    const moved = this.paneTarget && simulation.world.panes?.dragToward(this.paneTarget);
    if (moved) this.log.push(moved);
    const from = simulation.world.window;
    if (!dragTarget || sameSize(dragTarget, from)) return;
    const toward = (now: number, target: number): number =>
      now + clamp(target - now, -DRAG_PX_PER_TICK, DRAG_PX_PER_TICK);
    const resize = { w: toward(from.w, dragTarget.w), h: toward(from.h, dragTarget.h) };
    simulation.resize(resize);
    this.log.push({ resize });
  }

  private capture(): Snapshot {
    const { simulation } = this;
    const isCurrent =
      this.current?.quarter === simulation.quarter && sameSize(this.scene.window, simulation.world.window);
    if (!isCurrent) this.scene = captureScene(simulation);
    const snapshot = captureSnapshot(simulation);
    if (this.saves.length > 0 && snapshot.outcome.startsWith('dead')) snapshot.returning = true;
    return snapshot;
  }

  private observe(): void {
    this.previous = this.current;
    this.current = this.capture();
    // Only a landing that throws the player off again leaves it rising after a tick in which it was falling.
    const jumped = this.simulation.world.fallSpeed < 0;
    this.events.push(...eventsBetween(this.scene, this.previous, this.current, jumped));
  }

  /** Jumps to the simulation's state, with nothing to interpolate from. */
  protected cut(): void {
    this.ticksDead = 0;
    this.dragTarget = this.paneTarget = undefined;
    this.previous = this.current = this.capture();
  }
}
