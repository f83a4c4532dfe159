import type { Game } from '../engine/board/game';
import { hasError } from '../engine/finding';
import type { Entry } from '../hosts/node/gather';
import { loadBoard } from '../hosts/node/load-board';
import { printProblems, refuse } from './report';
import type { Terminal } from './terminal';

/** These reject a board, and still leave its position just as it is written. */
const PLAYABLE = ['board/cut-off', 'board/unfillable', 'board/unreachable', 'board/too-few'];

/** For a command that gives no verdict. */
export function openBoard(terminal: Terminal, entry: Entry, json?: boolean): Game | undefined {
  const { file, source } = entry;
  const { game, problems } = loadBoard(entry);
  if (!game || hasError(problems.filter(({ code }) => !PLAYABLE.includes(code))))
    return void refuse(terminal, json, file, source.text, problems);
  printProblems(terminal.err, file, source.text, problems);
  return game;
}
