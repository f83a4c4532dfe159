import type { BuiltLevel } from '../level/build';
import { captureScene, captureSnapshot } from '../level/capture';
import type { Scheme, Witness } from '../level/document';
import { allowedBy, DRAG_PX_PER_TICK, type Allowed } from '../level/levers';
import { LARGEST_WINDOW, SMALLEST_WINDOW } from '../level/physics';
import { Playback } from '../level/replay';
import { Simulation } from '../level/simulation';
import type { GameEvent, Scene, Snapshot } from '../level/snapshot';
import { RewindBuffer } from '../loop/rewind';
import { clamp, sameSize, type Size } from '../maths/geometry';
import { eventsBetween } from './events';
import type { PlayAction, PlayUpdate } from './protocol';

const withinLimits = ({ w, h }: Size): Size => ({
  w: clamp(Math.round(w), SMALLEST_WINDOW.w, LARGEST_WINDOW.w),
  h: clamp(Math.round(h), SMALLEST_WINDOW.h, LARGEST_WINDOW.h),
});

/** Live play of one level. Every input comes through `act`, which holds it to the level's levers. */
export class PlaySession {
  private readonly simulation: Simulation;
  private readonly allowed: Allowed;
  private readonly history: RewindBuffer;
  private playback: Playback | undefined;
  /** The size that the window is being dragged to. */
  private dragTarget: Size | undefined;
  private scene!: Scene;
  private sentScene: Scene | undefined;
  private previous!: Snapshot;
  private current!: Snapshot;
  private events: GameEvent[] = [];

  constructor(level: BuiltLevel, size: Size, scheme: Scheme) {
    this.simulation = new Simulation(level);
    this.allowed = allowedBy(level.source);
    this.history = new RewindBuffer(this.simulation);
    this.restart(size, scheme);
  }

  act(action: PlayAction): PlayUpdate {
    const { simulation } = this;
    if (action.type === 'restart')
      this.restart(action.window ?? this.current.window, action.scheme ?? this.current.scheme);
    else if (action.type === 'watch') this.watch(action.witness, action.tick);
    else if (action.type === 'advance') this.advance(action.ticks, action.keys);
    else if (action.type === 'rewind') this.rewind(action.ticks);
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

  private restart(size: Size, scheme: Scheme): void {
    this.playback = undefined;
    this.history.clear();
    const { scroll, reference } = this.simulation.level.source;
    this.simulation.spawn(scroll ? reference : withinLimits(size), scheme);
    this.cut();
  }

  private watch(witness: Witness, tick: number): void {
    this.history.clear();
    this.playback = new Playback(this.simulation, witness);
    for (let played = 0; played < tick && this.playback.step(); played++);
    this.cut();
  }

  private rewind(ticks: number): void {
    this.history.rewind(ticks);
    this.cut();
  }

  private pullLever(action: Extract<PlayAction, { type: 'resize' | 'scheme' | 'turn' }>): void {
    const { simulation, allowed } = this;
    const mayTurn = allowed.turn === 'anywhere' || (allowed.turn === 'standing' && simulation.world.grounded);
    if (action.type === 'resize' && allowed.pickWindow) this.dragTarget = withinLimits(action.window);
    else if (action.type === 'scheme' && allowed.flipScheme) simulation.setScheme(action.scheme);
    else if (action.type === 'turn' && mayTurn) simulation.turn(action.turn);
    if (action.type === 'resize') return;
    this.observe();
    this.previous = this.current;
  }

  private advance(ticks: number, keys: number): void {
    const { simulation } = this;
    for (let played = 0; played < ticks; played++) {
      if (!simulation.playing || (this.playback && !this.playback.step())) {
        this.previous = this.current;
        return;
      }
      if (!this.playback) {
        this.history.record();
        this.followDrag();
        simulation.tick(keys);
      }
      this.observe();
    }
  }

  private followDrag(): void {
    const { dragTarget, simulation } = this;
    const from = simulation.world.window;
    if (!dragTarget || sameSize(dragTarget, from)) return;
    const toward = (now: number, target: number): number =>
      now + clamp(target - now, -DRAG_PX_PER_TICK, DRAG_PX_PER_TICK);
    simulation.resize({ w: toward(from.w, dragTarget.w), h: toward(from.h, dragTarget.h) });
  }

  private capture(): Snapshot {
    const { simulation } = this;
    const isCurrent =
      this.current?.quarter === simulation.quarter && sameSize(this.scene.window, simulation.world.window);
    if (!isCurrent) this.scene = captureScene(simulation);
    return captureSnapshot(simulation);
  }

  private observe(): void {
    this.previous = this.current;
    this.current = this.capture();
    // Only a landing that throws the player off again leaves it rising after a tick in which it was falling.
    const jumped = this.simulation.world.fallSpeed < 0;
    this.events.push(...eventsBetween(this.scene, this.previous, this.current, jumped));
  }

  /** Jumps to the simulation's state, with nothing to interpolate from. */
  private cut(): void {
    this.dragTarget = undefined;
    this.previous = this.current = this.capture();
  }
}
