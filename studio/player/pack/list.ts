// The first page of a pack's file.
import type { CarriedPack } from '../../publish/file-format';
import type { Print } from '../../publish/site/pictures/print';
import { element } from '../../views/play/element';
import { icon } from '../../views/play/icons';
import { wanted } from '../heading';
import { languagePicker } from '../language-picker';
import { localise } from '../../views/localise';
import { openRoot } from '../mount';
import { strings } from '../strings';
import type { Entry } from './game';
import { inGroups } from './groups';
import { linkTo } from './addresses';
import { drawWhenSeen } from './pictures';
import type { Progress, Wins } from './progress';
import { packStrings } from './strings';
import { createTile, type Tile } from './tile';
import './pack.css';

export interface List {
  /** `from` is the entry that was just left, and `missing` an address that led nowhere. */
  show(arrival: { from?: Entry; missing?: string }): void;
}

/** A board for free play has nothing to finish. */
const hasGoal = ({ document }: Entry): boolean => document.kind === 'level' || document.goal !== undefined;

function createSummary(entries: readonly Entry[], wins: Wins): (HTMLElement | false)[] {
  const goals = entries.filter(hasGoal);
  const left = goals.filter(({ address }) => !wins.has(address));
  const done = goals.length - left.length;
  const label = done > 0 && left.length > 0 ? packStrings.resume : packStrings.start;
  const told = left.length > 0 ? packStrings.progress(done, goals.length) : packStrings.allDone;
  const bar = element('progress', { max: String(goals.length), value: String(done) });
  return [
    linkTo((left[0] ?? entries[0]).address, { class: 'button primary' }, label, icon('right')),
    goals.length > 0 && element('label', { class: 'pack-progress' }, told, bar),
  ];
}

function createTitle({ id, name, brief, author }: CarriedPack['pack']): HTMLElement {
  const [title, about] = [localise(name, wanted), localise(brief, wanted)];
  return element(
    'div',
    { class: 'pack-title' },
    element('h1', { lang: title.language, dir: 'auto' }, title.text || id),
    !!author && element('p', {}, strings.by(author)),
    !!about.text && element('p', { class: 'pack-about', lang: about.language, dir: 'auto' }, about.text),
  );
}

export function createList(
  pack: CarriedPack['pack'],
  entries: readonly Entry[],
  progress: Progress,
  pictureOf: (entry: Entry) => Promise<Print>,
): List {
  const draw = drawWhenSeen();
  const tiles = new Map<Entry, Tile>();
  const groups = inGroups(entries).flatMap(({ name, members }) => {
    const items = members.map((entry) => {
      const tile = createTile(entry, tiles.size + 1, name);
      tiles.set(entry, tile);
      draw(tile.image, () => pictureOf(entry));
      return element('li', {}, tile.link);
    });
    const heading = name ? [element('h2', { class: `pack-tier ${name}` }, packStrings.groups[name])] : [];
    return [...heading, element('ol', {}, ...items)];
  });
  const summary = element('div', { class: 'pack-summary' });
  const notice = element('p', { class: 'pack-notice', role: 'status' });
  const forget = element('button', { type: 'button', class: 'button' });
  const page = element(
    'main',
    { class: 'pack' },
    element('div', { class: 'pack-top' }, createTitle(pack), languagePicker()),
    summary,
    notice,
    ...groups,
    element(
      'div',
      { class: 'pack-end' },
      element('p', {}, !!pack.license && `${packStrings.licence(pack.license)} `, packStrings.madeWith),
      forget,
    ),
  );

  let forgotten: Wins | undefined;
  function update(): void {
    const wins = progress.wins();
    if (wins.size > 0) forgotten = undefined;
    for (const tile of tiles.values()) tile.update(wins);
    summary.replaceChildren(...createSummary(entries, wins).filter((part) => part !== false));
    forget.hidden = wins.size === 0 && !forgotten;
    forget.textContent = forgotten ? packStrings.undo : packStrings.forget;
  }
  forget.addEventListener('click', () => {
    const wins = progress.wins();
    progress.replace(forgotten ?? new Map());
    forgotten = wins;
    update();
  });
  addEventListener('storage', update);

  return {
    show({ from, missing }) {
      update();
      const isLosing = !progress.isKept && progress.wins().size > 0;
      notice.textContent = missing ? packStrings.notFound(missing) : isLosing ? packStrings.notKept : '';
      openRoot({}, localise(pack.name, wanted).text || pack.id).append(page);
      const left = from && !missing && tiles.get(from)!.link;
      if (!left) return;
      left.focus({ preventScroll: true });
      left.scrollIntoView({ block: 'center' });
    },
  };
}
