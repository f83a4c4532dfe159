import type { ReactNode } from 'react';
import { hexCentre } from '../../../engine/board/hex';
import { readRows } from '../../../engine/board/rows';
import { valueAt } from '../../../engine/document/pointer';
import { useStudio } from '../../store';
import { jsonIn } from '../../store/syntax';

/** Stands for a grid that only the ruleset knows, or that is too large to draw cell by cell. */
const ANY_GRID = ['..ooo', '.oooo', 'ooooo', 'oooo', 'ooo'];
const MOST_CELLS = 5000;

function centresOf(rows: readonly string[]): { x: number; y: number }[] {
  const { width, terrains } = readRows(rows).cells;
  if (terrains.length > MOST_CELLS || !terrains.some(Boolean)) return centresOf(ANY_GRID);
  return [...terrains].flatMap((terrain, at) =>
    terrain ? hexCentre({ q: at % width, r: Math.floor(at / width) }) : [],
  );
}

/** The cells of a board whose ruleset is missing. */
export function BareBoard(): ReactNode {
  const grid = valueAt(jsonIn(useStudio((studio) => studio.text)), '/grid');
  const centres = centresOf(Array.isArray(grid) ? grid.map(String) : []);
  const [xs, ys] = [centres.map(({ x }) => x), centres.map(({ y }) => y)];
  const [left, top] = [Math.min(...xs) - 1, Math.min(...ys) - 1];
  const box = [left, top, Math.max(...xs) + 1 - left, Math.max(...ys) + 1 - top];
  return (
    <svg className="bare-board" viewBox={box.join(' ')} aria-hidden>
      {centres.map(({ x, y }, index) => (
        <circle key={index} cx={x} cy={y} r={0.43} />
      ))}
    </svg>
  );
}
