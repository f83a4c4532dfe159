// The `playproof` entry, for Node. All that it exports is kept for ever, so it exports little.
import type { BoardReplay } from './cli/board-report';
import { DEFAULT_SIZE, FORMATS, isSize, SIZE_RULE, type PictureOptions } from './cli/picture';
import { runOnObject, withPlugins } from './cli/script-plugins';
import type { BoardDocument, BoardWitness } from './engine/board/document';
import type { BoardProof } from './engine/board/search/prove';
import { isRecipeKind, kindOf } from './engine/document/header';
import { encodeLink, type LinkedDocument, type LinkMode } from './engine/document/link';
import { neededBy } from './engine/document/needs';
import type { Problem } from './engine/document/problem';
import type { Finding } from './engine/finding';
import type { LevelDocument, Witness } from './engine/level/document';
import type { Replay } from './engine/level/replay';
import { faultFinding } from './engine/plugin/blame';
import { faultIn } from './engine/plugin/fault';
import type { Proof, ProofOptions } from './engine/solver/proof';
import type { SkinDocument, ThemeDocument } from './engine/theme/document';
import { MAP_NAMES } from './engine/theme/paint/painter';
import type { RecipeDocument } from './engine/theme/protocol';
import type { CheckOptions, CheckResult } from './hosts/node/check';
import { createChecker } from './hosts/node/checker';
import { gatherEntries, openEntry } from './hosts/node/gather';
import { builtInRecipes } from './hosts/node/library';
import { loadJob } from './hosts/node/load-document';
import { runOnEntry } from './hosts/node/plugins/run-on-entry';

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

export interface PluginOptions {
  /** Files, folders or installed packages, from the working folder. They run in a child process, which is no sandbox. */
  plugins?: readonly string[];
}

export interface PackOptions extends PluginOptions {
  /** Runs the plugins that a pack lists. Without it, only those that the user has agreed to on a terminal run. */
  trust?: boolean;
}

export interface RenderOptions extends PictureOptions, PluginOptions {
  library?: readonly RecipeDocument[];
}

/** Reads a level, with its pack's physics, a board, a theme or a skin. Rejects if the file cannot be read. */
export async function load(pathOrLink: string, options: PackOptions = {}): Promise<Loaded> {
  const { document, library, problems } = await withPlugins(options, (session) =>
    runOnEntry(session, loadJob, openEntry(pathOrLink)),
  );
  return { ...(document && { [document.kind]: document }), ...(library.length > 0 && { library }), problems };
}

/** What `playproof check --json` gives as its `results`. */
export async function check(
  paths: string | readonly string[],
  options: CheckOptions & PackOptions = {},
): Promise<CheckResult[]> {
  return withPlugins(options, async (session) => {
    const checkEntry = createChecker(session, options);
    const results: CheckResult[] = [];
    for (const entry of gatherEntries([paths].flat())) results.push(await checkEntry(entry));
    return results;
  });
}

type SolveOptions = Pick<ProofOptions, 'budget' | 'window'> & PluginOptions;

/** The builder's and the solver's verdict on a level. */
export function solve(level: LevelDocument, options?: SolveOptions): Promise<Proof>;
/** The verdict on a board, and for a puzzle, the search's. */
export function solve(
  board: BoardDocument,
  options?: Pick<SolveOptions, 'budget' | 'plugins'>,
): Promise<BoardProof>;
export async function solve(
  document: LevelDocument | BoardDocument,
  { plugins, ...options }: SolveOptions = {},
): Promise<Proof | BoardProof> {
  try {
    return await runOnObject({ plugins }, 'solve', document, options);
  } catch (failure) {
    const fault = faultIn(failure);
    if (!fault) throw failure;
    const findings = [faultFinding(fault, document)];
    const proof: BoardProof = { verdict: 'undecided', findings, witness: null, steps: 0 };
    return document.kind === 'board' ? proof : { ...proof, witness: null, attempt: null };
  }
}

/** Plays a witness, keeping a frame every `every` ticks. */
export function replay(
  level: LevelDocument,
  witness: Witness,
  options?: { every?: number } & PluginOptions,
): Promise<Replay>;
/** Plays a line from the position after the board's moves, keeping a frame every `every` moves. */
export function replay(
  board: BoardDocument,
  witness: Pick<BoardWitness, 'line'>,
  options?: { every?: number } & PluginOptions,
): Promise<BoardReplay>;
export async function replay(
  document: LevelDocument | BoardDocument,
  witness: Witness | Pick<BoardWitness, 'line'>,
  { every = 1, plugins }: { every?: number } & PluginOptions = {},
): Promise<Replay | BoardReplay> {
  return runOnObject({ plugins }, 'replay', document, witness, every);
}

/** A link to the player, or to the studio, of the site whose root is `base`. */
export async function link(
  document: LinkedDocument,
  {
    base,
    mode = 'play',
    library = [],
    plugins,
  }: { base: string; mode?: LinkMode; library?: readonly RecipeDocument[] } & PluginOptions,
): Promise<string> {
  await runOnObject({ plugins, library }, 'validate', document, library);
  return encodeLink(document, base, mode, neededBy(document, library, builtInRecipes()));
}

/** The bytes of the file that `playproof render` writes. */
export async function render(
  document: RecipeDocument,
  { library = [], plugins, ...options }: RenderOptions = {},
): Promise<Uint8Array> {
  const { size = DEFAULT_SIZE, map = 'picture', format = 'png' } = options;
  if (!isSize(size)) throw new RangeError(`The size cannot be ${size}. ${SIZE_RULE}`);
  if (!MAP_NAMES.includes(map)) throw new RangeError(`The map must be one of ${MAP_NAMES.join(', ')}.`);
  if (!FORMATS.includes(format)) throw new RangeError(`The format must be ${FORMATS.join(' or ')}.`);
  if (!isRecipeKind(kindOf(document))) throw new TypeError('Only a theme or a skin can be rendered.');
  return runOnObject({ plugins, library }, 'paint', document, library, options);
}
