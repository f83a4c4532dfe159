import { definePlugin } from 'playproof/plugin';
import { glb } from './glb';
import { ldtk } from './ldtk';
import { pbr } from './pbr';
import { tiled } from './tiled';

export const exporters = definePlugin({
  name: 'built-in-exporters',
  apiVersion: 1,
  exporters: [tiled, ldtk, pbr, glb],
});
