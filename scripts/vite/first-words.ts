// A language's script runs before the app does, and most of it is for what is fetched later. So each page gets a
// smaller one, with the words of its first script. The studio's fetches the whole at once, and every `import()` waits
// for that. The player's fetches it only when asked.
import { createHash } from 'node:crypto';
import { join } from 'node:path';
import { build } from 'esbuild';
import { normalizePath, type Plugin, type Rolldown } from 'vite';
import { evaluate, ROOT } from './evaluate.ts';
import { TRANSLATED } from './languages.ts';

const PRELOAD_HELPER = '\0vite/preload-helper.js';
const PRELOAD = 'export const __vitePreload';
const WHOLE = /(?<=data-words="(?:\.\.\/)?assets\/)\w+-\*-\w+\.js/;
const STUDIO = normalizePath(join(ROOT, 'studio/'));
const DICTIONARY = '/strings.ts';

/** By language, the phrases of the built-in mechanics, which the store translates as the stage starts. */
const PHRASES = `
  import { describeMechanics } from './studio/engine/registry/registry';
  import { builtInRegistry } from './studio/hosts/built-in-registry';
  import { createWords } from './studio/languages/install';
  import { mapPhrases } from './studio/languages/phrases';
  ${TRANSLATED.map((each) => `import ${each}Editor from './studio/languages/${each}/editor/phrases';`).join('')}
  ${TRANSLATED.map((each) => `import ${each}Views from './studio/languages/${each}/views/phrases';`).join('')}
  function used(language, editor, views) {
    const { said } = createWords(language, { 'editor/phrases': editor, 'views/phrases': views });
    const found = {};
    mapPhrases(describeMechanics(builtInRegistry), (english) => (found[english] = said(english)));
    return found;
  }
  export default { ${TRANSLATED.map((each) => `${each}: used('${each}', ${each}Editor, ${each}Views)`)} };`;

/** The names of the dictionaries that are read before any `import()`. */
function firstDictionaries(bundle: Rolldown.OutputBundle): string[] {
  const chunks = Object.values(bundle).filter((each) => each.type === 'chunk');
  const first = new Set(chunks.filter(({ isEntry }) => isEntry));
  for (const { imports } of first)
    for (const each of chunks) if (imports.includes(each.fileName)) first.add(each);
  return [...first]
    .flatMap(({ moduleIds }) => moduleIds)
    .filter((id) => id.startsWith(STUDIO) && id.endsWith(DICTIONARY))
    .map((id) => id.slice(STUDIO.length, -DICTIONARY.length))
    .sort();
}

/** `editor/stage/tools` is in `editor/stage-tools.ts`, and `editor` in `editor/general.ts`. */
function fileOf(dictionary: string): string {
  const [app, ...folders] = dictionary.split('/');
  return `${app}/${folders.join('-') || 'general'}`;
}

/** The player has no `phrases`, and so needs nothing to look them up with. */
async function scriptOf(
  language: string,
  dictionaries: string[],
  phrases: object | undefined,
  whole: string,
): Promise<string> {
  const entries = dictionaries.map((name, at) => `'${name}': words${at},`).join('');
  const start = phrases
    ? `import { install } from '../install';
      install('${language}', { ${entries} 'editor/phrases': ${JSON.stringify(phrases)} });
      self.playproofAllWords();`
    : `const same = (data) => data;
      self.playproofWords = { language: '${language}', dictionaries: { ${entries} }, said: same, saidIn: same };
      document.documentElement.lang = '${language}';`;
  const contents = `
    ${dictionaries.map((name, at) => `import words${at} from './${fileOf(name)}';`).join('')}
    let all;
    self.playproofAllWords = () => (all ??= import('./${whole}').catch(() => {}));
    ${start}`;
  const { outputFiles } = await build({
    stdin: { contents, resolveDir: join(ROOT, 'studio/languages', language) },
    external: [`./${whole}`],
    bundle: true,
    minify: true,
    format: 'esm',
    charset: 'utf8',
    target: 'es2022',
    write: false,
  });
  return outputFiles[0].text;
}

export const firstWords = (): Plugin => ({
  name: 'playproof:first-words',
  apply: 'build',
  transform: {
    filter: { id: /vite\/preload-helper/ },
    handler(code, id) {
      if (id !== PRELOAD_HELPER || this.environment.name !== 'client') return undefined;
      if (!code.includes(PRELOAD)) this.error("Vite's preload helper has changed.");
      const waiting = `${PRELOAD} = (load, ...rest) =>
        preloadAtOnce(() => self.playproofAllWords?.().then(load) ?? load(), ...rest);`;
      return { code: `${code.replace(PRELOAD, 'const preloadAtOnce')};\n${waiting}`, map: null };
    },
  },
  generateBundle: {
    order: 'post',
    async handler(_options, bundle) {
      const isStudio = this.environment.name === 'client';
      const page = bundle[isStudio ? 'index.html' : 'play/index.html'] as Rolldown.OutputAsset;
      const html = String(page.source);
      const [whole] = WHOLE.exec(html)!;
      if (
        isStudio &&
        !Object.values(bundle).some(
          (each) => each.type === 'chunk' && each.code.includes('playproofAllWords?.().then'),
        )
      )
        this.error("No import() waits for the words: Vite's preload helper has changed.");
      const dictionaries = firstDictionaries(bundle);
      const phrases = isStudio ? (await evaluate<Record<string, object>>(PHRASES)).value : {};
      const scripts = await Promise.all(
        TRANSLATED.map((each) => scriptOf(each, dictionaries, phrases[each], whole.replace('*', each))),
      );
      const name = `first-*-${createHash('sha256').update(scripts.join()).digest('hex').slice(0, 8)}.js`;
      scripts.forEach((source, at) =>
        this.emitFile({ type: 'asset', fileName: `assets/${name.replace('*', TRANSLATED[at])}`, source }),
      );
      page.source = html.replace(WHOLE, name);
    },
  },
});
