import { useState, type CSSProperties, type ReactNode } from 'react';
import { toFrame } from '../../../engine/level/frame';
import { clamp, type Point, type Rect, type Size } from '../../../engine/maths/geometry';
import { useStage } from '../stage-store';
import { frameOf, grown, type Viewpoint } from './viewpoint';

/** In screen pixels. A tag is placed before it is measured, so its size is a guess. */
const SIZE = { w: 220, h: 26 };
const CLEARANCE = 12;
/** A selected block's box and handles stand this far out from it. */
const MARGIN = 10;
/** Over a platform, there may be a goal or an orb to keep clear of. */
const HEADROOM = 34;

/** `x` is the share of the block's width, and of the tag's own, at which the two line up. `y` counts rows below it, or above. */
const SIDES: Point[] = [1, -1, 2, -2].flatMap((y) => [0.5, 0, 1].map((x) => ({ x, y })));

interface TagProps {
  view: Viewpoint;
  beside: Rect;
  /** What it had better not cover. */
  avoid: readonly Rect[];
  /** What it covers only if every side would, as with the block itself. */
  keepClear?: readonly Rect[];
  /** Keeps it to the side that it is on, as during a drag, until it is in the way there. */
  isSettled?: boolean;
  /** In screen pixels, for one that is more than a line. */
  size?: Size;
  className: string;
  children: ReactNode;
}

const sharedArea = (a: Rect, b: Rect): number =>
  Math.max(0, Math.min(a.x + a.w, b.x + b.w) - Math.max(a.x, b.x)) *
  Math.max(0, Math.min(a.y + a.h, b.y + b.h) - Math.max(a.y, b.y));

/** The part of the frame that is in sight. A tag leaves it together with its block. */
function roomFor({ view, beside }: TagProps, visible: Rect | undefined): Rect {
  const frame = { x: 0, y: 0, ...frameOf(view) };
  const seen = visible && toFrame(visible, view.window, view.quarter);
  if (!seen || sharedArea(seen, beside) === 0) return frame;
  const [x, y] = [Math.max(0, seen.x), Math.max(0, seen.y)];
  return { x, y, w: Math.min(frame.w, seen.x + seen.w) - x, h: Math.min(frame.h, seen.y + seen.h) - y };
}

type Placing = TagProps & { room: Rect };

function boxOn(side: Point, { view, beside, room, size = SIZE }: Placing): Rect {
  const [w, h, clearance] = [size.w, size.h, CLEARANCE].map((px) => px / view.scale);
  const nearest = side.y > 0 ? beside.y + beside.h + clearance : beside.y - Math.max(HEADROOM, clearance) - h;
  const y = nearest + (side.y - Math.sign(side.y)) * h;
  const x = beside.x + side.x * (beside.w - w);
  return { x: clamp(x, room.x, room.x + room.w - w), y: clamp(y, room.y, room.y + room.h - h), w, h };
}

const coveredBy = (box: Rect, rects: readonly Rect[]): number =>
  rects.reduce((sum, other) => sum + sharedArea(box, other), 0);

function chooseSide(props: Placing, held: Point): Point {
  const { view, beside, avoid, keepClear = [], isSettled } = props;
  const vital = [grown(beside, MARGIN / view.scale), ...keepClear];
  const isClear = (side: Point): boolean => coveredBy(boxOn(side, props), vital) === 0;
  if (isSettled && isClear(held)) return held;
  // A second row of large ones would be far from the block.
  const costs = SIDES.filter(({ y }) => !props.size || Math.abs(y) === 1).map((side) => {
    const box = boxOn(side, props);
    return coveredBy(box, avoid) + 100 * coveredBy(box, vital);
  });
  const best = SIDES[costs.indexOf(Math.min(...costs))];
  const coversBlock = sharedArea(boxOn(held, props), beside) > 0;
  // With no clear side to go to, it would hop between the least bad ones.
  return isSettled && !coversBlock && !isClear(best) ? held : best;
}

/** A label by a block, on the side where it hides least. It keeps its size at any scale, and stays in sight. */
export function Tag(props: TagProps): ReactNode {
  const { view, beside, className, children } = props;
  const [held, setHeld] = useState(SIDES[0]);
  const visible = useStage(({ status }) => status?.visible);
  const room = roomFor(props, visible);
  const side = chooseSide({ ...props, room }, held);
  if (side !== held) setHeld(side);
  const style = {
    top: boxOn(side, { ...props, room }).y * view.scale,
    '--at': `calc(${(beside.x + side.x * beside.w) * view.scale}px - ${side.x * 100}%)`,
    '--from': `${room.x * view.scale}px`,
    '--to': `${(room.x + room.w) * view.scale}px`,
  };
  return (
    <div className={`stage-tag ${className}`} style={style as CSSProperties}>
      {children}
    </div>
  );
}
