// The script of the HTML file of a pack that has plugins inside.
import { showPack } from '../pack';
import { boardGame } from '../pack/board-game';
import { levelGame } from '../pack/level-game';
import { sandboxedGame } from './pack-game';

showPack(({ document, modules }) =>
  modules.length > 0 ? sandboxedGame : document.kind === 'board' ? boardGame : levelGame,
);
