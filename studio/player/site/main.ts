// The script of every page of a published site. The game itself is fetched when it is asked for.
import type { CarriedGame } from '../../publish/site/carried';
import { openProgress } from '../pack/progress';
import { endlessRounds } from './endless';
import { openEndlessRecord } from './endless-record';
import { all, jsonIn, showProgress } from './marks';
import { mountOverlay } from './overlay';
import { itemRounds } from './round';

const packId = document.documentElement.dataset.pack!;
const progress = openProgress(packId, 'site');
const endless = openEndlessRecord(packId);
const refresh = (): void => showProgress(progress, endless.read());

for (const part of all('[data-script]')) part.hidden = false;
refresh();
// Another tab, or a page further on in this one, may have added to it.
addEventListener('storage', refresh);
addEventListener('pageshow', refresh);

for (const button of all('[data-forget]'))
  button.onclick = () => {
    if (!confirm(button.dataset.forget)) return;
    progress.replace(new Map());
    endless.write(undefined);
    refresh();
    all('.site .home')[0].focus();
  };

const carried = jsonIn<CarriedGame>('playproof-game');
if (carried) {
  const rounds = carried.item ? itemRounds(carried, progress) : endlessRounds(carried, endless);
  mountOverlay(document.querySelector('#play')!, carried, rounds, refresh);
}
