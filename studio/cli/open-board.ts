import type { Game } from '../engine/board/game';
import type { Problem } from '../engine/document/problem';
import { hasError } from '../engine/finding';
import type { Entry } from '../hosts/node/gather';
import type { Kit } from '../hosts/node/kit';
import { loadBoard } from '../hosts/node/load-board';

/** These reject a board, and still leave its position just as it is written. */
const PLAYABLE = ['board/cut-off', 'board/unfillable', 'board/unreachable', 'board/too-few'];

/** For a command that gives no verdict. */
export function openBoard(kit: Kit, entry: Entry): { game?: Game; problems: Problem[] } {
  const { game, problems } = loadBoard(kit, entry);
  return hasError(problems.filter(({ code }) => !PLAYABLE.includes(code)))
    ? { problems }
    : { game, problems };
}
