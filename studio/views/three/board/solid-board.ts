import { Group, Vector3 } from 'three';
import { layoutFor, type BoardLayout } from '../../../engine/board/layout';
import { RIM_WIDTH, THICKNESS } from '../../../engine/board/profile';
import { piecesOf } from '../../board/pieces';
import { BoardHints } from './board-hints';
import { BoardShadows } from './board-shadows';
import type { Lamps } from './lamps';
import { Marbles } from './marbles';
import { Slab } from './slab';
import { MIDDLE, type Showing, type Subject } from './subject';

/** Kept in view round the board, for its shadow. */
const MARGIN = 28;

export class SolidBoard implements Subject {
  readonly group = new Group();
  readonly polar = 0.66;
  hull: Vector3[] = [];
  private readonly shadows = new BoardShadows();
  private readonly hints = new BoardHints();
  private readonly slab: Slab;
  private readonly marbles: Marbles;
  private shown: (Showing & { layout: BoardLayout }) | undefined;

  constructor(lamps: Lamps, isSoftware: boolean) {
    this.slab = new Slab(lamps, this.shadows.cast.texture, isSoftware ? 1 : 8);
    this.marbles = new Marbles(lamps, 24, 0.45);
    this.group.add(this.slab.group, this.marbles.group, this.hints.group, ...this.shadows.meshes);
  }

  show(showing: Showing): boolean {
    const { dressing, picture, toLamp } = showing;
    if (!picture) return false;
    const before = this.shown;
    const layout = layoutFor(picture.cells, before?.layout);
    const [{ theme, skin }, isNewLayout] = [dressing, layout !== before?.layout];
    this.shown = { ...showing, layout };

    if (isNewLayout) this.carve(layout);
    if (theme !== before?.dressing.theme) {
      this.slab.dress(theme);
      this.hints.dress(theme.recipe.palette);
    }
    if (isNewLayout || theme.reliefs !== before?.dressing.theme.reliefs)
      this.slab.raise(theme.reliefs ?? [], layout);
    this.marbles.dress(skin);
    if (picture !== before?.picture || toLamp.x !== before.toLamp.x || toLamp.y !== before.toLamp.y) {
      const pieces = piecesOf(picture, layout);
      this.marbles.place(pieces, layout.marbleRadius);
      this.hints.place(picture.hints, layout);
      this.shadows.aim(layout, pieces, toLamp);
    }
    return true;
  }

  private carve(layout: BoardLayout): void {
    this.slab.carve(layout);
    this.shadows.lay(layout);
    this.hull = layout
      .outline(RIM_WIDTH + MARGIN, 2)
      .flatMap(({ x, y }) => [0, -THICKNESS].map((height) => new Vector3(x - MIDDLE, height, y - MIDDLE)));
  }

  dispose(): void {
    for (const part of [this.slab, this.marbles, this.hints, this.shadows]) part.dispose();
  }
}
