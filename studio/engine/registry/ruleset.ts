// What a ruleset declares. The engine holds the grid, the search and the session; the rules are all here.
import type { HexGrid } from '../board/grid';
import type { Art, BoardSnapshot, CellWindow } from '../board/snapshot';
import type { Finding } from '../finding';
import type { ObjectSchema, Params } from './param-schema';
import type { SearchSpace } from './search-space';

/** Something that a player may do now, and how a view lets them pick it. */
export interface Offer {
  /** As `moves` and witnesses write it. It holds no comma. */
  action: string;
  /** For people. */
  label: string;
  /** What it spends, by resource. */
  cost?: Readonly<Record<string, number>>;
  /** Cell names and tray item ids: all of `select`, in any order, and then `target`. */
  select: readonly string[];
  target: string;
  /** Whether it acts against what is on `target`, as a push does. */
  isAttack?: boolean;
}

/** A choice that an action needs before it is whole. The answer is joined to it with ", ". */
export interface Question {
  prompt: string;
  options: readonly Offer[];
}

/** For sound and vibration. */
export type Cue = 'move' | 'push' | 'eject' | 'score';

/** The state after an action, or why the action is refused. */
export type Applied<State> =
  /** `action` is its standard spelling, as `legal` gives it. */
  | { state: State; action: string; cue: Cue }
  /** One sentence: why not. */
  | { refusal: string };

/** How a game ended. */
export interface Ending {
  /** Seats. None, for a draw. */
  winners: readonly number[];
  /** One sentence. */
  summary: string;
}

/** Whether a puzzle's goal is met, can no longer be met, or still may be. */
export type Standing = 'met' | 'lost' | 'open';

/** A puzzle, from the position in which it is set. The side to move there is the solver. */
export interface Pursuit<State> {
  /** Such as "Black ejects a marble". The engine adds "within 2 moves". */
  title: string;
  /** `lost` must be certain: it may be said early only of what cannot be met in `turnsLeft`. */
  standing(state: State, turnsLeft: number): Standing;
  /** The solver's turns that have ended since the puzzle was set. */
  turnsTaken(state: State): number;
}

/** A state is plain data, and is never changed: so an action is applied whole or not at all. */
export interface Rules<State, Goal> {
  /** The position that the document sets. */
  start: State;
  /** A seat, from 0. */
  toMove(state: State): number;
  /** Undefined while the game goes on. */
  ending(state: State): Ending | undefined;
  /** The most promising first. None, once the game is over. */
  legal(state: State): readonly Offer[];
  /** The next choice that an action needs, given with its answers so far. */
  followUp?(state: State, parts: readonly string[]): Question | undefined;
  /** Gives a new state. `action` is whatever a document or a player wrote, so check it whole. */
  apply(state: State, action: string): Applied<State>;
  /** As a document's `position` would write it. */
  position(state: State): Record<string, unknown>;
  /** Pieces outside the `window` may be left out. `seat` is whose own board to show, where each has one. */
  snapshot(state: State, sight: { window?: CellWindow; seat?: number }): BoardSnapshot;
  /** Needed if the ruleset has `goals`. */
  pursue?(goal: Goal, from: State): Pursuit<State>;
  /** Equal for two states with the same future. Their JSON, if left out. */
  key?(state: State): string;
  /** A faster form for the search. With a `score`, it also gives a computer opponent. */
  space?(state: State, puzzle?: { goal: Goal; from: State }): SearchSpace;
  /** Another spelling of a legal action, in one of the ruleset's `notations`. */
  spell?(state: State, action: string, notation: string): string;
  /** Turns an action in one of the `notations` into the standard one. Undefined if it names no legal one. */
  read?(state: State, written: string, notation: string): string | undefined;
}

/** What the board editor paints into `position`. */
export interface Brush {
  /** A key of the ruleset's `art`. */
  art: string;
  /** Of a list, to which the cell's name is added, or of a string, which becomes that name. */
  pointer: string;
  /** Adds `{ ...entry, "cell": name }` in place of the bare name. */
  entry?: Readonly<Record<string, unknown>>;
}

/** What `setUp` is given: the board as its document writes it, with defaults filled in. */
export interface Table<Position, Settings> {
  grid: HexGrid;
  position: Position;
  settings: Settings;
  /** For `createRandom`. */
  seed: number;
  /** Pointers are from the document's root. An error rejects the board. */
  report(finding: Finding): void;
}

type Goals<Schemas> = { [Type in keyof Schemas]: { type: Type } & Params<Schemas[Type]> }[keyof Schemas];

interface RulesetOf<PositionSchema, SettingsSchema, GoalSchemas, Position, Settings, Goal, State> {
  /** A board's `ruleset`. Give the bare name: documents write `plugin/name`. */
  name: string;
  /** Its name in forms and menus. */
  title: string;
  /** For authors. */
  description: string;
  /** For players: how to play, in a few sentences. */
  hint: string;
  /** What `within` counts. */
  turnNoun: 'move' | 'turn';
  /** The rows of a board that gives no `grid`. */
  grid: readonly string[];
  /** By the letter that rows use: a key of `art`. */
  terrains: Readonly<Record<string, string>>;
  /** Whether each cell bears a die number. */
  hasDice?: boolean;
  /** `cups` are hollows in the theme's surface; `tiles` cover it with their terrain. */
  cells: 'cups' | 'tiles';
  /** The look of each terrain, piece and tray item, by key. */
  art: Readonly<Record<string, Art>>;
  /** What the board editor can paint. */
  brushes: readonly Brush[];
  /** Titles by name. The first is the standard one. */
  notations?: Readonly<Record<string, string>>;
  /** A string that is a cell's name says so with `format: 'cell'`, so that the editor can rename it. */
  position: PositionSchema;
  /** The schema of a board's `settings`. */
  settings: SettingsSchema;
  /** By `type`. The engine adds `type` and `within` to each. */
  goals: GoalSchemas;
  /**
   * Gives rules whatever it reports, leaving out what is faulty, so that an editor always has a picture.
   * Write out its return type, `Rules<State, Goal>`: TypeScript cannot infer `State` from `start`.
   */
  setUp(table: Table<Position, Settings>): Rules<State, Goal>;
}

type Json = Readonly<Record<string, unknown>>;

/** A ruleset as the engine holds it, with its own types forgotten. */
export type Ruleset = RulesetOf<
  ObjectSchema,
  ObjectSchema,
  Readonly<Record<string, ObjectSchema>>,
  Json,
  Json,
  Json,
  unknown
>;

export type AnyRules = Rules<unknown, Json>;

/** What leaves the runtime about a ruleset: data, from which schemas, forms and brushes are made. */
export type RulesetInfo = Omit<Ruleset, 'name' | 'setUp'> & { key: string };

/** Declares a game on a hex board. The types of its position, settings and goals are inferred from their schemas. */
export function defineRuleset<
  const PositionSchema extends ObjectSchema,
  const SettingsSchema extends ObjectSchema,
  const GoalSchemas extends Record<string, ObjectSchema>,
  State,
>(
  ruleset: RulesetOf<
    PositionSchema,
    SettingsSchema,
    GoalSchemas,
    Params<PositionSchema>,
    Params<SettingsSchema>,
    Goals<GoalSchemas>,
    State
  >,
): Ruleset {
  return ruleset as unknown as Ruleset;
}
