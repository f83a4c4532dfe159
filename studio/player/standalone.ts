// The script of a playable HTML file, whose level and theme are in the page itself.
import { dressingOf } from '../views/dress';
import { unpackSwatches } from '../views/dress/packed';
import { showLevel } from './page';

const data = JSON.parse(document.getElementById('playproof-level')?.textContent || '{}');
const { level, studioUrl, library = [], swatches } = data;

showLevel(level, {
  studioUrl: /^https?:\/\//.test(studioUrl) ? studioUrl : undefined,
  offers3d: false,
  library,
  dress: async () => swatches && dressingOf(await unpackSwatches(swatches)),
});
