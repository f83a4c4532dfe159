import { turnVector, addQuarters } from '../../engine/level/frame';
import { TICKS_PER_SECOND } from '../../engine/level/physics';
import type { BlockSnapshot, SceneBlock } from '../../engine/level/snapshot';
import { centreOf, overlaps, type Point, type Rect, type Size } from '../../engine/maths/geometry';
import { grown } from '../sight';
import { paintGoal } from './goal';
import { areaOf, isZone, mayShow } from './hit-test';
import type { Moment } from './moment';
import { box, faded, fill, oval, standIn, stroke, TAU, trace } from './pen';
import type { Layer, Sprites } from './sprites';

/** How far outside the window a block's ornaments may still show. */
const OFFSCREEN_PX = 60;
/** A scroll tells the player which way a thing pushes, so reduced motion slows it and does not stop it. */
const CALM_SCROLL = 0.25;

/** From a block's rest to one end of its travel, in the world. An axis with no limit counts for nothing. */
export function travelOf({ sweep }: SceneBlock, { snapshot }: Moment): Point | undefined {
  const [x, y] = [sweep.x, sweep.y].map((reach) => (Number.isFinite(reach) ? reach : 0));
  return x || y ? turnVector({ x, y }, addQuarters(0, -snapshot.quarter)) : undefined;
}

function paintLayer(moment: Moment, layer: Layer, size: Size, strain: number): void {
  const { pen, clock, calm, snapshot } = moment;
  const { animation } = layer;
  if (!animation) return layer.paint(pen);
  if (animation.type === 'warn' && !animation.low && !strain) return;
  pen.save();
  pen.imageSmoothingEnabled = true;
  if (animation.type === 'scroll') {
    const { axis, speed, every } = animation;
    const travelled = (snapshot.tick / TICKS_PER_SECOND) * speed * (calm ? CALM_SCROLL : 1);
    const offset = travelled - Math.floor(travelled / every) * every;
    box(pen, 0, 0, size.w, size.h).clip();
    pen.translate(axis === 'x' ? offset : 0, axis === 'y' ? offset : 0);
  } else if (animation.type === 'spin') {
    const { x, y } = centreOf(layer.bounds);
    pen.translate(x, y);
    pen.rotate(clock * animation.speed * TAU);
    pen.translate(-x, -y);
  } else if (animation.type === 'bob') {
    pen.translate(0, Math.sin((clock / animation.period) * TAU) * animation.distance);
  } else {
    const share =
      animation.type === 'warn'
        ? strain
        : 0.5 + Math.cos((clock / animation.period + (animation.phase ?? 0)) * TAU) / 2;
    pen.globalAlpha *= animation.low + (1 - animation.low) * share;
  }
  layer.paint(pen);
  pen.restore();
}

function paintBlock(
  moment: Moment,
  block: SceneBlock,
  now: BlockSnapshot,
  layers: Layer[],
  dip: number,
): void {
  const { pen, palette, scale, clock } = moment;
  const { present, returns, strain } = now;
  const area = areaOf(block, now);
  // At rest a block sits on whole device pixels, to be sharp; in motion it does not, to be smooth.
  const isAtRest = !block.sweep.x && !block.sweep.y && !strain && !dip;
  if (isAtRest) {
    area.x = Math.round(area.x * scale.x) / scale.x;
    area.y = Math.round(area.y * scale.y) / scale.y;
  }
  pen.save();
  pen.imageSmoothingEnabled = !isAtRest;
  const size = standIn(pen, area, block.facing);
  if (!present) {
    stroke(box(pen, 0.5, 0.5, size.w - 1, size.h - 1, 3), palette.line + '99', 1.2, [1, 4]);
    pen.globalAlpha = 0.16;
  } else if (returns) pen.globalAlpha = 1 - strain * (0.45 + Math.sin(clock * 18) * 0.25);
  else if (strain > 0 && strain < 1)
    pen.translate(Math.sin(clock * 75) * strain * 2, Math.sin(clock * 53) * strain);
  if (dip) pen.transform(1, 0, 0, 1 - dip / size.h, 0, dip);
  if (block.kind === 'goal') faded(pen, 1, () => paintGoal(moment, size));
  for (const layer of layers) paintLayer(moment, layer, size, strain);
  pen.restore();
}

/** Only along one axis: a sweep does not say which diagonal a block takes. */
function paintRail(moment: Moment, block: SceneBlock): void {
  const { pen, palette } = moment;
  const travel = travelOf(block, moment);
  if (!travel || (travel.x && travel.y) || block.sweep.x + block.sweep.y === Infinity) return;
  const { x, y } = centreOf(block.rest);
  stroke(trace(pen, [x - travel.x, y - travel.y, x + travel.x, y + travel.y]), palette.line + '40', 1.5);
  for (const way of [-1, 1])
    fill(oval(pen, x + travel.x * way, y + travel.y * way, 2.5), palette.line + '90');
}

/** A wind blows behind the platforms, and no platform hides a blade or a prize. */
const depthOf = (block: SceneBlock): number => (isZone(block) ? 0 : block.kind === 'solid' ? 1 : 2);

/** `dipOf` gives how far a block is squashed from above, in pixels. */
export function paintBlocks(
  moment: Moment,
  sprites: Sprites,
  sight: Rect,
  dipOf: (index: number) => number,
): void {
  const { scene, snapshot } = moment;
  const inSight = grown(sight, OFFSCREEN_PX);
  for (const depth of [0, 1, 2])
    scene.blocks.forEach((block, index) => {
      const now = snapshot.blocks[index];
      if (depthOf(block) !== depth || !now?.exists || !(now.present || now.returns)) return;
      if (block.rest.w <= 0 || block.rest.h <= 0) return;
      if (!mayShow(block, now, inSight)) return;
      if (block.kind !== 'goal') paintRail(moment, block);
      if (overlaps(areaOf(block, now), inSight))
        paintBlock(moment, block, now, sprites.layersOf(block), dipOf(index));
    });
}
