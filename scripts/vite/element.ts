// Builds play/element.js, which is also the entry `playproof/player`. It has to work from another origin and through
// any bundler, so it is only modules that import one another: styles, workers and themes are inside them.
import { readdir, readFile } from 'node:fs/promises';
import { join, relative } from 'node:path';
import { build, transform, type BuildOptions, type Plugin as EsbuildPlugin } from 'esbuild';
import { normalizePath, type Plugin } from 'vite';
import { LANGUAGES } from '../../studio/views/language.ts';
import { writeThemes } from './built-in-themes.ts';
import { ROOT } from './evaluate.ts';
import { compileValidator, VALIDATOR_ID } from './level-validator.ts';
import { inlineFonts, sandboxEngineInline } from './sandbox-engine.ts';

const BUNDLED = 'studio/player/element/bundled';
const EXTRAS = 'studio/hosts/browser/paint-extras.ts';
const SHARED: BuildOptions = {
  absWorkingDir: ROOT,
  bundle: true,
  minify: true,
  target: 'es2022',
  charset: 'utf8',
};
/** Modules that may read words. Each language has its own copy, told apart by a suffix. */
const WORDED = /^studio\/(views|player)\/(?!element\/bundled\/).*\.tsx?$/;
const WORDS_LINE = /^const words = .*$/m;

const PAGE_STAND_INS = { 'studio/player/dress/built-in-theme.ts': 'built-in-theme.ts' };
const WORKER_STAND_INS = {
  ...PAGE_STAND_INS,
  [`${BUNDLED}/part.ts`]: 'part-in-worker.ts',
  [EXTRAS]: 'paint-extras.ts',
};

/** As one script, the first would have every layer type, as the second does. */
const SAME_WORKERS: Record<string, string> = {
  'studio/player/dress/dresser.worker.ts': 'studio/player/board/dresser.worker.ts',
};

const quote = JSON.stringify;
const inRoot = (path: string): string => normalizePath(relative(ROOT, path));

/** Resolves our own modules, each to its stand-in if it has one, and in its importer's language. */
const ownModules = (standIns: Record<string, string>): EsbuildPlugin => ({
  name: 'own-modules',
  setup(bundler) {
    const found = new Map<string, Promise<string>>();
    async function find(path: string, resolveDir: string): Promise<string> {
      return (await bundler.resolve(path, { resolveDir, kind: 'import-statement', pluginData: found })).path;
    }
    bundler.onResolve({ filter: /^\./ }, async ({ path, resolveDir, pluginData }) => {
      if (pluginData === found || resolveDir.includes('node_modules')) return undefined;
      const [name, query] = path.split('?');
      const key = join(resolveDir, name);
      if (!found.has(key)) found.set(key, find(name, resolveDir));
      const file = await found.get(key)!;
      if (!file) return undefined;
      if (query?.startsWith('worker'))
        return { path: SAME_WORKERS[inRoot(file)] ?? inRoot(file), namespace: 'worker' };
      const standIn = standIns[inRoot(file)];
      if (standIn) return { path: join(ROOT, BUNDLED, standIn) };
      const language = query ?? pluginData;
      return { path: file, suffix: language && WORDED.test(inRoot(file)) ? `?${language}` : '' };
    });
    // What `import.meta.glob` does in Vite.
    bundler.onLoad({ filter: /built-in-skins\.ts$/ }, async () => {
      const resolveDir = join(ROOT, 'recipes/skins');
      const names = (await readdir(resolveDir)).filter((name) => name.endsWith('.json'));
      const imports = names.map((name, at) => `import skin${at} from ${quote(`./${name}`)};`);
      return {
        resolveDir,
        contents: `${imports.join('')} export default [${names.map((_, at) => `skin${at}`)}];`,
      };
    });
    bundler.onLoad({ filter: /studio[\\/](views|player)[\\/].*\.tsx?$/ }, async ({ path, suffix }) => {
      const language = suffix.slice(1);
      const source = await readFile(path, 'utf8');
      const contents = inRoot(path) === 'studio/views/language.ts' ? inLanguage(source, language) : source;
      return { contents, loader: 'default', pluginData: language };
    });
  },
});

