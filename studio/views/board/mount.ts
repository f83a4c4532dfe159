import { layoutFor, type BoardLayout } from '../../engine/board/layout';
import type { BoardPicture, Dressing, MountBoardView } from '../board-view';
import { FlatBoard } from './flat-board';
import { paintHint } from './hints';
import { fitSquare, openHolder } from './holder';
import { spritesOf } from './marble-sprites';
import { piecesOf } from './pieces';
import { Placement } from './placement';
import { MARBLE_SHADOWS, paintBallShadow } from './shadows';
import { blankSheet, stamp, type Pen } from './sheet';

function paintSample(pen: Pen, { theme, skin }: Dressing, picture: BoardPicture, layout: BoardLayout): void {
  const placement = Placement.spanning(pen.canvas.width);
  const radius = layout.marbleRadius * placement.scale;
  const pieces = piecesOf(picture, layout).map((piece) => ({ ...piece, ...placement.toScreen(piece) }));
  for (const piece of pieces) paintBallShadow(pen, piece, radius, MARBLE_SHADOWS);
  for (const hint of picture.hints)
    paintHint(pen, hint.type, theme.recipe.palette, placement.toScreen(layout.centreOf(hint)), radius);
  for (const piece of pieces) stamp(pen, spritesOf(skin[piece.side], radius).get(piece.seed), piece);
}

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
    if (!dressing || !shown || !fitSquare(canvas, holder)) return;
    const [worn, { picture, layout }] = [dressing, shown];
    board.paint({
      theme: worn.theme,
      layout,
      placement: Placement.spanning(canvas.width),
      pieces: {
        inputs: [picture, worn.skin.black, worn.skin.white],
        paint: (over) => paintSample(over, worn, picture, layout),
      },
    });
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
