// The 3D board. Import it lazily: it brings three with it.
import type { MountBoardView } from '../../board-view';
import { MarblePair, PAIR_POLAR } from './marble-pair';
import { mountPreview } from './mount-preview';
import { BOARD_POLAR, SolidBoard } from './solid-board';

export { mountSolidTable } from './mount-table';

/** A board that shows off a theme, and is not played. */
export const mountSolidBoard: MountBoardView = (container) =>
  mountPreview(container, BOARD_POLAR, (lamps, isSoftware) => new SolidBoard(lamps, isSoftware));

/** A close-up of the two sides' marbles. It needs no picture. */
export const mountSolidMarbles: MountBoardView = (container) =>
  mountPreview<unknown>(container, PAIR_POLAR, (lamps) => new MarblePair(lamps), null);
