// The player shows no forms, so its mechanics, layer types and physics leave out their descriptions.
import { join } from 'node:path';
import { normalizePath, type Plugin } from 'vite';
import { ROOT } from './evaluate.ts';

/** A quoted sentence, unless it is an error's. */
const SENTENCE = /(?<!Error\(\s*)(?:'[A-Z][^'\n]*\.'|"[A-Z][^"\n]*\.")/g;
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
    transform(code, id) {
      const isPlugin = id.startsWith(normalizePath(join(ROOT, 'plugins/')));
      const isPhysics = id === normalizePath(join(ROOT, 'studio/engine/level/physics.ts'));
      // A ruleset's sentences are said to players.
      return isPlayers && (isPhysics || (isPlugin && !id.includes('/plugins/rulesets/')))
        ? { code: code.replace(SENTENCE, "''"), map: null }
        : undefined;
    },
  };
}
