import { useId, type ReactNode } from 'react';
import type { Point } from '../../../engine/maths/geometry';
import { arcOf, landingCorner, overreach, reachBorder, type Jump, type ReachRules } from '../gestures/reach';
import { svgPoints } from './viewpoint';

/** How far the zone is drawn back over the platform that the jump leaves, and below the lower of the two. */
const BEHIND = 46;
const BELOW = 56;

interface ReachGuideProps {
  rules: ReachRules;
  jump: Jump;
  /** The builder's rule is waived, so there is no zone. */
  isAssisted: boolean;
  /** One screen pixel. */
  px: number;
}

export const borderOf = (rules: ReachRules, jump: Jump): Point[] =>
  reachBorder(rules, jump, BEHIND, Math.max(0, landingCorner(jump).y - jump.from.y) + BELOW);

/** The jump onto a step, and the zone in which its near corner is within reach. It is drawn in the step's frame. */
export function ReachGuide({ rules, jump, isAssisted, px }: ReachGuideProps): ReactNode {
  const id = useId();
  const corner = landingCorner(jump);
  const isOut = overreach(rules, jump) !== undefined;
  if (isAssisted && isOut) return null;

  const border = isAssisted ? [] : borderOf(rules, jump);
  const [first, last] = [border[0], border[border.length - 1]];
  const [edgeLine, arc] = [border, arcOf(rules, jump)].map((line) =>
    line.length > 0 ? `M${svgPoints(line)}` : '',
  );
  return (
    <g className="stage-reach" data-reach={isOut ? 'out' : 'within'}>
      {first && (
        <>
          {/* No mask and no filter: either would have the browser sort the page into layers on every frame of a drag. */}
          <linearGradient id={id} gradientUnits="userSpaceOnUse" x2={0} y1={last.y - BELOW} y2={last.y}>
            <stop stopColor="currentColor" stopOpacity={0.22} />
            <stop offset={1} stopColor="currentColor" stopOpacity={0} />
          </linearGradient>
          <polygon fill={`url(#${id})`} points={svgPoints([...border, { x: first.x, y: last.y }])} />
        </>
      )}
      <path className="stage-reach-halo" d={`${edgeLine}${arc}`} />
      <path className="stage-reach-border" d={edgeLine} />
      <path className="stage-reach-arc" d={arc} />
      <circle className="stage-reach-corner" cx={corner.x} cy={corner.y} r={3 * px} />
    </g>
  );
}
