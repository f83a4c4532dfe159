import { element } from '../../views/play/element';
import { strokedIcon } from '../../views/play/icons';
import { nameOf, wanted } from '../heading';
import { localise } from '../../views/localise';
import { strings } from '../strings';
import type { Entry } from './game';
import { groupOf, type GroupName } from './groups';
import { linkTo } from './addresses';
import type { Wins } from './progress';
import { packStrings } from './strings';

const TICK = 'M5 12.5l4.5 4.5L19 7.5';

export interface Tile {
  link: HTMLAnchorElement;
  image: HTMLImageElement;
  update(wins: Wins): void;
}

/** One entry in the list. Under its tier's `heading`, it need not name that. */
export function createTile(entry: Entry, number: number, heading?: GroupName): Tile {
  const { address, document } = entry;
  const group = groupOf(entry);
  const brief = localise(document.brief, wanted);
  const lang = localise(document.name, wanted).language;
  const image = element('img', { alt: '' });
  const done = element('span', { class: 'pack-done' });
  const tier = group === 'board' ? packStrings.board : group !== 'level' && packStrings.groups[group];
  const link = linkTo(
    address,
    { class: 'pack-tile' },
    element(
      'span',
      { class: 'pack-name' },
      element('span', { class: 'pack-number', 'aria-hidden': 'true' }, String(number)),
      element('strong', { lang, dir: 'auto' }, nameOf(document)),
      heading !== group && tier && element('span', { class: `pack-tier ${group}` }, tier),
    ),
    !!brief.text && element('span', { class: 'pack-brief', lang: brief.language, dir: 'auto' }, brief.text),
    element('span', { class: 'pack-picture' }, image, done),
  );
  return {
    link,
    image,
    update(wins) {
      const seconds = wins.get(address)?.seconds;
      const time = seconds !== undefined && strings.seconds(seconds, 2);
      done.hidden = !wins.has(address);
      done.title = time ? packStrings.best(time) : '';
      // Beside a time, the tick says it to those who see it.
      const word = element('span', time ? { class: 'pack-unseen' } : {}, `${packStrings.done} `);
      done.replaceChildren(strokedIcon(TICK), word, time || '');
    },
  };
}
