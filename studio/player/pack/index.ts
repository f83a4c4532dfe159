// A pack in one file: its list, and each entry at an address of its own, so that Back and bookmarks work.
import { pluginsUsedBy } from '../../engine/plugin/uses';
import type { CarriedItem, CarriedPack } from '../../publish/file-format';
import { icon } from '../../views/play/icons';
import { carried, carriedOrigin } from '../carried';
import type { Entry, Game } from './game';
import { followAddress, linkTo } from './addresses';
import { createList } from './list';
import { openProgress } from './progress';
import { packStrings } from './strings';

const LONGEST_ADDRESS_SHOWN = 100;

function entryOf({ address, document, swatches, dressing, library }: CarriedItem, held: CarriedPack): Entry {
  const used = pluginsUsedBy(document);
  const parts = dressing && Object.entries(dressing).map(([part, place]) => [part, held.paintings[place]]);
  return {
    address,
    document,
    look: { swatches: held.swatches[swatches ?? -1], dressing: parts && Object.fromEntries(parts) },
    modules: held.modules.filter(({ name }) => used.includes(name)),
    origin: { ...carriedOrigin, library: library.map((place) => held.library[place]) },
  };
}

export function showPack(gameFor: (entry: Entry) => Game): void {
  const { pack, items } = carried as CarriedPack;
  const entries = items.map((item) => entryOf(item, carried));
  const progress = openProgress(pack.id);
  const list = createList(pack, entries, progress, (entry) => gameFor(entry).picture(entry));
  let playing: { entry: Entry; stop: AbortController } | undefined;

  function play(entry: Entry): void {
    playing = { entry, stop: new AbortController() };
    const following = entries[entries.indexOf(entry) + 1];
    const { toList, next } = packStrings;
    const onward = { class: 'button primary next' };
    gameFor(entry).play(entry, {
      signal: playing.stop.signal,
      back: linkTo('', { class: 'button square', 'aria-label': toList, title: toList }, icon('left')),
      next: following ? linkTo(following.address, onward, next, icon('right')) : linkTo('', onward, toList),
      onWin: (seconds) => progress.win(entry.address, seconds),
    });
  }

  function route(address: string): void {
    const from = playing?.entry;
    playing?.stop.abort();
    playing = undefined;
    const entry = entries.find((each) => each.address === address);
    if (entry) play(entry);
    else list.show({ from, missing: address.slice(0, LONGEST_ADDRESS_SHOWN) });
  }

  // The list scrolls to the entry that was left.
  history.scrollRestoration = 'manual';
  followAddress(route);
}
