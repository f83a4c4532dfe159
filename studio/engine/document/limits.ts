import { LARGEST_SIDE } from '../board/rows';
import { error, type Finding } from '../finding';
import { isObject, toPointer } from './pointer';

const MB = 1024 * 1024;

export const LIMITS = {
  documentBytes: 5 * MB,
  linkBytes: MB,
  nesting: 64,
  /** Steps and extras together. */
  blocks: 2000,
  layers: 256,
  /** In all the layers of a theme. */
  shapes: 500_000,
  /** The side of a texture, or of an embedded image. */
  texturePx: 4096,
  witnessTicks: 1_000_000,
  /** In a board's `moves`, or a witness's `line`. */
  moves: 10_000,
  /** In an APGN file. */
  games: 20_000,
  /** Reported for one file. */
  problems: 5000,
} as const;

export const tooLarge = (): Finding =>
  error(
    'limit/document-size',
    '',
    'The document is larger than the limit of 5 MB.',
    'Split it, or remove what does not belong in it.',
  );

export const tooLargeForLink = (): Finding =>
  error(
    'limit/link-size',
    '',
    'The document is larger than the limit of a link, 1 MB once inflated.',
    'Send it as a file.',
  );

export const tooDeep = (pointer: string): Finding =>
  error(
    'limit/nesting',
    pointer,
    `The nesting is deeper than the limit of ${LIMITS.nesting} levels.`,
    'Look for brackets that are opened and never closed.',
  );

export const tooManyBlocks = (pointer: string): Finding =>
  error(
    'limit/blocks',
    pointer,
    'The level is past the limit of 2,000 steps and extras.',
    'Split it into several levels.',
  );

export const tooManyLayers = (pointer: string): Finding =>
  error(
    'limit/layers',
    pointer,
    'The list is past the limit of 256 layers.',
    'Remove some, or raise the "count" of a few.',
  );

export const tooManyTicks = (pointer: string): Finding =>
  error(
    'limit/witness-ticks',
    pointer,
    'The run is longer than the limit of 1,000,000 ticks.',
    'Shorten it: a second is 120 ticks.',
  );

export const tooManyMoves = (pointer: string): Finding =>
  error('limit/moves', pointer, 'The game is longer than the limit of 10,000 moves.', 'Shorten it.');

export const tooManyGames = (): Finding =>
  error('limit/games', '', 'The file is past the limit of 20,000 games.', 'Split it before this game.');

const tooManyRows = (pointer: string): Finding =>
  error(
    'limit/board-size',
    pointer,
    'The board is past the limit of 1,000 × 1,000 cells.',
    'Make it smaller.',
  );

export const tooManyProblems = (): Finding =>
  error(
    'limit/problems',
    '',
    'There are more problems than the limit of 5,000 for one file.',
    'Mend those that are listed, and check again.',
  );

/** Whether the items of the list at this path count toward `LIMITS.blocks`. */
export const holdsBlocks = (path: readonly (string | number)[]): boolean =>
  path.length === 1
    ? path[0] === 'steps' || path[0] === 'extras'
    : path.length === 3 && path[0] === 'segments' && path[2] === 'steps';

const holdsLayers = (path: readonly (string | number)[]): boolean =>
  path.at(-1) === 'layers' && (path.length === 1 || (path.length === 2 && typeof path[0] === 'string'));

/** Why the list at this path, which has `count` items, cannot take another, if it cannot. */
export function refuseItem(path: readonly (string | number)[], count: number): Finding | undefined {
  if (count === LIMITS.layers && holdsLayers(path)) return tooManyLayers(toPointer(path));
  if (path.length !== 1) return undefined;
  if (count === LARGEST_SIDE && path[0] === 'grid') return tooManyRows('/grid');
  const holdsMoves = path[0] === 'moves' || path[0] === 'line';
  return count === LIMITS.moves && holdsMoves ? tooManyMoves(toPointer(path)) : undefined;
}

const nestsDeeper = (value: unknown, levels: number): boolean =>
  typeof value === 'object' &&
  value !== null &&
  (levels === 0 || Object.values(value).some((item) => nestsDeeper(item, levels - 1)));

/** The limit that a value is past, for one that did not come through the parser. */
export function pastLimit(value: unknown): Finding | undefined {
  if (nestsDeeper(value, LIMITS.nesting)) return tooDeep('');
  if (!isObject(value)) return undefined;
  const segments = Array.isArray(value.segments) ? value.segments.filter(isObject) : [];
  const lists = [value.steps, value.extras, ...segments.map((segment) => segment.steps)];
  const blocks = lists.reduce((sum: number, list) => sum + (Array.isArray(list) ? list.length : 0), 0);
  return blocks > LIMITS.blocks ? tooManyBlocks('') : undefined;
}
