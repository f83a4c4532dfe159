import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';
import site from '../vite.config.ts';

// The site's aliases, without its pages and the plugins that build them.
export default defineConfig({
  plugins: [react()],
  resolve: site.resolve,
});
