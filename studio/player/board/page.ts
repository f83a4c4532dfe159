import type { BoardDocument } from '../../engine/board/document';
import type { BoardRuntime } from '../../engine/board/protocol';
import { readPreference, writePreference } from '../../hosts/browser/preferences';
import { element } from '../../views/play/element';
import { icon } from '../../views/play/icons';
import { mountTable, type Table, type TableOptions } from '../../views/table';
import { createHeading, pageTitle } from '../heading';
import { showRefusal } from '../refusal';
import { remixLink, type Origin } from '../remix';
import { strings } from '../strings';
import { admitBoard } from './admit';
import '../player.css';

export interface BoardPageOptions extends Origin, Pick<TableOptions, 'load3d' | 'parts'> {
  runtime: BoardRuntime;
  /** Takes the page down. */
  signal?: AbortSignal;
}

/** Fills the page with a board to play, or with why it cannot be. */
export async function showBoard(
  value: unknown,
  { studioUrl, library, addresses, signal, ...options }: BoardPageOptions,
): Promise<{ table: Table; board: BoardDocument } | undefined> {
  const admitted = await admitBoard(value, options.runtime);
  if (signal?.aborted) return undefined;
  if ('refusal' in admitted) return void showRefusal(admitted.refusal, studioUrl);
  const { board } = admitted;

  const href = remixLink(board, { studioUrl, library, addresses });
  const remix = !!href && element('a', { class: 'button', href }, icon('remix'), strings.remix);
  const stage = element('main', { class: 'stage' });
  document.title = pageTitle(board);
  document.body.replaceChildren(createHeading(board, element('div', { class: 'settings' }, remix)), stage);
  const table = mountTable(stage, {
    ...options,
    preferences: { read: readPreference, write: writePreference },
  });
  signal?.addEventListener('abort', table.dispose);
  void table.open(board);
  table.focus();
  // For scripts on the page, as the events are.
  Object.assign(table.element, { table });
  return { table, board };
}
