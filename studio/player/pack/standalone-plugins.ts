// The script of the HTML file of a pack that has plugins inside.
import { showPack } from '.';
import { boardGame } from './board-game';
import { levelGame } from './level-game';
import { sandboxedGame } from './sandboxed-game';

showPack(({ document, modules }) =>
  modules.length > 0 ? sandboxedGame : document.kind === 'board' ? boardGame : levelGame,
);
