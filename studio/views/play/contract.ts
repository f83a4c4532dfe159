import type { LevelDocument, Quarter, Scheme, Witness } from '../../engine/level/document';
import type { Outcome, Scene, Snapshot } from '../../engine/level/snapshot';
import type { Point, Rect, Size } from '../../engine/maths/geometry';
import type { Recording, Runtime } from '../../engine/runtime/protocol';
import type { Marks } from '../level-view';
import type { Dressing } from '../palette';
import type { Lens } from './frame/placement';
import type { Control } from './input/controls';
import type { KeyLabels } from './input/keyboard';

export type PlayRuntime = Pick<Runtime, 'open' | 'act'>;
export type Mode = 'stopped' | 'playing' | 'watching';
export type ViewKind = '1d' | '2d' | '3d';

export interface SurfaceOptions {
  /**
   * An `author` may preview any level at any size and in either scheme while it is stopped, and keeps the keyboard
   * until `start`. A `player` is held to the level's levers, and starts the run by moving.
   */
  audience: 'author' | 'player';
  /** Keys are heard only while the focus is in this element. Anywhere on the page, if left out. */
  keys?: HTMLElement;
}

/** A new object after every change, so that it suits `useSyncExternalStore`. While running, that is every frame. */
export interface SurfaceStatus {
  mode: Mode;
  /** False when stopped, in a hidden tab, after a death or a win, and while a watched run is paused or over. */
  running: boolean;
  suspended: boolean;
  rewinding: boolean;
  /** Both are undefined until the first level has opened. */
  scene: Scene | undefined;
  snapshot: Snapshot | undefined;
  window: Size;
  scheme: Scheme;
  /** The quarter that is upright on screen: the one held, or else the snapshot's. */
  quarter: Quarter;
  outcome: Outcome;
  /** Screen pixels to one of the world's. */
  scale: number;
  /** The part of the world in sight. It stays the same object until it changes. */
  visible: Rect;
  fps: number;
  ups: number;
  deaths: number;
  /** Set while watching. */
  watch: { tick: number; ticks: number } | undefined;
  view: ViewKind;
  /** Whether the text or the 3D view is being fetched. */
  loadingView: boolean;
  muted: boolean;
  keyLabels: KeyLabels;
}

/** A level in a window frame, to look at, play or watch. It fills its host, which needs a size of its own. */
export interface GameSurface {
  readonly status: SurfaceStatus;
  subscribe(listener: (status: SurfaceStatus) => void): () => void;

  /**
   * Shows a level at its spawn. Cheap enough for every keystroke: it keeps the window's size and the scheme unless
   * the level's own changed. Play goes on, in the studio from where it was; watching ends.
   */
  open(level: LevelDocument): Promise<void>;
  /** Plays from the spawn or a step, and takes the focus. A previewed size or scheme that no lever allows is set aside. */
  start(fromStep?: string): void;
  /** Ends playing or watching, and goes back to the spawn. */
  stop(): void;
  restart(): void;
  /** The run being played, won or not, as a witness. Undefined if the runtime fails. */
  recording(): Promise<Recording | undefined>;

  /** Shows a witness as a ghost: by default from tick 0, and running. */
  watch(witness: Witness, from?: { tick?: number; paused?: boolean }): void;
  seek(tick: number): void;
  /** Pauses or resumes the watched run. Resuming at its end plays it again. */
  setPaused(paused: boolean): void;
  /** Stops time and ignores the controls, in any mode, while the host shows something over the game. */
  suspend(suspended: boolean): void;
  /** Shows a passing message over the game. */
  tell(message: string): void;

  /** Stopped or watching, these two respawn. Playing, they pull the level's lever. */
  resize(window: Partial<Size>): void;
  setScheme(scheme: Scheme): void;
  /** Presses a control for the host's own buttons, as its key would, until the function returned is called. */
  hold(control: Control): () => void;

  /** Dresses whichever level is open, until it is called again. */
  setDressing(dressing: Dressing | undefined): void;
  setMarks(marks: Marks | undefined): void;
  /** Resolves to the view in use, which stays as it was, with a message on the surface, when this one cannot start. */
  setView(view: ViewKind): Promise<ViewKind>;
  setMuted(muted: boolean): void;

  /** For the host's own controls: under the frame, and above the touch keys. */
  readonly tray: HTMLElement;
  /**
   * Lies over the view, scaled and turned with it: one CSS pixel inside it is one of the world's. It has
   * `pointer-events: none`, does not clip, and holds the scale in `--pp-scale`.
   */
  readonly overlay: HTMLElement;
  /** The stage may pan under a pointer that is down, so measure a drag in the world and not on the screen. */
  clientToWorld(client: Point): Point;
  worldToClient(world: Point): Point;
  /** The index of the block under a point, in any view. */
  blockAt(client: Point): number | undefined;
  /** While stopped, turns the frame so that this quarter is upright. */
  holdUpright(quarter: Quarter | undefined): void;
  /** The room that the frame moves in. */
  readonly area: HTMLElement;
  /**
   * Lets the host pan and zoom, but not in play, nor while the camera follows a run. Call it again whenever the
   * lens would answer otherwise.
   */
  setLens(lens: Lens | undefined): void;

  /** Leaves the runtime running: it is the caller's. */
  dispose(): void;
}
