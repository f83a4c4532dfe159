import type { StorybookConfig } from '@storybook/react-vite';

export default {
  framework: {
    name: '@storybook/react-vite',
    options: { builder: { viteConfigPath: '.storybook/vite.config.ts' } },
  },
  stories: ['../studio/**/*.stories.tsx'],
  addons: ['@storybook/addon-a11y'],
  // It would parse every component again, for tables that no story shows.
  typescript: { reactDocgen: false },
  // Nobody downloads this build, and it holds the whole TypeScript compiler.
  viteFinal: (config) => ({
    ...config,
    build: { ...config.build, minify: false, reportCompressedSize: false, chunkSizeWarningLimit: Infinity },
  }),
  core: { disableTelemetry: true, disableWhatsNewNotifications: true },
} satisfies StorybookConfig;
