import { sandboxedGame } from '../pack/sandboxed-game';
import { offer } from './parts';

offer({ game: sandboxedGame });
