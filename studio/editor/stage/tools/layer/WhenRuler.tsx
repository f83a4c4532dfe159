import type { CSSProperties, ReactNode } from 'react';
import type { JsonEdit } from '../../../../engine/document/edit';
import { isObject } from '../../../../engine/document/pointer';
import type { LevelDocument } from '../../../../engine/level/document';
import { LARGEST_WINDOW, SMALLEST_WINDOW } from '../../../../engine/level/physics';
import { clamp, type Point } from '../../../../engine/maths/geometry';
import type { Target } from '../../gestures/target';
import type { Viewpoint } from '../../overlay/viewpoint';
import { mechanicOn, setParams } from '../edits/mechanics';
import { strings } from '../strings';
import { Handle } from './Handle';
import { useSight } from './place';

/** In screen pixels. */
export const RULER_BREADTH = 24;
const END_ROOM = 18;
const SNAP = 4;
const NUMBER_ROOM = 56;
/** In the level's pixels. */
const DRAG_STEP = 10;

const LIMITS = { w: ['minW', 'maxW'], h: ['minH', 'maxH'] } as const;
type Limit = (typeof LIMITS)[keyof typeof LIMITS][number];
export type Limits = Partial<Record<Limit, number>>;

export function limitsOn(level: LevelDocument, target: Target): Limits {
  const written = mechanicOn(level, target, 'when');
  return isObject(written) ? written : {};
}

interface RulerProps {
  view: Viewpoint;
  level: LevelDocument;
  target: Target;
}

/** Spans every size that a window can have, so that a limit beyond the present one is in reach too. */
function Ruler({ view, level, target, side }: RulerProps & { side: 'w' | 'h' }): ReactNode {
  const sight = useSight(view);
  const isLevel = (side === 'w') === (view.quarter % 2 === 0);
  const [least, most] = [SMALLEST_WINDOW[side], LARGEST_WINDOW[side]];
  const length = (isLevel ? sight.w : sight.h) - RULER_BREADTH;
  const perPx = (length - 2 * END_ROOM) / (most - least);
  const along = (size: number): number => END_ROOM + (clamp(size, least, most) - least) * perPx;
  const placeOf = (size: number): Point =>
    isLevel ? { x: along(size), y: RULER_BREADTH / 2 } : { x: RULER_BREADTH / 2, y: along(size) };
  const [min, max] = LIMITS[side];
  const limits = limitsOn(level, target);
  const present = view.window[side];
  const every = [100, 200, 400].find((px) => px * perPx >= NUMBER_ROOM) ?? 800;
  const marks = Array.from({ length: Math.floor(most / every) + 1 }, (_, index) => index * every).filter(
    (size) => size > least && size < most,
  );

  /** A limit at its end of the ruler holds nothing back, and is removed. */
  function moveLimit(now: LevelDocument, limit: Limit, to: (from: number) => number): JsonEdit[] {
    const { [min]: low = least, [max]: high = most } = limitsOn(now, target);
    const size = limit === min ? clamp(to(low), least, high) : clamp(to(high), low, most);
    return setParams(now, target, 'when', {
      [limit]: size === (limit === min ? least : most) ? undefined : size,
    });
  }

  function snapped(size: number): number {
    return Math.abs(size - present) * perPx <= SNAP ? present : Math.round(size / DRAG_STEP) * DRAG_STEP;
  }

  const style = {
    left: sight.x + (isLevel ? RULER_BREADTH : 0),
    top: sight.y + (isLevel ? 0 : RULER_BREADTH),
    '--length': `${length}px`,
    '--breadth': `${RULER_BREADTH}px`,
    '--from': `${along(limits[min] ?? least)}px`,
    '--to': `${along(limits[max] ?? most)}px`,
  };
  const markAt = (size: number): CSSProperties => ({ '--at': `${along(size)}px` }) as CSSProperties;
  return (
    <div className="tool-ruler" data-upright={!isLevel || undefined} style={style as CSSProperties}>
      {marks.map((size) => (
        <span key={size} className="tool-ruler-mark" style={markAt(size)} data-text={size} />
      ))}
      <span className="tool-ruler-present" style={markAt(present)} data-text={strings.ruler[side](present)} />
      {LIMITS[side].map((limit) => {
        const size = limits[limit];
        const shown = size ?? (limit === min ? least : most);
        return (
          <Handle
            key={limit}
            shape="limit"
            place={placeOf(shown)}
            label={strings.ruler[limit]}
            isUnset={size === undefined}
            value={{
              now: shown,
              min: least,
              max: most,
              text: size === undefined ? strings.ruler.noLimit : `${size} px`,
            }}
            drag={(now, by) =>
              moveLimit(now, limit, (from) => snapped(from + (isLevel ? by.x : by.y) / perPx))
            }
            nudge={(now, by) => moveLimit(now, limit, (from) => from + by.x + (isLevel ? -by.y : by.y))}
            clear={(now) => setParams(now, target, 'when', { [limit]: undefined })}
          >
            {size !== undefined && `${limit === min ? '≥' : '≤'} ${size}`}
          </Handle>
        );
      })}
    </div>
  );
}

/** The widths and the heights at which the selection exists, along two edges of the frame. */
export const WhenRuler = (props: RulerProps): ReactNode => (
  <>
    <Ruler {...props} side="w" />
    <Ruler {...props} side="h" />
  </>
);
