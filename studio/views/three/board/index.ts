// The 3D board. Import it lazily: it brings three with it.
import type { MountBoardView } from '../../board-view';
import { MarblePair } from './marble-pair';
import { mountStage } from './mount';
import { SolidBoard } from './solid-board';

export const mountSolidBoard: MountBoardView = (container) =>
  mountStage(container, (lamps, isSoftware) => new SolidBoard(lamps, isSoftware));

/** A close-up of the two sides' marbles. It needs no picture. */
export const mountSolidMarbles: MountBoardView = (container) =>
  mountStage(container, (lamps) => new MarblePair(lamps));
