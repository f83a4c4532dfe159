// The `playproof` entry, for Node. All that it exports is kept for ever, so it exports little.
import { replayBoard, type BoardReplay } from './cli/board-report';
import { DEFAULT_SIZE, FORMATS, isSize, pictureOf, SIZE_RULE, type PictureOptions } from './cli/picture';
import type { BoardDocument, BoardWitness } from './engine/board/document';
import { setUpGame, type Game } from './engine/board/game';
import { proveBoard, type BoardProof } from './engine/board/search/prove';
import { formatDocument } from './engine/document/format';
import { isRecipeKind, kindOf } from './engine/document/header';
import { flawsOf } from './engine/document/library-findings';
import { encodeLink, type LinkedDocument, type LinkMode } from './engine/document/link';
import { neededBy } from './engine/document/needs';
import type { Problem } from './engine/document/problem';
import { readLine } from './engine/document/read-line';
import { readWitness } from './engine/document/read-witness';
import { openSource } from './engine/document/source';
import type { Finding } from './engine/finding';
import { buildLevel } from './engine/level/build';
import type { LevelDocument, Witness } from './engine/level/document';
import { replayWitness, type Replay } from './engine/level/replay';
import { Simulation } from './engine/level/simulation';
import type { Proof, ProofOptions } from './engine/solver/proof';
import { proveLevel } from './engine/solver/prove';
import type { SkinDocument, ThemeDocument } from './engine/theme/document';
import { MAP_NAMES } from './engine/theme/paint/painter';
import type { RecipeDocument } from './engine/theme/protocol';
import { builtInLayerTypes } from './hosts/built-in-layers';
import { builtInRegistry } from './hosts/built-in-registry';
import { builtInRulesets } from './hosts/built-in-rulesets';
import { createChecker, type CheckOptions, type CheckResult } from './hosts/node/check';
import { gatherEntries, openEntry } from './hosts/node/gather';
import { builtInRecipes, readRecipe } from './hosts/node/library';
import { readLevel } from './hosts/node/load';
import { readBoard } from './hosts/node/load-board';
import { loadDocument } from './hosts/node/load-document';

export type { Verdict } from './engine/solver/proof';
export type {
  BoardDocument,
  BoardProof,
  BoardReplay,
  BoardWitness,
  CheckOptions,
  CheckResult,
  Finding,
  LevelDocument,
  Problem,
  Proof,
  Replay,
  SkinDocument,
  ThemeDocument,
  Witness,
};

export interface Loaded {
  /** One of these four is set, if the document is valid. */
  level?: LevelDocument;
  board?: BoardDocument;
  theme?: ThemeDocument;
  skin?: SkinDocument;
  /** The themes and skins that it names, if any of them is not built in. `link` and `render` take it. */
  library?: RecipeDocument[];
  problems: Problem[];
}

export interface RenderOptions extends PictureOptions {
  library?: readonly RecipeDocument[];
}

/** The engine trusts what it is given, and a caller's object may never have met the schema. */
function assertValid(what: string, { problems }: { problems: readonly Finding[] }): void {
  const lines = problems.map(({ pointer, cause, fix }) => `\n${pointer || '/'}: ${cause} ${fix}`);
  if (lines.length > 0) throw new TypeError(`The ${what} is not valid:${lines.join('')}`);
}

function valid(level: LevelDocument): LevelDocument {
  assertValid('level', readLevel(formatDocument(level)));
  return level;
}

const isBoard = (document: unknown): document is BoardDocument => kindOf(document) === 'board';

function gameOf(board: BoardDocument): Game {
  assertValid('board', readBoard(formatDocument(board)));
  return setUpGame(board, builtInRulesets);
}

function soundGameOf(board: BoardDocument): Game {
  const game = gameOf(board);
  assertValid('board', { problems: game.findings.filter(({ severity }) => severity === 'error') });
  return game;
}

