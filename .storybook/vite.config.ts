import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';
import { pluginTypes } from '../scripts/vite/plugin-types.ts';
import { sandboxEngine } from '../scripts/vite/sandbox-engine.ts';
import site from '../vite.config.ts';
import { listedPlugins } from './listed-plugins.ts';

// The site's aliases and its sandbox, without its pages and the plugins that build them.
export default defineConfig({
  plugins: [react(), pluginTypes(), sandboxEngine(), listedPlugins()],
  resolve: site.resolve,
  worker: { format: 'es' },
});
