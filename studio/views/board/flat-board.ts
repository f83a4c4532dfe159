import type { BoardLayout } from '../../engine/board/layout';
import { TEXTURE_SIZE } from '../../engine/registry/drawing';
import type { Theme } from '../../engine/theme/recipe';
import type { Painted } from '../board-view';
import { paintCarving } from './carving';
import { paintHoles } from './holes';
import { Placement } from './placement';
import { paintBoardShadow } from './shadows';
import { areSame, blankSheet, KeptSheet, traceLoop, type Pen } from './sheet';
import { Slab } from './slab';
import type { Terrain } from './terrain';

const BOARD_SHADOWS = [
  { fall: 4, blur: 8, opacity: 0.34 },
  { fall: 1, blur: 2, opacity: 0.4 },
];

/** The board's own shadow is as soft at this size as at any. */
const SHADOW_SIZE = 320;
/** The light is worked out no larger than this while the board turns. */
const DRAFT_SIZE = 400;

export interface FlatFrame {
  theme: Painted<Theme>;
  layout: BoardLayout;
  placement: Placement;
  /** Allows a quicker, softer picture. */
  isTurning?: boolean;
  terrain?: Terrain;
  /** All that lies on the board, in the canvas's pixels. It is the same while its inputs and the palette are. */
  pieces: { inputs: readonly unknown[]; paint(pen: Pen): void };
}

/** Draws the board on a square canvas, and keeps what a new theme or a new position would not change. */
export class FlatBoard {
  private readonly slab = new Slab();
  private readonly uprightSlab = new KeptSheet();
  /** All but the pieces, for while they move; and all but the slab, for while a theme is edited. */
  private readonly base = new KeptSheet();
  private readonly cover = new KeptSheet();
  private carved: { inputs: unknown[]; light: Pen } | undefined;
  private lastTheme: Painted<Theme> | undefined;

  constructor(private readonly pen: Pen) {}

  paint(frame: FlatFrame): void {
    const { pen } = this;
    const { theme, layout, placement, isTurning, terrain, pieces } = frame;
    const { size } = placement;
    const fixed = [layout, placement.key, JSON.stringify(theme.recipe.palette), terrain];
    pen.reset();
    if (isTurning) {
      this.paintTurnedSlab(frame);
      this.paintFittings(pen, frame);
      pieces.paint(pen);
    } else if (theme === this.lastTheme) {
      const base = this.base.get(size, [theme, ...fixed], (sheet) => {
        this.slab.paint(sheet, theme, layout, placement);
        this.paintFittings(sheet, frame);
      });
      pen.drawImage(base, 0, 0);
      pieces.paint(pen);
    } else {
      this.slab.paint(pen, theme, layout, placement);
      const cover = this.cover.get(size, [...fixed, ...pieces.inputs], (sheet) => {
        this.paintFittings(sheet, frame);
        pieces.paint(sheet);
      });
      pen.drawImage(cover, 0, 0);
    }
    this.lastTheme = theme;
  }

  private paintTurnedSlab({ theme, layout, placement, terrain }: FlatFrame): void {
    const upright = Placement.fitting(layout, placement.size);
    const slab = this.uprightSlab.get(upright.size, [theme, layout, terrain], (sheet) => {
      this.slab.paint(sheet, theme, layout, upright);
      terrain?.paintInlays(sheet, upright);
    });
    const [{ x, y }, side] = [upright.toBoard({ x: 0, y: 0 }), upright.size / upright.scale];
    placement.applyTo(this.pen);
    this.pen.drawImage(slab, x, y, side, side);
    this.pen.resetTransform();
  }

  private paintFittings(pen: Pen, { theme, layout, placement, isTurning, terrain }: FlatFrame): void {
    const { size } = placement;
    const light = this.lightFor(
      layout,
      isTurning ? placement.resized(Math.min(size, DRAFT_SIZE)) : placement,
    );
    pen.drawImage(light, 0, 0, size, size);
    if (layout.form === 'cups') paintHoles(pen, layout, placement, theme.recipe.palette);
    if (!isTurning) terrain?.paintInlays(pen, placement);
    terrain?.paintFaces(pen, placement);
  }

  /** The carving, and the shadow round the board. */
  private lightFor(layout: BoardLayout, placement: Placement): HTMLCanvasElement {
    const inputs = [layout, placement.key];
    if (!this.carved || !areSame(inputs, this.carved.inputs)) {
      const { size, toScreen } = placement;
      const shadow = blankSheet(SHADOW_SIZE);
      shadow.scale(SHADOW_SIZE / TEXTURE_SIZE, SHADOW_SIZE / TEXTURE_SIZE);
      paintBoardShadow(shadow, layout, BOARD_SHADOWS, placement.resized(TEXTURE_SIZE).toScreen);
      const light = paintCarving(layout, placement);
      light.beginPath();
      light.rect(0, 0, size, size);
      traceLoop(light, layout.outline(layout.rimWidth).map(toScreen));
      light.clip('evenodd');
      light.drawImage(shadow.canvas, 0, 0, size, size);
      this.carved = { inputs, light };
    }
    return this.carved.light.canvas;
  }
}
