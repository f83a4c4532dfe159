// The keys of the board, which are the same in every view.
import { DIRECTIONS, NO_CELL, type HexGrid } from '../../engine/board/grid';
import type { Hex } from '../../engine/board/hex';
import type { BoardInput } from '../../engine/board/protocol';
import type { Point } from '../../engine/maths/geometry';
import { middleOf, neighbourToward, stepCursor } from './cursor';

/** Degrees clockwise from the screen's right. */
const ARROWS: Record<string, number> = { ArrowRight: 0, ArrowDown: 90, ArrowLeft: 180, ArrowUp: 270 };
/** By position: the six keys round S. */
const HERO_KEYS: Record<string, number> = { KeyD: 0, KeyX: 60, KeyZ: 120, KeyA: 180, KeyW: 240, KeyE: 300 };
const STEPS: Record<string, 'first' | 'previous' | 'next' | 'last'> = {
  Home: 'first',
  PageUp: 'previous',
  PageDown: 'next',
  End: 'last',
};

export interface Keyed {
  grid: HexGrid;
  cursor: Hex | undefined;
  /** Where the cursor first shows. */
  start: Hex | undefined;
  /** Set on a large board that has one. */
  hero: Hex | undefined;
  hasSelection: boolean;
  pointOf(cell: Hex): Point | undefined;
  moveCursor(cell: Hex | undefined): void;
  stepHero(to: Hex): void;
  tap(cell: Hex): void;
  send(input: BoardInput): void;
  /** Gives the focus to the field for a typed move. False if there is none. */
  startTyping(): boolean;
}

/** How far the board is turned on screen. Measured, since each view turns in its own way, or not at all. */
function turnAt(cell: Hex, { grid, pointOf }: Keyed): number {
  const direction = DIRECTIONS.findIndex(({ q, r }) => grid.cellAt(cell.q + q, cell.r + r) !== NO_CELL);
  const [from, to] = direction < 0 ? [] : [cell, neighbourToward(cell, direction * 60)].map(pointOf);
  if (!from || !to || (from.x === to.x && from.y === to.y)) return 0;
  return (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI - direction * 60 || 0;
}

function obey({ key, code }: KeyboardEvent, table: Keyed): boolean {
  const { grid, cursor, hero } = table;
  const showCursor = (): void => table.moveCursor(table.start ?? middleOf(grid));
  if (key in ARROWS) {
    if (cursor) table.moveCursor(stepCursor(grid, cursor, ARROWS[key] - turnAt(cursor, table)));
    else showCursor();
  } else if (key === 'Enter' || key === ' ') {
    if (cursor) table.tap(cursor);
    else showCursor();
  } else if (key === 'Escape' && table.hasSelection) table.send({ type: 'cancel' });
  else if (key === 'Escape' && cursor) table.moveCursor(undefined);
  else if (key in STEPS) table.send({ type: 'step', to: STEPS[key] });
  else if (hero && code in HERO_KEYS)
    table.stepHero(neighbourToward(hero, HERO_KEYS[code] - turnAt(hero, table)));
  else if (hero && code === 'KeyS') table.stepHero(hero);
  else return key === '/' && table.startTyping();
  return true;
}

export function pressKey(event: KeyboardEvent, table: Keyed): void {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  const isObeyed = obey(event, table);
  if (isObeyed) event.preventDefault();
  // The letter itself lands in the field, which has the focus by then.
  if (isObeyed || (!table.hero && /^[a-z]$/i.test(event.key) && table.startTyping())) event.stopPropagation();
}
