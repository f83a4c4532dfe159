import type { BoardDocument } from '../../engine/board/document';
import type { BoardOutline } from '../../engine/board/protocol';
import type { BoardProof } from '../../engine/board/search/prove';
import type { JsonEdit } from '../../engine/document/edit';
import type { Problem, TextRange } from '../../engine/document/problem';
import type { Finding } from '../../engine/finding';
import type { LevelDocument, Scheme } from '../../engine/level/document';
import type { Outline } from '../../engine/level/outline';
import type { LoadedPlugin } from '../../engine/plugin/module';
import type { LayerInfo } from '../../engine/registry/layer';
import type { PackDocument } from '../../engine/registry/pack-schema';
import type { MechanicInfo } from '../../engine/registry/registry';
import type { RulesetInfo } from '../../engine/registry/ruleset';
import type { Proof, Verdict } from '../../engine/solver/proof';
import type { Side } from '../../engine/theme/document';
import type { RecipeDocument } from '../../engine/theme/protocol';
import type { Skin, Theme } from '../../engine/theme/recipe';
import type { History } from './history';
import type { Kind } from './kind';

export type ViewMode = '1d' | '2d' | '3d';

/** A theme and the marbles on it. Each of these, and each layer and side, stays the same object while it is equal. */
export interface Resolved {
  theme: Theme;
  skin: Skin;
}

export interface StudioDocument {
  /** Names it in this browser for good, whatever the `id` in its text. */
  key: string;
  kind: Kind;
  text: string;
  history: History;
  /** For an example or a built-in: the text that it ships with. */
  original?: string;
  /** For a built-in, which an edit copies: its address, such as `themes/marble`. Its key is not for good. */
  builtIn?: string;
  /** In a folder: its path, once it has been saved, and the pack.json that is nearest above it. */
  file?: string;
  pack?: PackDocument;
  /** Orders the documents: an example's place in its pack, or the time in ms when a draft was made. */
  created: number;
}

/** The verdict on a theme or a skin. */
export interface Judgement {
  verdict: Verdict;
  /** How many others it was compared with. Unset until it has been. */
  compared: number | undefined;
  /** The names of its source, or of other copies of that, which it still looks like. */
  alike: string[];
}

/** Finds places in the text shown. */
export interface Locator {
  place(findings: readonly Finding[]): Problem[];
  pointerAt(offset: number): string;
  rangeOf(pointer: string): TextRange | undefined;
}

/** What is known of the text shown. */
export interface Analysis {
  /**
   * The last level that passed the schema, but for the parts of missing plugins: `standIn` leaves those out.
   * It changes together with `outline`, a moment after the text.
   */
  level: LevelDocument | undefined;
  outline: Outline | undefined;
  /** The last board that passed the schema. It changes together with `boardOutline`, a moment after the text. */
  board: BoardDocument | undefined;
  /** With the text that it is of. */
  boardOutline: (BoardOutline & { text: string }) | undefined;
  /** That of `board`, once there is one. */
  boardProof: BoardProof | undefined;
  /** The last theme or skin that passed the schema. It changes together with `resolved`, as the text does. */
  recipe: RecipeDocument | undefined;
  /** `recipe`, for the `night` shown. A theme has the skin that it names, and a skin a theme that suits it. */
  resolved: Resolved | undefined;
  /** The text is broken: `level`, `board`, their outlines and proofs, `recipe` and `resolved` are from before. */
  stale: boolean;
  /** The reader's, the builder's and the solver's, placed in the text shown, errors first. */
  problems: Problem[];
  locator: Locator | undefined;
  /** The last proof of this document. It belongs to the text shown unless `proofPending` or `stale` is set. */
  proof: Proof | undefined;
  /** The level that `proof` is about. */
  provedLevel: LevelDocument | undefined;
  /** That of the text shown. A flaw that is plain without painting gives one at once. */
  judgement: Judgement | undefined;
  /** The solver or the judge has yet to answer for the text shown. */
  proofPending: boolean;
  /** The builder, the solver or the judge threw, with this message. There is then no proof. */
  failure: string | undefined;
}

