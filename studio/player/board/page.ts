import type { BoardDocument } from '../../engine/board/document';
import type { BoardRuntime } from '../../engine/board/protocol';
import { readPreference, writePreference } from '../../hosts/browser/preferences';
import { element } from '../../views/play/element';
import { icon } from '../../views/play/icons';
import { mountTable, TABLE_PARTS, type Table, type TableOptions } from '../../views/table';
import { createHeading, nameOf } from '../heading';
import { mainOf, openRoot, type Mount } from '../mount';
import { showRefusal } from '../refusal';
import { remixLink, type Origin } from '../remix';
import { strings } from '../strings';
import { admitBoard } from './admit';
import './board.css';

const PHONE = '(pointer: coarse) and ((max-width: 480px) or (max-height: 480px))';

/** `isWon` is true of a solved puzzle, and of a game that was played to its end. */
export interface BoardOutcome {
  type: 'gameOver';
  isWon: boolean;
  summary: string;
}

export interface BoardPageOptions extends Origin, Mount, Pick<TableOptions, 'load3d' | 'parts'> {
  runtime: BoardRuntime;
  onOutcome?(outcome: BoardOutcome): void;
  /** Stops the game. */
  signal?: AbortSignal;
}

/** Fills the page, or `into`, with a board to play, or with why it cannot be. */
export async function showBoard(
  value: unknown,
  { studioUrl, library, addresses, signal, onOutcome, ...options }: BoardPageOptions,
): Promise<{ table: Table; board: BoardDocument } | undefined> {
  const admitted = await admitBoard(value, options.runtime);
  if (signal?.aborted) return undefined;
  if ('refusal' in admitted) return void showRefusal(admitted.refusal, studioUrl, options);
  const { board } = admitted;

  const href = remixLink(board, { studioUrl, library, addresses });
  const remix = !!href && element('a', { class: 'button', href }, icon('remix'), strings.remix);
  const settings = element('div', { class: 'settings' }, remix);
  const stage = mainOf(options, 'stage');
  openRoot(options, nameOf(board, options.language)).append(createHeading(board, settings, options), stage);
  // A projector follows a page, which may have many boxes. A phone has no second window.
  const mayProject = !options.into && !matchMedia(PHONE).matches;
  const table = mountTable(stage, {
    ...options,
    isBroadcast: mayProject,
    parts: (options.parts ?? TABLE_PARTS).filter((part) => mayProject || part !== 'projector'),
    preferences: { read: readPreference, write: writePreference },
  });
  signal?.addEventListener('abort', table.dispose);
  table.on('gameOver', ({ summary }) => {
    const isWon = table.status.update?.puzzle?.result !== 'failed';
    if (isWon && options.next) settings.prepend(options.next);
    onOutcome?.({ type: 'gameOver', isWon, summary });
  });
  options.onShown?.({ document: board, table });
  void table.open(board);
  if (!options.waitsForFocus) table.focus();
  // For scripts on the page, as the events are.
  Object.assign(table.element, { table });
  return { table, board };
}
