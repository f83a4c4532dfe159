import { layoutFor, type BoardLayout } from '../../engine/board/layout';
import type { BoardPicture, Dressing, MountBoardView } from '../board-view';
import { FlatBoard } from './flat-board';
import { openHolder } from './holder';
import { blankSheet } from './sheet';

const MOST_PIXELS_ACROSS = 2560;

/** It paints once for each frame of the screen, however often it is told to. */
export const mountFlatBoard: MountBoardView = (container) => {
  const pen = blankSheet(1);
  const { canvas } = pen;
  const board = new FlatBoard(pen);
  const holder = openHolder(container, canvas, paint);
  let dressing: Dressing | undefined;
  let shown: { picture: BoardPicture; layout: BoardLayout } | undefined;
  let frame = 0;

  function paint(): void {
    cancelAnimationFrame(frame);
    frame = 0;
    const side = Math.min(holder.element.clientWidth, holder.element.clientHeight);
    if (!dressing || !shown || side === 0) return;
    const size = Math.min(MOST_PIXELS_ACROSS, Math.ceil(side * devicePixelRatio));
    if (canvas.width !== size) canvas.width = canvas.height = size;
    canvas.style.width = canvas.style.height = `${side}px`;
    board.paint(dressing, shown.picture, shown.layout);
    holder.setBusy(false);
  }

  function schedule(): void {
    if (holder.signal.aborted) return;
    holder.setBusy(true);
    frame ||= requestAnimationFrame(paint);
  }

  return {
    dress(next) {
      dressing = next;
      schedule();
    },
    draw(picture) {
      shown = { picture, layout: layoutFor(picture.cells, shown?.layout) };
      schedule();
    },
    dispose() {
      cancelAnimationFrame(frame);
      holder.dispose();
    },
  };
};
