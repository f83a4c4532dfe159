// The script of the HTML file of a pack of levels.
import { showPack } from '.';
import { levelGame } from './level-game';

showPack(() => levelGame);
