import { boardGame } from '../pack/board-game';
import { offer } from './parts';

offer({ game: boardGame });
