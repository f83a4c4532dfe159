import { definePlugin, type Plugin } from 'playproof/plugin';
import { blink } from './mechanics/blink';
import { bounce } from './mechanics/bounce';
import { chase } from './mechanics/chase';
import { checkpoint } from './mechanics/checkpoint';
import { conveyor } from './mechanics/conveyor';
import { crumble } from './mechanics/crumble';
import { ice } from './mechanics/ice';
import { motion } from './mechanics/motion';
import { orb } from './mechanics/orb';
import { scheme } from './mechanics/scheme';
import { spike } from './mechanics/spike';
import { when } from './mechanics/when';
import { wind } from './mechanics/wind';

export const builtInPlugins: readonly Plugin[] = [
  definePlugin({
    name: 'platformer',
    apiVersion: 1,
    // Hooks run in this order: a chase overrides a motion's x, and a bounce does not start a crumble.
    mechanics: [
      when,
      scheme,
      spike,
      orb,
      wind,
      motion,
      chase,
      ice,
      conveyor,
      bounce,
      crumble,
      blink,
      checkpoint,
    ],
  }),
];
