import { sandboxedGame } from '../plugins/pack-game';
import { offer } from './parts';

offer({ game: sandboxedGame });
