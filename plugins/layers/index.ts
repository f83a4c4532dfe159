import { definePlugin } from 'playproof/plugin';
import { blotches } from './blotches';
import { branches } from './branches';
import { caustics } from './caustics';
import { cells } from './cells';
import { cracks } from './cracks';
import { curves } from './curves';
import { dust } from './dust';
import { gradient } from './gradient';
import { grain } from './grain';
import { image } from './image';
import { noise } from './noise';
import { path } from './path';
import { pores } from './pores';
import { rivers } from './rivers';
import { sheen } from './sheen';
import { stripes } from './stripes';
import { text } from './text';
import { veins } from './veins';
import { waves } from './waves';
import { weave } from './weave';

export const surfaces = definePlugin({
  name: 'surfaces',
  apiVersion: 1,
  layers: [
    gradient,
    curves,
    dust,
    waves,
    caustics,
    veins,
    stripes,
    sheen,
    blotches,
    pores,
    cracks,
    grain,
    rivers,
    noise,
    cells,
    weave,
    branches,
    path,
    text,
    image,
  ],
});
