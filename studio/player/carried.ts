// What a playable HTML file holds in its own page. studio/publish/file-format.ts describes it.
import type { Origin } from './remix';

export const carried = JSON.parse(document.getElementById('playproof-level')?.textContent || '{}');

export const carriedOrigin: Origin = {
  studioUrl: /^https?:\/\//.test(carried.studioUrl) ? carried.studioUrl : undefined,
  library: carried.library ?? [],
  addresses: carried.addresses,
};