function inLanguage(source: string, language: string): string {
  if (!WORDS_LINE.test(source))
    throw new Error('studio/views/language.ts no longer reads its words in one line.');
  const translation = `
    import { createWords } from '../languages/install';
    import player from '../languages/${language}/player';
    import views from '../languages/${language}/views';
    const words = createWords('${language}', { ...views, ...player });`;
  return source.replace(WORDS_LINE, language && language !== 'en' ? translation : 'const words = undefined;');
}

async function scriptOf(entry: string, options: BuildOptions): Promise<string> {
  const { outputFiles } = await build({
    ...SHARED,
    ...options,
    entryPoints: [join(ROOT, entry)],
    banner: { js: '"use strict";' },
    write: false,
  });
  return outputFiles[0].text;
}

/** Makes a module of everything that Vite would give a file of its own. */
const asModules = (themes: Map<string, string>): EsbuildPlugin => ({
  name: 'as-modules',
  setup(bundler) {
    const parts = [...themes.keys()].map((file) => [`theme:${file.replace(/\.json$/, '')}`, file]);
    parts.push(['paint-extras', 'paint-extras']);
    const games = Object.keys(LANGUAGES).map(
      (code) => `${code}: () => import('./studio/player/element/game?${code}')`,
    );
    const virtual: Record<string, () => string | Promise<string>> = {
      [VALIDATOR_ID]: async () => (await compileValidator()).code,
      'virtual:element-games': () => `export default { ${games} };`,
      'virtual:element-parts': () =>
        `export default new Map([${parts.map(([name, file]) => `[${quote(name)}, () => import(${quote(`part:${file}`)})]`)}]);`,
    };
    const module = (contents: string): { contents: string; resolveDir: string } => ({
      contents,
      resolveDir: ROOT,
    });

    bundler.onResolve({ filter: /^virtual:/ }, ({ path }) =>
      virtual[path] ? { path, namespace: 'virtual' } : undefined,
    );
    bundler.onLoad({ filter: /./, namespace: 'virtual' }, async ({ path }) => module(await virtual[path]()));
    bundler.onResolve({ filter: /^part:/ }, ({ path }) => ({
      path: path.slice('part:'.length),
      namespace: 'part',
    }));
    bundler.onLoad({ filter: /./, namespace: 'part' }, async ({ path }) => {
      const extras = (): Promise<string> =>
        scriptOf(EXTRAS, { globalName: 'playproofPart', plugins: [inlineFonts], external: ['fs'] });
      return module(`export default ${themes.get(path) ?? quote(await extras())};`);
    });
    bundler.onLoad({ filter: /./, namespace: 'worker' }, async ({ path }) => {
      const script = await scriptOf(path, { plugins: [ownModules(WORKER_STAND_INS)] });
      return module(
        `import { blobWorker } from './${BUNDLED}/blob-worker'; export default blobWorker(${quote(script)});`,
      );
    });
    bundler.onLoad({ filter: /\.css$/ }, async ({ path }) => {
      const { code } = await transform(await readFile(path, 'utf8'), { loader: 'css', minify: true });
      return module(`import { addSheet } from './${BUNDLED}/sheets'; addSheet(${quote(code)});`);
    });
  },
});

/** The text of each file, by its path in the site. */
export async function buildElement(): Promise<Map<string, string>> {
  const { outputFiles } = await build({
    ...SHARED,
    entryPoints: { element: join(ROOT, 'studio/player/element/index.ts') },
    outdir: join(ROOT, 'play'),
    chunkNames: 'element/[hash]',
    format: 'esm',
    splitting: true,
    define: { 'process.env.NODE_ENV': '"production"' },
    write: false,
    plugins: [asModules(await writeThemes()), ownModules(PAGE_STAND_INS), sandboxEngineInline],
  });
  return new Map(outputFiles.map(({ path, text }) => [inRoot(path), text]));
}

export function element(): Plugin {
  return {
    name: 'playproof:element',
    configureServer(server) {
      let built: Promise<Map<string, string>> | undefined;
      server.middlewares.use(({ url = '' }, response, next) => {
        if (!url.startsWith('/play/element')) return next();
        if (!built || url === '/play/element.js') built = buildElement();
        built.then((files) => {
          const text = files.get(url.slice(1));
          if (text === undefined) next();
          else response.setHeader('Content-Type', 'text/javascript; charset=utf-8').end(text);
        }, next);
      });
    },
    async generateBundle() {
      if (this.environment.name !== 'player') return;
      for (const [fileName, source] of await buildElement())
        this.emitFile({ type: 'asset', fileName, source });
    },
  };
}
