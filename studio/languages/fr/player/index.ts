import type { Translations } from '../../translation';
import general from './general';
import board from './board';
import endless from './endless';
import hints from './hints';
import plugins from './plugins';
import run from './run';

export default {
  player: general,
  'player/board': board,
  'player/endless': endless,
  'player/hints': hints,
  'player/plugins': plugins,
  'player/run': run,
} satisfies Translations<'player'>;
