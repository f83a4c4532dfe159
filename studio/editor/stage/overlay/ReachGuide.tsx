import { useId, type ReactNode } from 'react';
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

/** The jump onto a step, and the zone in which its near corner is within reach. It is drawn in the step's frame. */
export function ReachGuide({ rules, jump, isAssisted, px }: ReachGuideProps): ReactNode {
  const id = useId();
  const corner = landingCorner(jump);
  const isOut = overreach(rules, jump) !== undefined;
  if (isAssisted && isOut) return null;

  const { from, direction } = jump;
  const edge = direction === 1 ? from.x + from.w : from.x;
  const border = isAssisted ? [] : reachBorder(rules, jump, BEHIND, Math.max(0, corner.y - from.y) + BELOW);
  const [first, last] = [border[0], border[border.length - 1]];
  return (
    <g className="stage-reach" data-reach={isOut ? 'out' : 'within'}>
      {first && (
        <>
          <linearGradient
            id={`${id}-down`}
            gradientUnits="userSpaceOnUse"
            x2={0}
            y1={last.y - BELOW}
            y2={last.y}
          >
            <stop stopColor="#fff" />
            <stop offset={1} stopColor="#000" />
          </linearGradient>
          <linearGradient
            id={`${id}-back`}
            gradientUnits="userSpaceOnUse"
            x1={first.x}
            x2={first.x + direction * BEHIND}
          >
            <stop />
            <stop offset={1} stopOpacity={0} />
          </linearGradient>
          <mask
            id={`${id}-fade`}
            maskUnits="userSpaceOnUse"
            x={edge - 5000}
            y={first.y - 5}
            width={10_000}
            height={last.y - first.y + 5}
          >
            {['down', 'back'].map((fade) => (
              <rect
                key={fade}
                x={edge - 5000}
                y={first.y - 5}
                width={10_000}
                height={last.y - first.y + 5}
                fill={`url(#${id}-${fade})`}
              />
            ))}
          </mask>
          <g mask={`url(#${id}-fade)`}>
            <polygon
              className="stage-reach-zone"
              points={svgPoints([...border, { x: first.x, y: last.y }])}
            />
            <polyline className="stage-reach-border" points={svgPoints(border)} />
          </g>
        </>
      )}
      <polyline className="stage-reach-arc" points={svgPoints(arcOf(rules, jump))} />
      <circle className="stage-reach-corner" cx={corner.x} cy={corner.y} r={3 * px} />
    </g>
  );
}
