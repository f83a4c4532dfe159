// What the studio adds for an author.
import { overlaps, type Point, type Rect } from '../../engine/maths/geometry';
import type { Marks } from '../level-view';
import { grown, sightOf } from '../sight';
import { travelOf } from './blocks';
import { areaOf, mayShow } from './hit-test';
import type { Moment } from './moment';
import { box, faded, fill, oval, standIn, stroke, trace, type Pen } from './pen';
import type { Sprites } from './sprites';

/** How far out of sight a mark may be and still show. */
const MARGIN_PX = 60;

const around = (pen: Pen, { x, y, w, h }: Rect, gap: number): Pen =>
  box(pen, x - gap, y - gap, w + gap * 2, h + gap * 2, 3 + gap);

/** A round sign, upright for the author, with a stroke for each list of points. */
function paintSign(moment: Moment, x: number, y: number, colour: string, strokes: number[][]): void {
  const { pen, marks, snapshot } = moment;
  const ink = snapshot.scheme === 'dark' ? moment.palette.player.ink : '#fff';
  faded(pen, 1, () => {
    standIn(pen, { x, y, w: 0, h: 0 }, marks?.upright ?? snapshot.quarter);
    fill(oval(pen, 0, 0, 7), colour);
    stroke(pen, ink, 1.2);
    for (const points of strokes) stroke(trace(pen, points), ink, 1.8);
  });
}

/** Goes behind the blocks. */
export function paintHidden(moment: Moment, sprites: Sprites): void {
  const { pen, palette, scene, snapshot } = moment;
  const inSight = grown(sightOf(moment), MARGIN_PX);
  scene.blocks.forEach((block, index) => {
    const now = snapshot.blocks[index];
    if (!now || !mayShow(block, now, inSight)) return;
    const travel = travelOf(block, moment);
    const { x, y, w, h } = block.rest;
    if (travel && block.kind !== 'goal') {
      const [across, down] = [Math.abs(travel.x), Math.abs(travel.y)];
      fill(box(pen, x - across, y - down, w + across * 2, h + down * 2, 3), palette.line + '0c');
      stroke(pen, palette.line + '55', 1, [1, 4]);
    }
    if (now.present || (now.exists && now.returns) || w <= 0 || h <= 0) return;
    const area = areaOf(block, now);
    faded(pen, 0.35, () => {
      standIn(pen, area, block.facing);
      for (const layer of sprites.layersOf(block)) if (!layer.animation) layer.paint(pen);
    });
    stroke(around(pen, area, 0), palette.line + 'bb', 1.2, [5, 4]);
  });
}

function paintRoute(moment: Moment, { points, wins }: NonNullable<Marks['route']>): void {
  const { pen, palette } = moment;
  const end = points.at(-1);
  if (!end) return;
  const colour = wins ? palette.marks.wins : palette.marks.fails;
  const inSight = grown(sightOf(moment), MARGIN_PX);
  const shows = (point: Point): boolean => overlaps({ ...point, w: 0, h: 0 }, inSight);
  const first = Math.max(0, points.findIndex(shows) - 1);
  // The dashes keep their places, wherever the part in sight begins.
  let skipped = 0;
  for (let at = 0; at < first; at++)
    skipped += Math.hypot(points[at + 1].x - points[at].x, points[at + 1].y - points[at].y);
  pen.beginPath();
  for (const { x, y } of points.slice(first, points.findLastIndex(shows) + 2)) pen.lineTo(x, y);
  pen.lineDashOffset = skipped;
  stroke(pen, colour + '22', 6);
  stroke(pen, colour, wins ? 2.4 : 1.8, wins ? [0.1, 6] : [5, 5]);
  const tick = [[-3, 0, -1, 2.5, 3, -2.5]];
  const cross = [-2.5, 2.5].map((x) => [x, -2.5, -x, 2.5]);
  paintSign(moment, end.x, end.y, colour, wins ? tick : cross);
}

export function paintMarks(moment: Moment): void {
  const { pen, palette, scene, snapshot, marks = {} } = moment;
  const areas = (indexes: readonly number[] = []): Rect[] =>
    indexes
      .filter((index) => scene.blocks[index] && snapshot.blocks[index])
      .map((index) => areaOf(scene.blocks[index], snapshot.blocks[index]));
  if (marks.route) paintRoute(moment, marks.route);
  for (const area of areas(marks.selected)) {
    stroke(around(pen, area, 4), palette.marks.selected + '38', 6);
    stroke(pen, palette.marks.selected, 1.8);
  }
  for (const area of areas(marks.faulty)) {
    fill(around(pen, area, 2), palette.marks.fails + '38');
    stroke(pen, palette.marks.fails, 1.8);
    paintSign(moment, area.x + area.w + 2, area.y - 4, palette.marks.fails, [
      [0, -3.4, 0, 0.4],
      [0, 3.3, 0, 3.4],
    ]);
  }
}
