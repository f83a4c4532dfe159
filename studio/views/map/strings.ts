import { translated } from '../language';

export const STRINGS = translated('views/map', {
  map: 'Map. Arrow keys pan, + and − zoom, and 0 shows it all.',
  controls: 'Map',
  nearer: 'Zoom in (+)',
  further: 'Zoom out (−)',
  fit: 'Show the whole map (0)',
  find: 'Back to your piece',
});
