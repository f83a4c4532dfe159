import { addQuarters, frameSize, turnVector } from '../../../engine/level/frame';
import { PLAYER } from '../../../engine/level/physics';
import type { BlockSnapshot, SceneBlock } from '../../../engine/level/snapshot';
import { centreOf, type Point } from '../../../engine/maths/geometry';
import { areaOf, mayShow, pickBlock } from '../../canvas/hit-test';
import type { Recipe } from '../model-pool';
import { blockRecipe } from '../models/block-model';
import { awayOutline, rail } from '../models/mark-models';
import { arrangeGoal } from './goal';
import { placeAt, placeIn, progress, stageOf, type Moment } from './moment';

const SPRING_SECONDS = 0.4;

/** From a block's rest to one end of its travel, in the world. An axis with no limit counts for nothing. */
export function travelOf({ sweep }: SceneBlock, { snapshot }: Moment): Point {
  const [x, y] = [sweep.x, sweep.y].map((reach) => (Number.isFinite(reach) ? Math.abs(reach) : 0));
  const travel = turnVector({ x, y }, addQuarters(0, -snapshot.quarter));
  return { x: Math.abs(travel.x), y: Math.abs(travel.y) };
}

/** Only along one axis: a sweep does not say which diagonal a block takes. */
function arrangeRail(moment: Moment, block: SceneBlock): void {
  if (Boolean(block.sweep.x) === Boolean(block.sweep.y) || block.kind === 'goal') return;
  const travel = travelOf(block, moment);
  const { x, y } = centreOf(block.rest);
  if (travel.x + travel.y) moment.pool.put(rail(travel.x + travel.y), placeAt(x, y, travel.x ? 0 : 1));
}

export class Blocks {
  isBusy = false;
  private readonly recipes = new WeakMap<SceneBlock, Recipe>();
  /** The block that last threw the player. */
  private spring: { block?: number; since: number } = { since: -Infinity };

  arrange(moment: Moment): void {
    const { pool, scene, snapshot, events, seconds, calm } = moment;
    const launch = calm ? undefined : events.findLast(({ type }) => type === 'launch');
    if (launch) {
      const down = turnVector({ x: 0, y: PLAYER.h / 2 }, addQuarters(0, -snapshot.quarter));
      const feet = { x: launch.x + down.x, y: launch.y + down.y };
      this.spring = { block: pickBlock(moment, feet, PLAYER.w * 2), since: seconds };
    }
    const sprung = progress(seconds, this.spring.since, SPRING_SECONDS);
    const dip = Math.cos(sprung * 12) * 6 * (1 - sprung);
    this.isBusy = sprung < 1;

    const stage = stageOf(moment);
    scene.blocks.forEach((block, index) => {
      const now = snapshot.blocks[index];
      if (!now || !(block.rest.w > 0 && block.rest.h > 0)) return;
      const recipe = this.recipes.get(block) ?? blockRecipe(block);
      this.recipes.set(block, recipe);
      pool.keep(recipe);
      if (!now.exists || !(now.present || now.returns) || !mayShow(block, now, stage)) return;
      arrangeRail(moment, block);
      if (now.returns) pool.keep(awayOutline(block.rest));
      if (now.present) this.show(moment, block, now, recipe, index === this.spring.block ? dip : 0);
      else pool.put(awayOutline(block.rest), placeAt(now.x, now.y, 0));
    });
  }

  private show(moment: Moment, block: SceneBlock, now: BlockSnapshot, recipe: Recipe, dip: number): void {
    const { pool, clock } = moment;
    const { strain, returns } = now;
    const size = frameSize(block.rest, block.facing);
    const place = placeIn(areaOf(block, now), block.facing);
    // What will return flickers and thins to a sheet; what will not, shakes.
    const flicker = returns ? strain * (0.45 + Math.sin(clock * 18) * 0.25) : 0;
    if (returns) place.resize(1, 1, 1 - strain * strain * 0.85);
    else if (strain > 0 && strain < 1)
      place.move(Math.sin(clock * 75) * strain * 2, Math.sin(clock * 53) * strain);
    if (dip) place.move(0, -dip).resize(1, Math.max(0.2, 1 - dip / size.h), 1);
    const mood = { strain, opacity: 1 - flicker, flash: flicker * 0.4 };
    if (block.kind === 'goal') arrangeGoal(moment, place, size, mood);
    pool.put(recipe, place, mood);
  }
}
