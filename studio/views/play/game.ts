// What is being done with the open level, and the calls to the runtime that follow from it. It knows no DOM.
import type { LevelDocument, Scheme, Witness } from '../../engine/level/document';
import { allowedBy, openingScheme, openingWindow, type Allowed } from '../../engine/level/levers';
import { LARGEST_WINDOW, PLAYER, SMALLEST_WINDOW } from '../../engine/level/physics';
import type { GameEvent, Outcome, Scene, Snapshot } from '../../engine/level/snapshot';
import { clamp, sameSize, type Size } from '../../engine/maths/geometry';
import type { PlayAction, PlayUpdate, Recording } from '../../engine/runtime/protocol';
import { CallQueue } from './call-queue';
import type { Mode, PlayRuntime } from './contract';

const NO_LEVERS: Allowed = {
  pickWindow: false,
  dragWindow: false,
  flipScheme: false,
  movePane: false,
  turn: 'never',
};

/** The spawn keeps its distance to one side of the window, so it is back inside once the window grows by its overhang. */
function holdingSpawn({ window: { w, h }, player: { x, y } }: Snapshot): Size {
  const holding = (length: number, centre: number, half: number): number =>
    length + Math.ceil(Math.max(0, half - centre, centre + half - length));
  return { w: holding(w, x, PLAYER.w / 2), h: holding(h, y, PLAYER.h / 2) };
}

export interface GameListener {
  changed(): void;
  failed(failure: unknown): void;
}

export class Game {
  mode: Mode = 'stopped';
  level: LevelDocument | undefined;
  allowed = NO_LEVERS;
  shown: { scene: Scene; previous: Snapshot; current: Snapshot } | undefined;
  watched: { witness: Witness; ticks: number; paused: boolean } | undefined;
  /** The size and scheme last asked for, which a watched run does not disturb. */
  chosen: { window: Size; scheme: Scheme } = { window: SMALLEST_WINDOW, scheme: 'dark' };
  deaths = 0;
  suspended = false;

  private events: GameEvent[] = [];
  private respawnsAwaited = 0;
  private readonly queue: CallQueue;

  /** With `previews`, a stopped level takes any size and scheme, whatever its levers. */
  constructor(
    private readonly runtime: PlayRuntime,
    private readonly previews: boolean,
    private readonly listener: GameListener,
  ) {
    this.queue = new CallQueue((failure) => {
      this.enter('stopped');
      listener.failed(failure);
    });
  }

  /** Whether the runtime has answered every call. */
  get idle(): boolean {
    return this.queue.idle;
  }

  get running(): boolean {
    const current = this.shown?.current;
    if (this.suspended || (current?.outcome !== 'playing' && !current?.returning)) return false;
    return this.watched ? !this.watched.paused : this.mode === 'playing';
  }

  /** Of the run that was last asked for, though the picture may still be of the one before. */
  get outcome(): Outcome {
    const current = this.shown?.current;
    return current && !current.returning && this.respawnsAwaited === 0 ? current.outcome : 'playing';
  }

  get mayResize(): boolean {
    return !this.level?.scroll && !this.level?.panes && (this.allowed.pickWindow || this.previewing);
  }

  private get previewing(): boolean {
    return this.previews && this.mode !== 'playing';
  }

  open(level: LevelDocument): Promise<void> {
    const before = this.level?.id === level.id ? this.level : undefined;
    if (!before || !sameSize(openingWindow(before), openingWindow(level)))
      this.chosen.window = openingWindow(level);
    if (!before || openingScheme(before) !== openingScheme(level)) this.chosen.scheme = openingScheme(level);
    if (!before) this.deaths = 0;
    this.level = level;
    this.allowed = allowedBy(level);
    this.enter(this.mode === 'playing' ? 'playing' : 'stopped');
    const at = { ...this.spawnPlace(level), ...(this.mode === 'playing' && { resume: true }) };
    const opened = this.queue.add(async () => this.accept(await this.runtime.open(level, at)), 'open');
    return at.resume ? opened.then(() => this.followLevers()) : opened;
  }

  /** Goes back to the spawn, to play or to stand there. */
  respawn(mode: 'playing' | 'stopped', from?: string | true): void {
    this.enter(mode);
    if (!this.level) return;
    this.respawnsAwaited++;
    const at = { ...this.spawnPlace(this.level), ...(from && { from }) };
    void this.queue.add(() => this.restart(at), 'restart').then(() => this.respawnsAwaited--);
  }

