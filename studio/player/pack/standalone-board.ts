// The script of the HTML file of a pack that has boards.
import { showPack } from '.';
import { boardGame } from './board-game';
import { levelGame } from './level-game';

showPack(({ document }) => (document.kind === 'board' ? boardGame : levelGame));
