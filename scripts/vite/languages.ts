// Builds each language of each app as one script that shares nothing with the app, and inlines the script that picks one.
import { createHash } from 'node:crypto';
import { join } from 'node:path';
import { build } from 'esbuild';
import type { Plugin } from 'vite';
import { LANGUAGES } from '../../studio/views/language.ts';
import { ROOT } from './evaluate.ts';

export const TRANSLATED = Object.keys(LANGUAGES).filter((language) => language !== 'en');
/** As the pages have it, which is how the dev server runs it. */
const BOOT_TAG = /<script\s+vite-ignore\s+src="[^"]*boot\.js"\s+data-words="[^"]*\/(\w+)\.ts"\s*><\/script>/;
/** Each environment's entry in a language's folder. */
const APPS: Record<string, string> = { client: 'studio', player: 'play' };

async function bundle(file: string): Promise<string> {
  const { outputFiles } = await build({
    entryPoints: [join(ROOT, 'studio/languages', file)],
    bundle: true,
    minify: true,
    charset: 'utf8',
    target: 'es2022',
    write: false,
  });
  return outputFiles[0].text.trim();
}

const scriptsOf = (app: string): Promise<string[]> =>
  Promise.all(TRANSLATED.map((language) => bundle(`${language}/${app}.ts`)));

/** The player's page with every language inside, for a file that can fetch nothing. */
export async function withLanguagesInline(page: string): Promise<string> {
  const scripts = (await scriptsOf(APPS.player)).map(
    (script, at) => `if(playproofLanguage==="${TRANSLATED[at]}"){${script}}`,
  );
  const code = [await bundle('boot.js'), ...scripts].join('\n');
  return page.replace(BOOT_TAG, () => `<script>${code}</script>`);
}

export function languages(): Plugin {
  /** By app. The `*` in `path` stands for the language. */
  const built = new Map<string, { path: string; scripts: string[] }>();
  return {
    name: 'playproof:languages',
    apply: 'build',
    transformIndexHtml: {
      order: 'pre',
      async handler(page) {
        const app = BOOT_TAG.exec(page)?.[1];
        if (!app) return page;
        const scripts = await scriptsOf(app);
        const hash = createHash('sha256').update(scripts.join()).digest('hex').slice(0, 8);
        const path = `assets/${app}-*-${hash}.js`;
        built.set(app, { path, scripts });
        const address = app === APPS.player ? `../${path}` : path;
        const boot = await bundle('boot.js');
        return page.replace(BOOT_TAG, () => `<script data-words="${address}">${boot}</script>`);
      },
    },
    generateBundle() {
      const app = built.get(APPS[this.environment.name]);
      app?.scripts.forEach((source, at) =>
        this.emitFile({ type: 'asset', fileName: app.path.replace('*', TRANSLATED[at]), source }),
      );
    },
  };
}
