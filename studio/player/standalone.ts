// The script of a playable HTML file, whose level is in the page itself.
import { showLevel } from './page';

const { level, studioUrl } = JSON.parse(document.getElementById('playproof-level')?.textContent || '{}');
showLevel(level, { studioUrl: /^https?:\/\//.test(studioUrl) ? studioUrl : undefined, offers3d: false });
