// Shadows are painted, not traced: they come out soft and free of noise, and cost a weak GPU one lookup.
import type { BoardLayout } from '../../../engine/board/layout';
import { GUTTER_MIDDLE, THICKNESS } from '../../../engine/board/profile';
import type { Point } from '../../../engine/maths/geometry';
import { TEXTURE_SIZE } from '../../../engine/registry/drawing';
import { paintBallShadow, paintBoardShadow } from '../../board/shadows';
import { traceLoop, type Pen } from '../../board/sheet';
import { Decal } from './decal';
import { MIDDLE } from './subject';

const ON_GROUND = [
  { fall: 0, blur: 28, opacity: 0.36 },
  { fall: 0, blur: 14, opacity: 0.3 },
];
const AT_FOOT = [{ fall: 0, blur: 7, opacity: 0.85 }];
const GROUND_FALL = 9;
const OF_MARBLE = [
  { fall: 0.9, blur: 0.4, opacity: 0.7 },
  { fall: 0, blur: 0.5, opacity: 0.8 },
];
const IN_CUP = [{ fall: -0.16, blur: 0.26, opacity: 0.46 }];
const OF_CARD = [{ fall: 0.2, blur: 0.3, opacity: 0.8 }];

/** What stands on the board. */
export interface Caster extends Point {
  radius: number;
  isFlat?: boolean;
}

function paintHollows(pen: Pen, layout: BoardLayout, toLamp: Point): void {
  pen.beginPath();
  traceLoop(pen, layout.outline(GUTTER_MIDDLE));
  pen.strokeStyle = 'rgb(0 0 0 / 0.045)';
  for (let width = 44; width > 16; width -= 4) {
    pen.lineWidth = width;
    pen.stroke();
  }
  for (const cell of layout.cells)
    paintBallShadow(pen, layout.centreOf(cell), 0.8 * layout.cupRadius, IN_CUP, toLamp);
}

export class BoardShadows {
  /** For the board's own surfaces. */
  readonly cast = new Decal(320, TEXTURE_SIZE);
  private readonly ground = new Decal(192, 1.25 * TEXTURE_SIZE);
  private readonly foot = new Decal(256, 1.05 * TEXTURE_SIZE);
  readonly meshes = [this.ground.copy(), this.foot.copy()];

  lay(layout: BoardLayout): void {
    for (const [decal, shadows] of [
      [this.ground, ON_GROUND],
      [this.foot, AT_FOOT],
    ] as const)
      decal.repaint((pen) => {
        pen.translate(-MIDDLE, -MIDDLE);
        paintBoardShadow(pen, layout, shadows);
      });
  }

  aim(layout: BoardLayout, casters: readonly Caster[], toLamp: Point): void {
    const [ground, foot] = this.meshes;
    ground.position.set(-toLamp.x * GROUND_FALL, -THICKNESS, -toLamp.y * GROUND_FALL);
    foot.position.setY(-THICKNESS);
    this.cast.repaint((pen) => {
      pen.translate(-MIDDLE, -MIDDLE);
      if (layout.form === 'cups') paintHollows(pen, layout, toLamp);
      for (const { radius, isFlat, ...place } of casters)
        if (isFlat) paintBallShadow(pen, place, 1.1 * radius, OF_CARD, toLamp);
        else paintBallShadow(pen, place, 0.94 * radius, OF_MARBLE, toLamp);
    });
  }

  dispose(): void {
    for (const decal of [this.cast, this.ground, this.foot]) decal.dispose();
  }
}
