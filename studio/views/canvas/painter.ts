import { TICKS_PER_SECOND } from '../../engine/level/physics';
import type { Rect } from '../../engine/maths/geometry';
import type { Picture } from '../level-view';
import { UNDRESSED } from '../palette';
import { sightOf, wholeOf } from '../sight';
import { Actor } from './actor';
import { Backdrop } from './backdrop';
import { paintBlocks } from './blocks';
import { Effects } from './effects';
import { paintGround, paintLava, paintLavaGlow } from './floor';
import { paintHidden, paintMarks } from './marks';
import type { Moment } from './moment';
import { box, faded, standIn, type Pen } from './pen';
import { paintRewind } from './rewind';
import { Sprites } from './sprites';

/** Paints pictures, back to front, on all of a pen's canvas. */
export class Painter {
  private readonly backdrop = new Backdrop();
  private readonly sprites = new Sprites();
  private readonly actor = new Actor();
  private readonly effects = new Effects();

  get isBusy(): boolean {
    return this.backdrop.isFading || this.actor.isBusy || this.effects.isBusy;
  }

  /** With `only`, the canvas keeps what it has outside that part of the world. */
  paint(pen: Pen, picture: Picture, calm: boolean, only?: Rect): void {
    const { backdrop, sprites, actor, effects } = this;
    const { scene, snapshot, seconds, marks, dressing = UNDRESSED } = picture;
    const { window: world, scheme } = snapshot;
    const sight = sightOf(picture);
    // Rounded, so that the last digits do not change in a pan, which would have every sprite painted again.
    const scale = { x: Math.fround(pen.canvas.width / sight.w), y: Math.fround(pen.canvas.height / sight.h) };
    const clock = calm ? 0 : snapshot.tick / TICKS_PER_SECOND;
    const outfit = dressing[scheme];
    const moment: Moment = { ...picture, pen, palette: outfit.palette, scale, calm, clock };
    const down = marks?.upright ?? snapshot.quarter;
    actor.watch(moment);
    effects.watch(moment);
    sprites.prepare(scene, scheme, outfit, scale.x);

    const onFloor = (paint: typeof paintLava): void =>
      faded(pen, 1, () => paint(pen, standIn(pen, wholeOf(world), down), moment.palette, clock));

    pen.save();
    if (only) {
      // On whole device pixels, or its edge would show.
      const [x, y] = [(only.x - sight.x) * scale.x, (only.y - sight.y) * scale.y];
      box(pen, Math.floor(x), Math.floor(y), Math.ceil(only.w * scale.x), Math.ceil(only.h * scale.y)).clip();
    }
    backdrop.paint(moment, down, outfit);
    faded(pen, 1, () => {
      pen.translate(-Math.round(sight.x * scale.x), -Math.round(sight.y * scale.y));
      pen.scale(scale.x, scale.y);
      onFloor(scene.floor === 'deadly' ? paintLavaGlow : (_pen, size) => paintGround(pen, size, outfit));
      if (marks?.showHidden) paintHidden(moment, sprites);
      paintBlocks(moment, sprites, only ?? sight, (block) => effects.dipOf(block, seconds));
      if (scene.floor === 'deadly') onFloor(paintLava);
      faded(pen, 1, () => paintMarks(moment));
      actor.paint(moment);
      effects.paint(moment);
      if (picture.rewinding) paintRewind(moment, standIn(pen, sight, down));
    });
    pen.restore();
  }
}
