import { NO_CELL, type Finding, type HexGrid } from 'playproof/plugin';
import { ART } from './art';
import { changed, emptyCrowd, type Pawn } from './crowd';
import { canStand, KIND_NAMES, KINDS, TERRAINS, walkableFrom, type Kind } from './land';
import type { WanderState } from './state';

export type Position = { hero?: string; gathered: number; steps: number } & {
  [Key in Kind]?: readonly string[];
};

/** Of each code. A flooded island could otherwise give thousands. */
const MOST_TOLD = 20;

export const groundName = (grid: HexGrid, cell: number): string =>
  ART[TERRAINS[grid.terrainOf(cell) as keyof typeof TERRAINS]]?.title.toLowerCase() ?? 'unknown ground';

export function startOf(
  grid: HexGrid,
  position: Position,
  gather: number | undefined,
  report: (finding: Finding) => void,
): { start: WanderState; flock: number } {
  const told = new Map<string, number>();
  const tell = (code: string, pointer: string, cause: string, fix: string, isError = true): void => {
    told.set(code, (told.get(code) ?? 0) + 1);
    if (told.get(code)! <= MOST_TOLD)
      report({ code, severity: isError ? 'error' : 'warning', pointer, cause, fix });
  };

  const taken = new Map<number, string>();
  /** `NO_CELL` if it cannot stand there. */
  function place(who: Kind | 'hero', name: string, pointer: string): number {
    const cell = grid.cellNamed(name);
    const title = ART[who === 'hero' ? who : KINDS[who]].title.toLowerCase();
    if (cell === NO_CELL)
      tell(
        'board/unknown-cell',
        pointer,
        `The board has no cell ${JSON.stringify(name)}.`,
        'Give the row\'s letters, from "a" at the bottom, and the diagonal\'s number, as in "e5".',
      );
    else if (taken.has(cell))
      tell(
        'board/overlap',
        pointer,
        `The cell ${name} already holds a ${taken.get(cell)}.`,
        'Remove one of the two, or move it.',
      );
    else if (!canStand(grid, who, cell))
      tell(
        'board/bad-ground',
        pointer,
        `A ${title} cannot be on the ${groundName(grid, cell)} at ${name}.`,
        `Move it to ${who === 'boats' ? 'water' : 'ground that can be walked'}, or repaint the cell.`,
      );
    else {
      taken.set(cell, title);
      return cell;
    }
    return NO_CELL;
  }

  const hero =
    position.hero === undefined ? middleOf(grid, position) : place('hero', position.hero, '/position/hero');
  if (position.hero === undefined && hero === NO_CELL)
    tell('board/bad-position', '/grid', 'There is no free ground for the shepherd.', 'Paint some grass.');

  const walkable = hero === NO_CELL ? undefined : walkableFrom(grid, hero);
  const pawns: Pawn[] = [];
  let [sheep, inReach] = [position.gathered, position.gathered];
  for (const kind of KIND_NAMES)
    position[kind]?.forEach((name, index) => {
      const pointer = `/position/${kind}/${index}`;
      const cell = place(kind, name, pointer);
      if (cell === NO_CELL) return;
      pawns.push({ id: pawns.length + 1, kind, ...grid.hexOf(cell), name: grid.nameOf(cell) });
      if (kind !== 'sheep') return;
      sheep++;
      if (walkable?.[cell] !== 0) inReach++;
      else
        tell(
          'board/unreachable',
          pointer,
          `The shepherd can never reach the sheep at ${name}.`,
          'Join its land up with a path or a bridge, or move it.',
          gather === undefined,
        );
    });
  if (gather !== undefined && inReach < gather)
    tell(
      'board/too-few',
      '/settings/gather',
      `The game asks for ${gather} sheep, and ${inReach} can be gathered.`,
      'Lower it, or add sheep where the shepherd can walk.',
    );

  const { gathered, steps } = position;
  const crowd = changed(emptyCrowd(grid.width, grid.height), [], pawns);
  return {
    start: { hero: hero === NO_CELL ? undefined : grid.hexOf(hero), crowd, gathered, steps },
    flock: gather ?? sheep,
  };
}

/** The free ground nearest to the middle of the board. */
function middleOf(grid: HexGrid, position: Position): number {
  const taken = new Set(
    KIND_NAMES.flatMap((kind) => position[kind] ?? []).map((name) => grid.cellNamed(name)),
  );
  let [best, least] = [NO_CELL, Infinity];
  for (const cell of grid.cells()) {
    const q = (cell % grid.width) - (grid.width - 1) / 2;
    const r = Math.floor(cell / grid.width) - (grid.height - 1) / 2;
    const distance = q * q + q * r + r * r;
    if (distance < least && canStand(grid, 'hero', cell) && !taken.has(cell))
      [best, least] = [cell, distance];
  }
  return best;
}
