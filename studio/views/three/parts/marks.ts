// What is laid over the level: the studio's marks for an author, and the sign of a rewind.
import { frameSize } from '../../../engine/level/frame';
import type { Rect } from '../../../engine/maths/geometry';
import { areaOf, mayShow } from '../../canvas/hit-test';
import { sightOf } from '../../sight';
import * as models from '../models/mark-models';
import { travelOf } from './blocks';
import { Place, placeAt, placeIn, stageOf, type Moment } from './moment';

function arrangeHidden(moment: Moment): void {
  const { pool, scene, snapshot } = moment;
  const stage = stageOf(moment);
  scene.blocks.forEach((block, index) => {
    const now = snapshot.blocks[index];
    if (!now || !mayShow(block, now, stage)) return;
    const { x, y, w, h } = block.rest;
    const travel = travelOf(block, moment);
    if (travel.x + travel.y > 0 && block.kind !== 'goal') {
      const swept = { w: w + travel.x * 2, h: h + travel.y * 2 };
      pool.put(models.travelOutline(swept), placeAt(x - travel.x, y - travel.y, 0));
    }
    if (!now.present && !(now.exists && now.returns))
      pool.put(models.hiddenOutline(block.rest), placeAt(now.x, now.y, 0));
  });
}

export function arrangeMarks(moment: Moment): void {
  const { pool, scene, snapshot, down, marks: { route, selected, faulty, showHidden } = {} } = moment;
  const areas = (indexes: readonly number[] = []): Rect[] =>
    indexes
      .filter((index) => scene.blocks[index] && snapshot.blocks[index])
      .map((index) => areaOf(scene.blocks[index], snapshot.blocks[index]));
  if (showHidden) arrangeHidden(moment);
  const end = route?.points.at(-1);
  if (route && end) {
    pool.put(models.routeTrail(route.points, route.wins), new Place());
    pool.put(models.SIGNS[route.wins ? 'wins' : 'fails'], placeAt(end.x, end.y, down));
  }
  for (const area of areas(selected)) pool.put(models.selectedOutline(area), placeAt(area.x, area.y, 0));
  for (const area of areas(faulty)) {
    pool.put(models.faultyOutline(area), placeAt(area.x, area.y, 0));
    pool.put(models.SIGNS.faulty, placeAt(area.x + area.w + 2, area.y - 4, down));
  }
}

export function arrangeRewind(moment: Moment): void {
  const { pool, down } = moment;
  const { w, h } = frameSize(sightOf(moment), down);
  const corner = placeIn(sightOf(moment), down);
  pool.put(models.REWIND_CAST, corner.fork().resize(w, h, 1));
  pool.put(models.REWIND_SIGN, corner.move(w / 2, 0));
}
