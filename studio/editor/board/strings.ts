// What the board editor says, in English.
import type { BoardDocument } from '../../engine/board/document';
import type { RulesetInfo } from '../../engine/registry/ruleset';
import { counted } from '../../engine/wording';
import { translated } from '../../views/language';

export const strings = translated('editor/board', {
  purpose: ({ goal, moves }: BoardDocument, { turnNoun }: RulesetInfo): string => {
    if (goal) return `${goal.within}-${turnNoun} puzzle`;
    return moves?.length ? counted(moves.length, 'move') : 'free play';
  },
  newBoard: 'New board',
  imported: (count: number, file: string) => `Opened ${counted(count, 'game')} from “${file}”.`,
  tooManyGames: (most: number, count: number) =>
    `It holds ${count.toLocaleString('en')} games, and the studio opens ${most} at a time. “playproof import” converts them all.`,
  leftOut: (game: string) => `The ${game} was left out.`,
  empty: 'Your board will appear here',

  canvas: 'Board. The arrow keys move the brush, Enter paints, and Shift with an arrow paints on the way.',
  tools: 'Brushes',
  groups: { view: 'View', cells: 'Cells', dice: 'Dice', pieces: 'Pieces' },
  allOf: (group: string) => `All ${group.toLowerCase()}`,
  pan: 'Move the view',
  erase: 'Erase cells',
  lift: 'Remove pieces',
  die: (number: number) => `Die ${number}`,
  size: 'Brush size',
  sizeName: (cells: number) => counted(cells, 'cell'),
  symmetry: 'Symmetry',
  symmetries: {
    none: 'No symmetry',
    mirror: 'Mirror left–right',
    flip: 'Mirror top–bottom',
    mirrors: 'Mirror both ways',
    half: 'Turn 2-fold',
    third: 'Turn 3-fold',
    sixth: 'Turn 6-fold',
  },
  swap: 'Swap sides',
  coordinates: 'Show coordinates',
  fit: 'Show the whole board',
  noCell: 'No cell',
  hints: { erase: 'Right button erases', pan: 'drag the view', size: 'size', move: 'move', paint: 'paint' },
  limit: 'A board is at most 1,000 × 1,000 cells, so it grew no further.',
  beforeMoves: (count: number) => `This is the start, before its ${counted(count, 'move')}.`,
  paint: 'Back to painting',
  paintIn2d: 'Paint in 2D',
  makePuzzle: 'Make a puzzle from here',
  puzzleName: (name: string) => `${name} puzzle`,
  madePuzzle: (name: string) => `Made “${name}” from that position.`,
  madePuzzleHelp: 'Set its goal in the inspector, and the verdict follows.',

  solution: 'Solution',
  firstMoves: 'First moves',
  working: (count: number, all: number) => `${count} of ${all} ${count === 1 ? 'works' : 'work'}`,
  worksIn: (turns: number, noun: string) => `works in ${counted(turns, noun)}`,
  refutedBy: (reply: string) => `refuted by ${reply}`,
  fails: 'falls short',
  more: (count: number) => `And ${count.toLocaleString('en')} more, which fall short.`,
  searching: 'Searching…',
  noLines: 'The lines appear once the search has an answer.',
  freePlay: 'Free play',
  addGoal: 'Set a goal',
  regions: (count: number) => counted(count, 'region'),
  region: (terrain: string, cells: number) => `${terrain} × ${cells}`,
  points: (points: number) => counted(points, 'point'),
  replay: (count: number) => `Replay ${counted(count, 'move')}`,
  dropMoves: 'Remove them',

  goal: 'Goal',
  look: 'Look',
  themesSkin: 'The theme’s',
  rulesetChanged: 'The board starts afresh under its new ruleset.',
  rulesetChangedWhy: 'Cells, pieces, settings, moves and goals belong to one ruleset.',
  foreignHelp: 'Its ruleset or version is unknown here, so it is left as it is.',
  needsPlugin: 'Needs a plugin',
  foreign: 'Not a board that this studio reads',
});
