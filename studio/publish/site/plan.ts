// Which pages a site has, and where each is.
import type { DocumentHeader } from '../../engine/document/document-header';
import { slugOf } from '../../engine/document/slug';
import type { LocalisedText } from '../../engine/level/document';
import type { Language } from '../../views/language';
import { localise } from '../../views/localise';
import type { Publication, PublishedItem } from '../publication';
import { plainText } from './markup';
import type { SiteWords } from './words';

export const CATALOGUE = 'index';
export const ENDLESS = 'endless';

export type Group = keyof SiteWords['groups'];

export type Named = Omit<DocumentHeader<unknown>, 'kind' | 'version'>;

export interface Game extends PublishedItem {
  /** Such as `levels/first-light`. It names the game's pages, its pictures and its progress. */
  key: string;
  /** Among the levels, the puzzles or the other boards, from 1. */
  rank: number;
  group: Group;
}

export interface Plan {
  pack: Named;
  /** In the order of play. */
  games: Game[];
  hasEndless: boolean;
  base?: string;
}

/** Windows cannot hold a file of such a name, and a server gives `index` for its folder. */
const RESERVED = /^(index|con|prn|aux|nul|com\d|lpt\d)$/;

/** Gives a function that returns the first of `nth(1)`, `nth(2)`… that it has not returned before. */
export function createClaims(): (nth: (count: number) => string) => string {
  const taken = new Set<string>();
  return (nth) => {
    let count = 1;
    while (taken.has(nth(count))) count++;
    taken.add(nth(count));
    return nth(count);
  };
}

function groupOf({ document }: PublishedItem): Group {
  if (document.kind === 'level') return document.tier ?? 'levels';
  return document.goal ? 'puzzles' : 'boards';
}

export function planSite({ pack, items }: Publication, base: string | undefined): Plan {
  const claim = createClaims();
  const counts = { levels: 0, puzzles: 0, boards: 0 };
  const games = items.map((item): Game => {
    const { kind, id } = item.document;
    const slug = slugOf(id) || kind;
    const stem = `${kind}s/${RESERVED.test(slug) ? `${slug}-${kind}` : slug}`;
    const key = claim((count) => (count > 1 ? `${stem}-${count}` : stem));
    const group = groupOf(item);
    const series = group === 'puzzles' || group === 'boards' ? group : 'levels';
    return { ...item, key, group, rank: ++counts[series] };
  });
  const named = pack ? { ...pack, id: pack.id ?? 'pack' } : items[0].document;
  return { pack: named, games, hasEndless: counts.levels > 0, base };
}

/** English is at the root. */
export const pagePath = (key: string, language: Language): string =>
  `${language === 'en' ? '' : `${language}/`}${key}.html`;

export const picturePath = (key: string, size: 'small' | 'large'): string => `pictures/${size}/${key}.jpg`;

/** `language` is empty for a text that does not say its own. */
export function textIn(
  text: LocalisedText | undefined,
  wanted: Language,
): { text: string; language: string } {
  const found = localise(text, [wanted]);
  return { ...found, text: plainText(found.text) };
}

export const nameIn = ({ name, id }: Named, language: Language): string =>
  textIn(name, language).text || plainText(id);
