import { fileURLToPath } from 'node:url';
import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';

const fromRoot = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

export default defineConfig({
  // Relative, so that the site works under any sub-path.
  base: './',
  plugins: [react()],
  resolve: {
    alias: [
      { find: /^playproof$/, replacement: fromRoot('studio/index.ts') },
      { find: /^playproof\/plugin$/, replacement: fromRoot('studio/plugin.ts') },
    ],
  },
  build: {
    outDir: 'dist/site',
    rolldownOptions: { input: { studio: fromRoot('index.html'), player: fromRoot('play/index.html') } },
  },
});
