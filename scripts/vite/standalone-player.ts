// Builds the player as HTML files with a slot, which studio/publish/file.ts fills: for a level, a board and a pack.
// Each comes with the sandbox too, which only a file with plugins inside has to carry.
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { build, type Plugin as EsbuildPlugin } from 'esbuild';
import type { Plugin } from 'vite';
import { ROOT } from './evaluate.ts';
import { withLanguagesInline } from './languages.ts';
import { compileValidator, VALIDATOR_ID } from './level-validator.ts';
import { sandboxEngineInline } from './sandbox-engine.ts';

/** Each file's entry. */
const PAGES = {
  'play/standalone.html': 'studio/player/standalone.ts',
  'play/standalone-board.html': 'studio/player/board/standalone.ts',
  'play/standalone-plugins.html': 'studio/player/plugins/standalone.ts',
  'play/standalone-board-plugins.html': 'studio/player/plugins/standalone-board.ts',
  'play/standalone-pack.html': 'studio/player/pack/standalone.ts',
  'play/standalone-pack-board.html': 'studio/player/pack/standalone-board.ts',
  'play/standalone-pack-plugins.html': 'studio/player/plugins/standalone-pack.ts',
};
/** A sandbox inherits it, and starts its worker from a blob. */
const POLICY =
  "default-src 'none'; script-src 'unsafe-inline' blob:; worker-src blob:; style-src 'unsafe-inline'; img-src data: blob:";

export const standIns: EsbuildPlugin = {
  name: 'stand-ins',
  setup(bundler) {
    const filter = new RegExp(`^(${VALIDATOR_ID}|\\.\\./three)$`);
    bundler.onResolve({ filter }, ({ path }) => ({ path, namespace: 'stand-in' }));
    // The file offers no 3D view, which would make it many times larger.
    bundler.onLoad({ filter, namespace: 'stand-in' }, async ({ path }) => ({
      resolveDir: ROOT,
      contents:
        path === VALIDATOR_ID ? (await compileValidator()).code : 'export const mountDioramaView = null',
    }));
  },
};

async function buildStandalonePage(entry: string): Promise<string> {
  const { outputFiles } = await build({
    entryPoints: [join(ROOT, entry)],
    outdir: 'unused',
    bundle: true,
    minify: true,
    target: 'es2022',
    write: false,
    plugins: [standIns, sandboxEngineInline],
  });
  // esbuild escapes any closing tag in what it writes, so both are safe to inline.
  const output = (extension: string): string =>
    outputFiles.find(({ path }) => path.endsWith(extension))!.text;
  // Before a "<script", it would make the parser pass over the closing tag. The escape means the same in any literal.
  const script = output('.js').replaceAll('<!--', '\\x3C!--');
  const page = await readFile(join(ROOT, 'play/index.html'), 'utf8');
  // The script that picks the language reads storage, so it goes last, and still runs before the module. From disk,
  // Chromium may lose all that a page stores if the page asks for its storage in its first moments.
  const filled = page.replace(
    /(<script vite-ignore.*<\/script>)\s*<script type="module".*<\/script>/,
    (_, boot: string) => `<meta http-equiv="Content-Security-Policy" content="${POLICY}" />
    <script type="application/json" id="playproof-level"></script>
    <style>${output('.css')}</style>
    <script type="module">${script}</script>
    ${boot}`,
  );
  return withLanguagesInline(filled);
}

export function standalonePlayer(): Plugin {
  return {
    name: 'playproof:standalone-player',
    configureServer(server) {
      for (const [fileName, entry] of Object.entries(PAGES))
        server.middlewares.use(`/${fileName}`, (_request, response, next) => {
          buildStandalonePage(entry).then(
            (page) => response.setHeader('Content-Type', 'text/html; charset=utf-8').end(page),
            next,
          );
        });
    },
    async generateBundle() {
      if (this.environment.name !== 'player') return;
      const pages = await Promise.all(Object.values(PAGES).map(buildStandalonePage));
      Object.keys(PAGES).forEach((fileName, at) =>
        this.emitFile({ type: 'asset', fileName, source: pages[at] }),
      );
    },
  };
}