export interface EditOptions {
  /** What to select afterwards, or null for nothing. Undo brings the earlier selection back. */
  select?: string | readonly string[] | null;
  /** Edits in quick succession with the same group, such as arrow-key nudges, are undone as one. */
  group?: string;
}

/** A drag: any number of updates that make one undo entry. Undo, or any other edit, ends it. */
export interface Transaction {
  /** The edits apply to the text as it was when the transaction began, in place of those of the last update. */
  update(edits: JsonEdit[]): void;
  commit(): void;
  cancel(): void;
}

export interface EditActions {
  /** Does nothing while the text has a syntax error. */
  edit(edits: JsonEdit[], options?: EditOptions): void;
  beginEdit(): Transaction;
  setText(text: string, options?: EditOptions): void;
  undo(): void;
  redo(): void;
}

export interface DocumentActions {
  open(key: string): void;
  /** Adds a document, or replaces the one with its key. */
  put(document: StudioDocument): void;
  /** Opens a neighbour if this one was open. The last document stays. */
  remove(key: string): void;
}

export interface ViewActions {
  /** Takes any pointer, and selects the part that it lies in. Nothing selected means the whole document. */
  select(pointer: string | undefined): void;
  /** The last of them becomes the primary `selection`. */
  selectMany(pointers: readonly string[]): void;
  /** Selects what the problem is about, and shows its place in the text. */
  revealProblem(problem: Problem): void;
  setView(view: ViewMode): void;
  setPlaying(playing: boolean): void;
  setNight(night: boolean): void;
  setSolo(solo: number | undefined): void;
  setSide(side: Side): void;
}

export interface StudioState extends Analysis, EditActions, DocumentActions, ViewActions {
  documents: StudioDocument[];
  /** Changes when another document is opened. */
  openKey: string;
  /** The open document's. */
  kind: Kind;
  text: string;
  /** A drag is changing the text, and has not paused. Whatever is not the stage or the dragged control waits. */
  dragging: boolean;
  /** Grows when the open level's cached proof is replaced, so that it is examined again. */
  proofEdition: number;
  canUndo: boolean;
  canRedo: boolean;
  /** Those in use. Their parts follow the built-ins in the next three lists, which change together with it. */
  plugins: readonly LoadedPlugin[];
  /** A plugin is loading for the first time, so one that a document lacks may be about to come. */
  isAwaitingPlugins: boolean;
  /** Empty until the runtime has started. */
  mechanics: MechanicInfo[];
  /** Empty until they have loaded, which is before there is a `board`. */
  rulesets: RulesetInfo[];
  /** Empty until they have loaded, which is before there is a `recipe`. */
  layerTypes: LayerInfo[];
  /** The author's themes and skins, each as it last passed the schema, and then the built-ins. */
  library: RecipeDocument[];
  /**
   * In a level: `/start`, `/goal`, `/steps/2`, `/segments/1/steps/0` or `/extras/3`.
   * In a theme or skin: `/layers/2`, `/night/layers/0`, `/black/layers/1` or `/white/layers/1`.
   */
  selection: string | undefined;
  /** All that is selected, ending with `selection`. Only a level has more than one. */
  selections: string[];
  /** The last request to show a place in the text. Each is a new object. */
  revealed: TextRange | undefined;
  view: ViewMode;
  playing: boolean;
  /** Whether a theme is shown by night. */
  night: boolean;
  /** The one layer to show, as an index in the resolved layers. `resolved` takes no notice of it. */
  solo: number | undefined;
  /** The side of a skin that is being edited. */
  side: Side;
  /** The studio's own colours, which are not the level's. */
  appearance: Scheme;
}

export const NO_ANALYSIS: Analysis = {
  level: undefined,
  outline: undefined,
  board: undefined,
  boardOutline: undefined,
  boardProof: undefined,
  recipe: undefined,
  resolved: undefined,
  stale: false,
  problems: [],
  locator: undefined,
  proof: undefined,
  provedLevel: undefined,
  judgement: undefined,
  proofPending: true,
  failure: undefined,
};
