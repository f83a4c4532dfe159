import { definePlugin } from 'playproof/plugin';
import { demands } from './demands';
import { margin } from './margin';
import { narrow } from './narrow';
import { necessity } from './necessity';
import { sizes } from './sizes';
import { slow } from './slow';
import { traps } from './traps';
import { unused } from './unused';

export const audits = definePlugin({
  name: 'audits',
  apiVersion: 1,
  audits: [demands, necessity, slow, narrow, sizes, margin, unused, traps],
});
