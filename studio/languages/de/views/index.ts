import type { Translations } from '../../translation';
import board from './board';
import map from './map';
import panes from './panes';
import phrases from './phrases';
import play from './play';
import table from './table';
import text from './text';
import threeBoard from './three-board';

export default {
  'views/board': board,
  'views/map': map,
  'views/panes': panes,
  'views/phrases': phrases,
  'views/play': play,
  'views/table': table,
  'views/text': text,
  'views/three/board': threeBoard,
} satisfies Translations<'views'>;
