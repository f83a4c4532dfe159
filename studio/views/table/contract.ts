import type { BoardDocument } from '../../engine/board/document';
import type { Hex } from '../../engine/board/hex';
import type {
  BoardEvent,
  BoardInput,
  BoardRuntime,
  BoardUpdate,
  ListedMove,
  SessionOptions,
} from '../../engine/board/protocol';
import type { BoardScene } from '../../engine/board/snapshot';
import type { Point } from '../../engine/maths/geometry';
import type { Dressing } from '../board-view';
import type { Camera, MountTableView, TableViewName, Wash } from '../table-view';

export type TableRuntime = Pick<BoardRuntime, 'rulesets' | 'open' | 'input'>;

/** What surrounds the board. Notices lie over it, and are always there. */
export const TABLE_PARTS = [
  /** The switch between text, 2D and 3D. */
  'views',
  'camera',
  /** Coordinates, the gutter, sound and vibration. */
  'settings',
  /** The button that opens one. */
  'projector',
  /** The puzzle's goal, the status and the result. */
  'status',
  'seats',
  /** Trays, and the pending question. */
  'trays',
  /** The move list, replay, take back and the typed move. */
  'moves',
  'opponent',
  'statistics',
] as const;

export type TablePart = (typeof TABLE_PARTS)[number];

export interface TableOptions {
  /** One of its own: a runtime holds one open board. The host disposes of it. */
  runtime: TableRuntime;
  /** All of them, if left out. `[]` is the bare board. */
  parts?: readonly TablePart[];
  /** 2D, if left out. */
  view?: TableViewName;
  /** There is no 3D view without it. */
  load3d?(): Promise<MountTableView>;
  /** Where settings are remembered. */
  preferences?: { read(key: string): string | null | undefined; write(key: string, value: string): void };
  /** Whether projector windows may follow this table. True, if left out. */
  isBroadcast?: boolean;
}

/** A new object after every change, so that it suits `useSyncExternalStore`. */
export interface TableStatus {
  /** The view that is shown. */
  view: TableViewName;
  /** The one asked for, which differs while it is being fetched. A host paints the maps that this one needs. */
  wantedView: TableViewName;
  camera: Camera;
  /** These three are undefined until a board has opened. */
  board?: BoardDocument;
  scene?: BoardScene;
  update?: BoardUpdate;
  /** The whole move list, which an update holds only when it has changed. */
  moves: readonly ListedMove[];
}

/** Each is also a bubbling CustomEvent of that name on the table's element, with the event as its `detail`. */
export type TableEvents = { [Event in BoardEvent as Event['type']]: Event };

/** A board to play. It fills its container, which needs a size of its own. */
export interface Table {
  readonly element: HTMLElement;
  readonly status: TableStatus;
  subscribe(listener: (status: TableStatus) => void): () => void;
  on<Type extends keyof TableEvents>(type: Type, listener: (event: TableEvents[Type]) => void): () => void;

  /** Starts a game. The board must have passed the schema. The player's opponent and notation carry over. */
  open(board: BoardDocument, options?: SessionOptions): Promise<void>;
  /** The one entry, which taps, keys and buttons use too. Resolves once the answer is shown. */
  send(input: BoardInput): Promise<void>;
  /** 2D needs `FLAT_MAPS`. 3D needs `SOLID_MAPS` and the reliefs. Each view keeps the last one that suited it. */
  dress(dressing: Dressing): void;
  /** Resolves to the view that is then shown: without WebGL, the old one stays and a notice says why. */
  setView(view: TableViewName): Promise<TableViewName>;
  setCamera(camera: Camera): void;
  /** Lays an editor's colours and labels over cells. */
  setWashes(washes: readonly Wash[]): void;
  /** Shows a notice, and speaks it. */
  tell(message: string): void;
  /** In client px. */
  pointOf(cell: Hex): Point | undefined;
  focus(): void;
  dispose(): void;
}

export interface ProjectorOptions {
  view: TableViewName;
  load3d?: TableOptions['load3d'];
  /** Paints the followed table's theme: `paintForView`, with the host's painter. */
  paint(recipes: DressingRecipes, view: TableViewName): Promise<Dressing>;
}

export interface DressingRecipes {
  theme: Dressing['theme']['recipe'];
  skin: { [Side in keyof Dressing['skin']]: Dressing['skin'][Side]['recipe'] };
}