/** Gives all that the document can name: the caller's `library`, then the built-ins. */
function validAmong(document: LinkedDocument, library: readonly RecipeDocument[]): RecipeDocument[] {
  for (const each of library) assertValid('library', readRecipe(formatDocument(each)));
  const all = [...library, ...builtInRecipes()];
  if (isBoard(document)) soundGameOf(document);
  else if (!isRecipeKind(kindOf(document))) valid(document as LevelDocument);
  else {
    assertValid(kindOf(document)!, readRecipe(formatDocument(document)));
    assertValid(document.kind, { problems: flawsOf(document as RecipeDocument, all, builtInLayerTypes) });
  }
  return all;
}

/** Reads a level, with its pack's physics, a board, a theme or a skin. Rejects if the file cannot be read. */
export async function load(pathOrLink: string): Promise<Loaded> {
  const { document, library, problems } = loadDocument(openEntry(pathOrLink));
  return { ...(document && { [document.kind]: document }), ...(library.length > 0 && { library }), problems };
}

/** What `playproof check --json` gives as its `results`. */
export async function check(
  paths: string | readonly string[],
  options: CheckOptions = {},
): Promise<CheckResult[]> {
  const checkEntry = createChecker(options);
  const results: CheckResult[] = [];
  for (const entry of gatherEntries([paths].flat())) results.push(await checkEntry(entry));
  return results;
}

type SolveOptions = Pick<ProofOptions, 'budget' | 'window'>;

/** The builder's and the solver's verdict on a level. */
export function solve(level: LevelDocument, options?: SolveOptions): Promise<Proof>;
/** The verdict on a board, and for a puzzle, the search's. */
export function solve(board: BoardDocument, options?: Pick<SolveOptions, 'budget'>): Promise<BoardProof>;
export async function solve(
  document: LevelDocument | BoardDocument,
  options: SolveOptions = {},
): Promise<Proof | BoardProof> {
  if (isBoard(document)) return proveBoard(gameOf(document), options.budget);
  return proveLevel(buildLevel(valid(document), builtInRegistry), options);
}

/** Plays a witness, keeping a frame every `every` ticks. */
export function replay(level: LevelDocument, witness: Witness, options?: { every?: number }): Promise<Replay>;
/** Plays a line from the position after the board's moves, keeping a frame every `every` moves. */
export function replay(
  board: BoardDocument,
  witness: Pick<BoardWitness, 'line'>,
  options?: { every?: number },
): Promise<BoardReplay>;
export async function replay(
  document: LevelDocument | BoardDocument,
  witness: Witness | Pick<BoardWitness, 'line'>,
  { every = 1 } = {},
): Promise<Replay | BoardReplay> {
  const source = openSource(formatDocument(witness));
  assertValid('witness', isBoard(document) ? readLine(source) : readWitness(source));
  if (isBoard(document)) return replayBoard(soundGameOf(document), (witness as BoardWitness).line, every);
  return replayWitness(
    new Simulation(buildLevel(valid(document), builtInRegistry)),
    witness as Witness,
    every,
  );
}

/** A link to the player, or to the studio, of the site whose root is `base`. */
export async function link(
  document: LinkedDocument,
  {
    base,
    mode = 'play',
    library = [],
  }: { base: string; mode?: LinkMode; library?: readonly RecipeDocument[] },
): Promise<string> {
  validAmong(document, library);
  return encodeLink(document, base, mode, neededBy(document, library, builtInRecipes()));
}

/** The bytes of the file that `playproof render` writes. */
export async function render(
  document: RecipeDocument,
  { library = [], ...options }: RenderOptions = {},
): Promise<Uint8Array> {
  const { size = DEFAULT_SIZE, map = 'picture', format = 'png' } = options;
  if (!isSize(size)) throw new RangeError(`The size cannot be ${size}. ${SIZE_RULE}`);
  if (!MAP_NAMES.includes(map)) throw new RangeError(`The map must be one of ${MAP_NAMES.join(', ')}.`);
  if (!FORMATS.includes(format)) throw new RangeError(`The format must be ${FORMATS.join(' or ')}.`);
  if (!isRecipeKind(kindOf(document))) throw new TypeError('Only a theme or a skin can be rendered.');
  const picture = await pictureOf(document, validAmong(document, library), options);
  if ('refusal' in picture) throw new TypeError(`${picture.refusal.cause} ${picture.refusal.fix}`);
  return picture.bytes;
}
