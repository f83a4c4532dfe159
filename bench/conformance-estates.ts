// Holds the estates ruleset to a reference estate: its regions, and scores that were worked out from the rules.
import { REFERENCE_ESTATE } from '../plugins/rulesets/estates/reference-estate';
import type { BoardInspection } from '../studio/cli/board-report';
import { expectSame, playproof, saved, Section } from './conformance-section';

const REGION_SIZES = {
  pasture: '5,1',
  town: '5,3,3,1',
  crag: '3,1',
  cloister: '3,3',
  mountain: '3',
  river: '3,3',
};

interface Worked {
  name: string;
  players?: number;
  phase?: string;
  /** Tiles by cell, on the first player's estate. */
  placed?: Record<string, string>;
  holds: { store?: string[]; goods?: number[] };
  dice: number[];
  moves: string[];
  points: number;
}

const HERD = { placed: { e3: 'oxen-3' }, holds: { store: ['oxen-4', 'oxen-4'] }, dice: [5, 1] };

const WORKED: Worked[] = [
  { name: 'four oxen join three', ...HERD, moves: ['place oxen-4 on e2 with 5'], points: 7 },
  {
    name: 'and then four more',
    ...HERD,
    moves: ['place oxen-4 on e2 with 5', 'place oxen-4 on f4 with 1'],
    points: 7 + 11,
  },
  {
    name: 'five cells in phase C',
    phase: 'C',
    placed: { c5: 'granary', b4: 'chapel', b5: 'fair', a4: 'sawmill' },
    holds: { store: ['inn'] },
    dice: [3, 3],
    moves: ['place inn on c4 with 3'],
    points: 21,
  },
  ...[2, 3, 4].flatMap((players): Worked[] => [
    {
      name: `three goods sold among ${players}`,
      players,
      holds: { goods: [3, 3, 3] },
      dice: [3, 3],
      moves: ['sell wine with 3'],
      points: 3 * players,
    },
    {
      name: `the first to fill a colour among ${players}`,
      players,
      placed: { b2: 'mine', a1: 'mine' },
      holds: { store: ['mine'] },
      dice: [4, 4],
      moves: ['place mine on c3 with 4'],
      points: 6 + 10 + [5, 6, 7][players - 2],
    },
  ]),
];

const inspect = (parts: object): Promise<BoardInspection> =>
  playproof(
    'inspect',
    saved('estate.json', {
      kind: 'board',
      version: 1,
      id: 'reference',
      ruleset: 'estates',
      grid: REFERENCE_ESTATE,
      ...parts,
    }),
  );

export async function checkEstates(): Promise<Section> {
  const section = new Section('estates');
  const { regions } = await inspect({});
  await section.test('regions', () => expectSame('their count', regions.length, 13));
  for (const [name, sizes] of Object.entries(REGION_SIZES))
    await section.test(`${name} regions`, () => {
      const ours = regions.filter(({ terrain }) => terrain === name).map(({ cells }) => cells.length);
      expectSame('the list of their sizes', ours.sort((a, b) => b - a).join(), sizes);
    });
  for (const { name, players = 2, phase, placed = {}, holds, dice, moves, points } of WORKED)
    await section.test(name, async () => {
      const own = Object.entries(placed).map(([cell, tile]) => ({ cell, tile, player: 1 }));
      const { position } = await inspect({
        settings: { players },
        position: { phase, dice, players: [holds], placed: [{ cell: 'd4', tile: 'castle' }, ...own] },
        moves,
      });
      expectSame('the score', (position.players as { score?: number }[])[0].score, points);
    });
  return section;
}
