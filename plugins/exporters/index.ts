import { definePlugin } from 'playproof/plugin';

export const exporters = definePlugin({
  name: 'built-in-exporters',
  apiVersion: 1,
  exporters: [],
});
