// The script of a board's playable HTML file. The rules run on the page.
import { createBoardRuntime } from '../../engine/board/local-runtime';
import { breathe } from '../../hosts/browser/breathe';
import { builtInRulesets } from '../../hosts/built-in-rulesets';
import { showCarriedBoard } from './carried-board';

void showCarriedBoard(createBoardRuntime(builtInRulesets, breathe));
