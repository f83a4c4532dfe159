import type { Translations } from '../../translation';
import general from './general';
import board from './board';
import element from './element';
import endless from './endless';
import hints from './hints';
import pack from './pack';
import plugins from './plugins';
import run from './run';

export default {
  player: general,
  'player/board': board,
  'player/element': element,
  'player/endless': endless,
  'player/hints': hints,
  'player/pack': pack,
  'player/plugins': plugins,
  'player/run': run,
} satisfies Translations<'player'>;
