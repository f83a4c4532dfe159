import { TICKS_PER_SECOND } from '../../engine/level/physics';
import type { Picture } from '../level-view';
import { UNDRESSED } from '../palette';
import { Actor } from './actor';
import { Backdrop } from './backdrop';
import { paintBlocks } from './blocks';
import { Effects } from './effects';
import { paintLava } from './floor';
import { paintHidden, paintMarks } from './marks';
import type { Moment } from './moment';
import { faded, standIn, type Pen } from './pen';
import { paintRewind } from './rewind';
import { Sprites } from './sprites';

/** Paints whole pictures, back to front, on all of a pen's canvas. */
export class Painter {
  private readonly backdrop = new Backdrop();
  private readonly sprites = new Sprites();
  private readonly actor = new Actor();
  private readonly effects = new Effects();

  get isBusy(): boolean {
    return this.backdrop.isFading || this.actor.isBusy || this.effects.isBusy;
  }

  paint(pen: Pen, picture: Picture, calm: boolean): void {
    const { backdrop, sprites, actor, effects } = this;
    const { scene, snapshot, seconds, marks, dressing = UNDRESSED } = picture;
    const { window: world, scheme } = snapshot;
    const scale = { x: pen.canvas.width / world.w, y: pen.canvas.height / world.h };
    const clock = calm ? 0 : snapshot.tick / TICKS_PER_SECOND;
    const outfit = dressing[scheme];
    const moment: Moment = { ...picture, pen, palette: outfit.palette, scale, calm, clock };
    const down = marks?.upright ?? snapshot.quarter;
    actor.watch(moment);
    effects.watch(moment);
    sprites.prepare(scene, scheme, outfit, scale.x);

    backdrop.paint(pen, { window: world, scheme, down, floor: scene.floor }, outfit, seconds);
    faded(pen, 1, () => {
      pen.scale(scale.x, scale.y);
      if (marks?.showHidden) paintHidden(moment, sprites);
      paintBlocks(moment, sprites, (block) => effects.dipOf(block, seconds));
      if (scene.floor === 'deadly')
        faded(pen, 1, () =>
          paintLava(pen, standIn(pen, { x: 0, y: 0, ...world }, down), moment.palette, clock),
        );
      faded(pen, 1, () => paintMarks(moment));
      actor.paint(moment);
      effects.paint(moment);
      if (picture.rewinding) paintRewind(moment, standIn(pen, { x: 0, y: 0, ...world }, down));
    });
  }
}
