// Serves the whole site from a cache. A new version waits for the old one's tabs, which may still fetch its chunks.
import { precacheAndRoute, type PrecacheEntry } from 'workbox-precaching';

/** Set by scripts/vite/offline.ts. */
declare const SITE_FILES: PrecacheEntry[];
declare const self: EventTarget & { skipWaiting(): void; clients: { claim(): void } };

precacheAndRoute(SITE_FILES, { ignoreURLParametersMatching: [/./] });
self.addEventListener('activate', () => self.clients.claim());
self.addEventListener('message', (event) => {
  if ((event as MessageEvent).data === 'take-over') self.skipWaiting();
});
