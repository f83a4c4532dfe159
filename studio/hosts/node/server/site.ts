import { readFile } from 'node:fs/promises';
import { extname } from 'node:path';
import { confine } from './confine';

export interface SiteFile {
  type: string;
  body: Uint8Array;
}

/** The studio's own files, by their address. */
export type Site = (address: URL) => Promise<SiteFile | undefined>;

const TYPES = new Map([
  ['.html', 'text/html; charset=utf-8'],
  ['.js', 'text/javascript; charset=utf-8'],
  ['.css', 'text/css; charset=utf-8'],
  ['.json', 'application/json'],
  ['.svg', 'image/svg+xml'],
  ['.png', 'image/png'],
  ['.woff', 'font/woff'],
  ['.woff2', 'font/woff2'],
  ['.ttf', 'font/ttf'],
]);

export const siteIn =
  (folder: string): Site =>
  async ({ pathname }) => {
    try {
      const path = decodeURIComponent(pathname).replace(/\/$/, '/index.html').slice(1);
      const type = TYPES.get(extname(path)) ?? 'application/octet-stream';
      return { type, body: await readFile(confine(folder, path)) };
    } catch {
      return undefined;
    }
  };
