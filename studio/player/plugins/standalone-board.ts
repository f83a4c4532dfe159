// The script of a board's playable HTML file that has its ruleset's plugin inside.
import { showCarriedBoard } from '../board/carried-board';
import { carried } from '../carried';
import { playSandboxed } from './sandboxed';

playSandboxed(carried.modules, carried.board, ({ board }, signal) => showCarriedBoard(board, signal));