  watch(witness: Witness, tick: number, paused: boolean): void {
    const ticks = witness.inputs.reduce((sum, input) => sum + ('ticks' in input ? input.ticks : 0), 0);
    this.enter('watching');
    this.watched = { witness, ticks, paused };
    this.seek(tick);
  }

  seek(tick: number): void {
    if (this.watched)
      this.act({ type: 'watch', witness: this.watched.witness, tick: Math.round(tick) }, 'seek');
  }

  setPaused(paused: boolean): void {
    if (!this.watched) return;
    if (!paused && this.idle && this.watchIsOver) this.seek(0);
    this.watched.paused = paused;
    this.listener.changed();
  }

  resize({ w, h }: Size): void {
    if (!this.mayResize) return;
    const window = {
      w: clamp(Math.round(w), SMALLEST_WINDOW.w, LARGEST_WINDOW.w),
      h: clamp(Math.round(h), SMALLEST_WINDOW.h, LARGEST_WINDOW.h),
    };
    this.chosen.window = window;
    if (this.mode === 'playing') this.act({ type: 'resize', window }, 'resize');
    else this.respawn('stopped');
  }

  setScheme(scheme: Scheme): void {
    if (!this.allowed.flipScheme && !this.previewing) return;
    this.chosen.scheme = scheme;
    if (this.mode === 'playing') this.act({ type: 'scheme', scheme });
    else this.respawn('stopped');
  }

  turn(turn: 1 | 3): void {
    if (this.mode === 'playing') this.act({ type: 'turn', turn });
  }

  async advance(ticks: number, keys: number): Promise<void> {
    const wasReturning = this.shown?.current.returning;
    await this.act({ type: 'advance', ticks, keys });
    if (wasReturning) this.followLevers();
    if (this.watched && this.idle && this.watchIsOver) this.watched.paused = true;
  }

  async rewind(ticks: number): Promise<void> {
    await this.act({ type: 'rewind', ticks });
    this.followLevers();
  }

  async recording(): Promise<Recording | undefined> {
    let recording: Recording | undefined;
    await this.queue.add(async () => {
      const update = await this.runtime.act({ type: 'recording' });
      recording = update.recording;
      this.accept(update);
    });
    return recording;
  }

  /** Levers go back with a rewind or to a checkpoint, and the next pull starts from there. */
  private followLevers(): void {
    if (!this.shown || !this.idle) return;
    if (this.allowed.pickWindow) this.chosen.window = this.shown.current.window;
    if (this.allowed.flipScheme) this.chosen.scheme = this.shown.current.scheme;
  }

  /** What has happened since the last call. */
  takeEvents(): GameEvent[] {
    return this.events.splice(0);
  }

  private get watchIsOver(): boolean {
    const current = this.shown?.current;
    return !current || current.outcome !== 'playing' || current.tick >= (this.watched?.ticks ?? 0);
  }

  private enter(mode: Mode): void {
    this.mode = mode;
    this.watched = undefined;
    this.listener.changed();
  }

  private spawnPlace(level: LevelDocument): Game['chosen'] {
    return {
      window: this.mayResize ? this.chosen.window : openingWindow(level),
      scheme: this.allowed.flipScheme || this.previewing ? this.chosen.scheme : openingScheme(level),
    };
  }

  /** A player who spawned outside the window would be crushed at every retry. A preview still takes any size. */
  private async restart(at: Game['chosen']): Promise<void> {
    const update = await this.runtime.act({ type: 'restart', ...at });
    const window = holdingSpawn(update.current);
    // A step may exist in the other scheme only.
    if ('from' in at && this.allowed.flipScheme && at.scheme === this.chosen.scheme)
      this.chosen.scheme = update.current.scheme;
    if (this.previewing || !this.mayResize || sameSize(window, update.current.window))
      return this.accept(update);
    if (this.chosen.window === at.window) this.chosen.window = window;
    this.accept({ ...update, ...(await this.runtime.act({ type: 'restart', ...at, window })) });
  }

  async act(action: PlayAction, topic?: string): Promise<void> {
    if (this.level) await this.queue.add(async () => this.accept(await this.runtime.act(action)), topic);
  }

  private accept({ scene = this.shown?.scene, previous, current, events }: PlayUpdate): void {
    if (!scene) return;
    this.shown = { scene, previous, current };
    this.events.push(...events);
    if (this.mode === 'playing' && events.some((event) => event.type === 'die')) this.deaths++;
    this.listener.changed();
  }
}
