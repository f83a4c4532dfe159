// What is wrong with a grid, under any ruleset.
import { listChoices } from '../document/fault';
import { quote } from '../document/problem';
import { error, type Finding } from '../finding';
import type { Ruleset } from '../registry/ruleset';
import type { HexGrid } from './grid';
import type { RowFault } from './rows';

const MOST_TOLD = 20;

const rowFinding = ({ row, type, text }: RowFault): Finding =>
  type === 'too-large'
    ? error(
        'limit/board-size',
        `/grid/${row}`,
        'The board is past the limit of 1,000 × 1,000 cells.',
        'Make it smaller.',
      )
    : error(
        'board/bad-row',
        `/grid/${row}`,
        `Row ${row + 1} has ${quote(text)}, which is not a cell.`,
        'Write a letter, with its die from 1 to 6 if it has one, or "." for no cell. "*12" after either repeats it.',
      );

/** The first in each row. */
function cellFindings(grid: HexGrid, { terrains, hasDice = false, title }: Ruleset): Finding[] {
  const findings: Finding[] = [];
  const isKnown = Array.from({ length: 128 }, (_, code) =>
    Object.hasOwn(terrains, String.fromCharCode(code)),
  );
  const { terrains: codes, dice } = grid.data;
  for (let cell = 0; cell < codes.length && findings.length < MOST_TOLD; cell++) {
    if (codes[cell] === 0 || (isKnown[codes[cell]] && dice[cell] > 0 === hasDice)) continue;
    const [{ r }, name, letter] = [grid.hexOf(cell), grid.nameOf(cell), grid.terrainOf(cell)];
    const [cause, fix] = !isKnown[codes[cell]]
      ? [`is "${letter}", which is not a terrain of ${title}`, `Use ${listChoices(Object.keys(terrains))}.`]
      : hasDice
        ? ['has no die number', `Write one from 1 to 6 after its letter, as in "${letter}4".`]
        : [`has a die number, and ${title} uses none`, `Write "${letter}" alone.`];
    findings.push(error('board/bad-cell', `/grid/${r}`, `The cell ${name} ${cause}.`, fix));
    cell = (r + 1) * grid.width - 1;
  }
  return findings;
}

function cutOffFindings(grid: HexGrid): Finding[] {
  const [main, ...islands] = grid.groups(() => 1).sort((a, b) => b.length - a.length);
  if (!main)
    return [
      error(
        'board/no-cells',
        '/grid',
        'The board has no cells.',
        'Add some, or remove "grid" for the standard board.',
      ),
    ];
  return islands.slice(0, MOST_TOLD).map((cells) => {
    const name = grid.nameOf(cells[0]);
    const subject = cells.length === 1 ? `The cell ${name} is` : `${cells.length} cells, from ${name}, are`;
    return error(
      'board/cut-off',
      `/grid/${grid.hexOf(cells[0]).r}`,
      `${subject} cut off from the rest of the board.`,
      'Join them up, or remove what is cut off.',
    );
  });
}

export const gridFindings = (grid: HexGrid, faults: readonly RowFault[], ruleset: Ruleset): Finding[] =>
  faults.length > 0
    ? faults.slice(0, MOST_TOLD).map(rowFinding)
    : [...cellFindings(grid, ruleset), ...cutOffFindings(grid)];
