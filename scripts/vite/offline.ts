// Makes the built site installable, and gives it a service worker that lists every file.
import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { createCanvas, loadImage } from '@napi-rs/canvas';
import { build } from 'esbuild';
import { normalizePath, type Plugin } from 'vite';
import { ROOT } from './evaluate.ts';

const WORKER = 'service-worker.js';
const ICON_SIZES = [192, 512];

const MANIFEST = {
  name: 'Playproof',
  description: 'Write a level, watch it, play it, prove it, share it.',
  start_url: './',
  display: 'standalone',
  background_color: '#191a21',
  theme_color: '#191a21',
  icons: ICON_SIZES.map((size) => ({ src: `icon-${size}.png`, sizes: `${size}x${size}`, type: 'image/png' })),
};

async function iconOf(size: number): Promise<Buffer> {
  const logo = readFileSync(join(ROOT, 'studio/editor/shell/logo.svg'), 'utf8');
  const image = await loadImage(Buffer.from(logo.replace('<svg', `<svg width="${size}" height="${size}"`)));
  const canvas = createCanvas(size, size);
  canvas.getContext('2d').drawImage(image, 0, 0);
  return canvas.encode('png');
}

/** An asset has its hash in its name, so a new version fetches only what changed. */
const filesIn = (folder: string): { url: string; revision: string | null }[] =>
  readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .map(normalizePath)
    .filter((url) => url !== WORKER && !url.endsWith('.map') && statSync(join(folder, url)).isFile())
    // The element is for other sites' pages.
    .filter((url) => !url.startsWith('play/element'))
    .sort()
    .map((url) => ({
      url,
      revision: url.startsWith('assets/')
        ? null
        : createHash('sha256')
            .update(readFileSync(join(folder, url)))
            .digest('hex')
            .slice(0, 16),
    }));

export const offline = (): Plugin => ({
  name: 'playproof:offline',
  apply: 'build',
  transformIndexHtml: (_html, { path }) =>
    path === '/index.html'
      ? [
          { tag: 'link', attrs: { rel: 'manifest', href: 'manifest.json' }, injectTo: 'head' },
          { tag: 'link', attrs: { rel: 'apple-touch-icon', href: MANIFEST.icons[0].src }, injectTo: 'head' },
        ]
      : [],
  async closeBundle(failure) {
    // The player is built last.
    if (failure || this.environment.name !== 'player') return;
    const folder = resolve(ROOT, this.environment.config.build.outDir);
    writeFileSync(join(folder, 'manifest.json'), JSON.stringify(MANIFEST));
    for (const size of ICON_SIZES) writeFileSync(join(folder, `icon-${size}.png`), await iconOf(size));
    await build({
      entryPoints: [join(ROOT, 'studio/hosts/browser/service-worker.ts')],
      outfile: join(folder, WORKER),
      bundle: true,
      minify: true,
      define: { SITE_FILES: JSON.stringify(filesIn(folder)), 'process.env.NODE_ENV': '"production"' },
    });
  },
});
