// What a site's pages hand to its script, studio/player/site. Both come from one version, so it may change freely.
import type { PluginAddress } from '../../engine/plugin/module';
import type { PublishedItem } from '../publication';

/** Stands for a number in a sentence that the script fills. */
export const BLANK = '#';

/** Each address is relative to the page. */
export interface CarriedGame {
  /** Left out in endless mode. */
  item?: Pick<PublishedItem, 'document' | 'library'> & { key: string };
  /** In endless mode: a level's name, and what stands for each sentence of the generator's English. */
  rankName?: string;
  rewordings?: [english: string, reworded: string][];
  /** To run in order. They add the language's words, the plugins and the player to the page. */
  scripts: string[];
  /** The script of each painted theme that it may wear, by the theme's id. */
  looks: [theme: string, script: string][];
  next?: string;
  studioUrl?: string;
  addresses: PluginAddress[];
}
