// The entry `playproof/player`, and the built site's play/element.js. Importing it defines <playproof-player>.
import { PlayproofPlayer } from './player-element';

export type { PlayerEvent, PlayerEventMap } from './events';
export { themeCanvas, type ThemeOptions } from './theme-canvas';
export { themeMaterial, type Three } from './theme-material';
export { PlayproofPlayer };

declare global {
  interface HTMLElementTagNameMap {
    'playproof-player': PlayproofPlayer;
  }
}

// A server has no elements, and a page may have two copies of this script.
if (globalThis.customElements && !customElements.get('playproof-player'))
  customElements.define('playproof-player', PlayproofPlayer);
