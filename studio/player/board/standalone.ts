// The script of a board's playable HTML file. The rules run on the page, and the theme comes painted.
import { createBoardRuntime } from '../../engine/board/local-runtime';
import { breathe } from '../../hosts/browser/breathe';
import { builtInRulesets } from '../../hosts/built-in-rulesets';
import { TABLE_PARTS } from '../../views/table';
import { unpackDressing } from '../../views/table/packed-dressing';
import { showBoard } from './page';

const data = JSON.parse(document.getElementById('playproof-level')?.textContent || '{}');
const { board, studioUrl, library = [], dressing } = data;

void showBoard(board, {
  runtime: createBoardRuntime(builtInRulesets, breathe),
  studioUrl: /^https?:\/\//.test(studioUrl) ? studioUrl : undefined,
  library,
  // Files share no origin, so no other window could follow this one.
  parts: TABLE_PARTS.filter((part) => part !== 'projector'),
}).then(async (shown) => dressing && shown?.table.dress(await unpackDressing(dressing)));
