// The player shows no forms, so its mechanics, layer types and physics leave out their labels and descriptions.
import { join } from 'node:path';
import { normalizePath, type Plugin } from 'vite';
import { evaluate, ROOT } from './evaluate.ts';

/** A quoted sentence, unless it is an error's. */
const SENTENCE = /(?<!Error\(\s*)(?:'[A-Z][^'\n]*\.'|"[A-Z][^"\n]*\.")/g;
/** A property that only forms and menus read, at the start of a line or after another. */
const LABEL = /(?<=[{,]\s*)(?:title|unit|description|hint):\s*'[^'\n]*'(?:,|(?=\s*}))/g;
/** The one module that keeps the mechanics' words, for the hints. */
const HINT_WORDS = 'studio/player/hints/built-in-words.ts';
const PLAYERS_ENTRY = /\/play\/index\.html$|\/studio\/player\//;

/** For the page and for workers. It leaves the studio's bundles alone. */
export function wordlessPlugins(): Plugin {
  let isPlayers = false;
  return {
    name: 'playproof:wordless-plugins',
    apply: 'build',
    enforce: 'pre',
    buildStart({ input }) {
      isPlayers = Object.values(input).some((path) => PLAYERS_ENTRY.test(normalizePath(path)));
    },
    async load(id) {
      if (!isPlayers || id !== normalizePath(join(ROOT, HINT_WORDS))) return undefined;
      const { value } = await evaluate(`export { default } from './${HINT_WORDS}';`);
      return `export default ${JSON.stringify(value)};`;
    },
    transform(code, id) {
      const hasLabels = /\/plugins\/(mechanics|layers)\//.test(id);
      const isPhysics = id === normalizePath(join(ROOT, 'studio/engine/level/physics.ts'));
      // Other plugins' sentences, such as a ruleset's or a generated level's, are said to players.
      return isPlayers && (isPhysics || hasLabels)
        ? { code: (hasLabels ? code.replace(LABEL, '') : code).replace(SENTENCE, "''"), map: null }
        : undefined;
    },
  };
}
