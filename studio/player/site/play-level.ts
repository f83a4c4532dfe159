import { generateLevel } from '../../hosts/generator';
import { levelGame } from '../pack/level-game';
import { offer } from './parts';

offer({ game: levelGame, generateLevel });
