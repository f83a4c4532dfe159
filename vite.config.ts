import { fileURLToPath } from 'node:url';
import locales from '@react-aria/optimize-locales-plugin';
import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';
import { builtInThemes } from './scripts/vite/built-in-themes.ts';
import { element } from './scripts/vite/element.ts';
import { firstWords } from './scripts/vite/first-words.ts';
import { languages } from './scripts/vite/languages.ts';
import { leanPainter } from './scripts/vite/lean-painter.ts';
import { leanPlayer } from './scripts/vite/lean-player.ts';
import { leanStudio } from './scripts/vite/lean-studio.ts';
import { levelValidator } from './scripts/vite/level-validator.ts';
import { offline } from './scripts/vite/offline.ts';
import { playerApart } from './scripts/vite/player-apart.ts';
import { pluginTypes } from './scripts/vite/plugin-types.ts';
import { sandboxEngine } from './scripts/vite/sandbox-engine.ts';
import { sitePlayer } from './scripts/vite/site-player.ts';
import { standalonePlayer } from './scripts/vite/standalone-player.ts';
import { wordlessPlugins } from './scripts/vite/wordless-plugins.ts';
import { LANGUAGES } from './studio/views/language.ts';

const fromRoot = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

export default defineConfig({
  // Relative, so that the site works under any sub-path.
  base: './',
  appType: 'mpa',
  plugins: [
    react(),
    { ...locales.vite({ locales: Object.keys(LANGUAGES) }), apply: 'build' },
    levelValidator(),
    builtInThemes(),
    pluginTypes(),
    sandboxEngine(),
    languages(),
    firstWords(),
    standalonePlayer(),
    sitePlayer(),
    element(),
    leanStudio(),
    playerApart(),
    wordlessPlugins(),
    leanPlayer(),
    offline(),
  ],
  resolve: {
    alias: [
      { find: /^playproof$/, replacement: fromRoot('studio/index.ts') },
      { find: /^playproof\/plugin$/, replacement: fromRoot('studio/plugin.ts') },
    ],
  },
  // As modules, workers can fetch their parts on demand.
  worker: { format: 'es', plugins: () => [wordlessPlugins(), leanPainter()] },
  server: { host: '127.0.0.1' },
  // The scan follows lazy imports too. A package that it missed would reload the page when first used.
  optimizeDeps: { entries: ['index.html', 'play/index.html'] },
  build: {
    outDir: 'dist/site',
    modulePreload: { polyfill: false },
    // It would gzip every chunk, only to print the figure.
    reportCompressedSize: false,
    // Monaco and three are large, and are fetched only when used.
    chunkSizeWarningLimit: 4500,
  },
});
