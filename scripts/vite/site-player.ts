// Builds the scripts and the style of a published site, which studio/publish/site copies into it.
// They are classic scripts, since a page that is opened from `file://` may not load modules.
import { join } from 'node:path';
import { build } from 'esbuild';
import type { Plugin } from 'vite';
import { ROOT } from './evaluate.ts';
import { TRANSLATED } from './languages.ts';
import { sandboxEngineInline } from './sandbox-engine.ts';
import { standIns } from './standalone-player.ts';

const FOLDER = 'play/site';

/** Each file's entry, under `studio`. */
export const SITE_FILES: Record<string, string> = {
  'site.js': 'player/site/main.ts',
  'site.css': 'player/site/site.css',
  'level.js': 'player/site/play-level.ts',
  'board.js': 'player/site/play-board.ts',
  'plugins.js': 'player/site/play-plugins.ts',
  ...Object.fromEntries(TRANSLATED.map((language) => [`${language}.js`, `languages/${language}/play.ts`])),
};

export async function buildSiteFile(name: string): Promise<string> {
  const { outputFiles } = await build({
    entryPoints: [join(ROOT, 'studio', SITE_FILES[name])],
    outdir: 'unused',
    bundle: true,
    minify: true,
    target: ['es2022', 'safari16'],
    write: false,
    plugins: [standIns, sandboxEngineInline],
  });
  const [script, style] = ['.js', '.css'].map(
    (end) => outputFiles.find(({ path }) => path.endsWith(end))?.text,
  );
  if (!script || !style) return (script ?? style)!;
  // A player brings its style, so that the two cannot arrive apart.
  return `document.head.appendChild(document.createElement("style")).textContent=${JSON.stringify(style)};${script}`;
}

export function sitePlayer(): Plugin {
  return {
    name: 'playproof:site-player',
    configureServer(server) {
      for (const name of Object.keys(SITE_FILES))
        server.middlewares.use(`/${FOLDER}/${name}`, (_request, response, next) => {
          buildSiteFile(name).then((text) => response.end(text), next);
        });
    },
    async generateBundle() {
      if (this.environment.name !== 'player') return;
      for (const name of Object.keys(SITE_FILES))
        this.emitFile({ type: 'asset', fileName: `${FOLDER}/${name}`, source: await buildSiteFile(name) });
    },
  };
}
