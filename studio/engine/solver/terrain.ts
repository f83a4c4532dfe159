// A window's blocks as the search's guide sees them: stretches to stand on, and things in the way.
import { isDeadly, reachOf } from '../level/build';
import type { LiveBlock } from '../level/compile';
import type { Quarter, Scheme } from '../level/document';
import { PLAYER } from '../level/physics';
import { countedSweep } from '../level/refusals';
import { NO_SUPPORT, SCHEMES } from '../level/state';
import type { World } from '../level/world';
import type { Rect, Size } from '../maths/geometry';
import type { Sheet } from './atlas';
import { PaneTerrain } from './pane-terrain';

/** A stretch that the player can stand on without a break. */
export interface Ledge {
  /** Its block's index, or `NO_SUPPORT` for the floor. */
  block: number;
  quarter: Quarter;
  /** The range of the player's x, over all of the ledge's motion. */
  from: number;
  to: number;
  /** Where the player's feet are, at rest, and how far motion takes them up and down. */
  y: number;
  swing: number;
  /** The range of the player's x in which the block is overhead, for one who comes from below. */
  underFrom: number;
  underTo: number;
  /** Upward speed on leaving it. */
  launch: number;
}

/** A block that never moves or goes, as the range of the player's x and feet that would overlap it. */
export interface Obstacle {
  left: number;
  right: number;
  top: number;
  bottom: number;
}

export interface Terrain {
  window: Sheet;
  quarter: Quarter;
  frame: Size;
  ledges: Ledge[];
  /** By column of `COLUMN_PX`: those that reach into it. */
  obstacles: Obstacle[][];
  panes: PaneTerrain | undefined;
  /** A block at rest, if it exists in any of the schemes. */
  rectOf(block: LiveBlock): Rect | undefined;
}

const NARROWEST_LEDGE = 1;
const COLUMN_PX = 128;

export const columnOf = (x: number, { w }: Size): number => (Math.max(0, Math.min(x, w)) / COLUMN_PX) | 0;

function inColumns(obstacles: readonly Obstacle[], frame: Size): Obstacle[][] {
  const columns = Array.from({ length: columnOf(frame.w, frame) + 1 }, (): Obstacle[] => []);
  for (const obstacle of obstacles)
    for (let at = columnOf(obstacle.left, frame); at <= columnOf(obstacle.right, frame); at++)
      columns[at].push(obstacle);
  return columns;
}

/** The parts of a ledge that no obstacle stands on. */
function cutByObstacles(ledge: Ledge, obstacles: readonly Obstacle[]): Ledge[] {
  const cuts = obstacles
    .filter(
      ({ left, right, top, bottom }) =>
        top < ledge.y && bottom > ledge.y && left < ledge.to && right > ledge.from,
    )
    .sort((a, b) => a.left - b.left);
  const parts: Ledge[] = [];
  let from = ledge.from;
  for (const { left, right } of [...cuts, { left: ledge.to, right: ledge.to }]) {
    if (left - from >= NARROWEST_LEDGE) parts.push({ ...ledge, from, to: left });
    from = Math.max(from, right);
  }
  return parts;
}

/** With the blocks of all of `schemes` at once. Those that are `avoided` are only in the way. */
export function surveyTerrain(
  world: World,
  size: Sheet,
  quarter: Quarter,
  schemes: readonly Scheme[],
  avoided: ReadonlySet<number>,
): Terrain {
  const layouts = schemes.map((scheme) => world.layoutAt(size, SCHEMES.indexOf(scheme), quarter));
  const { frame } = layouts[0];
  const written = world.panes?.layout;
  const panes = written && new PaneTerrain([written.first, { ...written.second, ...size.pane }]);
  const rectOf = ({ index, travels }: LiveBlock): Rect | undefined => {
    const rect = layouts.find((layout) => layout.exists[index])?.rectOf(index);
    if (!rect || !travels || !size.pane) return rect;
    return {
      ...rect,
      x: rect.x + size.pane.x - written!.second.x,
      y: rect.y + size.pane.y - written!.second.y,
    };
  };
  const rightmost = frame.w - PLAYER.w;
  const { jumpSpeed } = world.physics;

  const obstacles: Obstacle[] = [];
  const tops: Ledge[] = [];
  for (const block of world.program.blocks) {
    const rect = rectOf(block);
    if (!rect) continue;
    const [left, right] = [rect.x - PLAYER.w, rect.x + rect.w];
    const isFixed =
      block.place.length + block.present.length === 0 &&
      layouts.every((layout) => layout.exists[block.index]);
    if (isFixed && (block.kind === 'solid' || isDeadly(block.built)))
      obstacles.push({ left, right, top: rect.y, bottom: rect.y + rect.h + PLAYER.h });

    const sweep = countedSweep(block.built);
    if (block.kind !== 'solid' || rect.y + sweep.y < PLAYER.h || rect.y - sweep.y >= frame.h) continue;
    if (avoided.has(block.index)) continue;
    tops.push({
      block: block.index,
      quarter,
      from: Math.max(0, left - sweep.x),
      to: Math.min(rightmost, right + sweep.x),
      y: rect.y,
      swing: sweep.y,
      underFrom: left,
      underTo: right,
      launch: Math.max(jumpSpeed, ...reachOf(block.built, world.physics).map(({ launch }) => launch ?? 0)),
    });
  }
  if (!world.deadlyFloor && !panes)
    tops.push({
      block: NO_SUPPORT,
      quarter,
      from: 0,
      to: rightmost,
      y: frame.h,
      swing: 0,
      underFrom: 0,
      underTo: 0,
      launch: jumpSpeed,
    });

  const inPlay = panes
    ? [...tops.flatMap((top) => panes.clip(top)), ...(world.deadlyFloor ? [] : panes.floors(jumpSpeed))]
    : tops;
  const ledges = inPlay.flatMap((top) => cutByObstacles(top, top.swing > 0 ? [] : obstacles));
  return { window: size, quarter, frame, ledges, obstacles: inColumns(obstacles, frame), panes, rectOf };
}
