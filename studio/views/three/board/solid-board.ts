import { Group, MathUtils, type Vector3 } from 'three';
import { layoutFor, type BoardLayout } from '../../../engine/board/layout';
import type { BoardPicture } from '../../board-view';
import { piecesOf } from '../../board/pieces';
import { BoardHints } from './board-hints';
import type { Lamps } from './lamps';
import { Marbles } from './marbles';
import { hullOf } from './orbit';
import { Slab } from './slab';
import type { Showing, Subject } from './subject';

export const BOARD_POLAR = MathUtils.radToDeg(0.66);
/** Kept in view round the board, for its shadow. */
const MARGIN = 28;

export class SolidBoard implements Subject<BoardPicture> {
  readonly group = new Group();
  private readonly hints = new BoardHints();
  private readonly slab: Slab;
  private readonly marbles: Marbles;
  private shown: (Showing<BoardPicture> & { layout: BoardLayout }) | undefined;

  constructor(lamps: Lamps, isSoftware: boolean) {
    this.slab = new Slab(lamps, isSoftware ? 1 : 8);
    this.marbles = new Marbles(lamps, 24, 0.45);
    this.group.add(this.slab.group, this.marbles.group, this.hints.group);
  }

  show(showing: Showing<BoardPicture>): Vector3[] {
    const { dressing, picture, toLamp } = showing;
    const before = this.shown;
    const layout = layoutFor(picture.cells, before?.layout);
    this.shown = { ...showing, layout };

    this.slab.show(layout, dressing.theme);
    if (dressing.theme !== before?.dressing.theme) this.hints.dress(dressing.theme.recipe.palette);
    this.marbles.dress(dressing.skin);
    if (picture !== before?.picture || toLamp.x !== before.toLamp.x || toLamp.y !== before.toLamp.y) {
      const [pieces, radius] = [piecesOf(picture, layout), layout.marbleRadius];
      this.marbles.place(pieces, radius);
      this.hints.place(picture.hints, layout);
      this.slab.shadows.aim(
        layout,
        pieces.map((piece) => ({ ...piece, radius })),
        toLamp,
      );
    }
    return hullOf(layout, MARGIN);
  }

  dispose(): void {
    for (const part of [this.slab, this.marbles, this.hints]) part.dispose();
  }
}
