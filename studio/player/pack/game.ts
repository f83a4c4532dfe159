import type { CarriedItem, CarriedPack } from '../../publish/file-format';
import type { Look } from '../../publish/looks';
import type { Print } from '../../publish/site/pictures/print';
import type { Mount } from '../mount';
import type { Origin } from '../remix';

/** A level or a board of the pack, with all that it wears and runs. */
export interface Entry extends Pick<CarriedItem, 'address' | 'document'>, Pick<CarriedPack, 'modules'> {
  look: Look;
  origin: Origin;
}

export interface Sitting extends Pick<Mount, 'back' | 'next'> {
  signal: AbortSignal;
  onWin(seconds?: number): void;
}

/** How one kind of entry is shown. Each of a pack's players has only the kinds that it needs. */
export interface Game {
  play(entry: Entry, sitting: Sitting): void;
  /** Of its opening. */
  picture(entry: Entry): Promise<Print>;
}
