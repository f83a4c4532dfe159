import { memo, useId, type ReactNode } from 'react';
import type { Scheme } from '../../engine/level/document';
import type { SceneBlock } from '../../engine/level/snapshot';
import { colourOf, PALETTES } from '../../views/palette';
import type { Summary } from '../workspace/summaries';

/** As a share of the window's width. At true scale a platform would be less than a pixel thick. */
const THINNEST = 1 / 30;
/** Of a longer level that scrolls, only the opening is drawn: the whole would be a line. */
const WIDEST = 3.5;
const MOST_BLOCKS = 200;

function colourFor({ kind, looks }: SceneBlock, scheme: Scheme): string {
  const { goal, solid } = PALETTES[scheme];
  if (kind === 'goal') return goal.open;
  const own =
    kind === 'solid'
      ? looks.findLast((look) => look.material)?.material?.color
      : looks.flatMap((look) => look.shapes.flatMap((shape) => shape.fill ?? shape.stroke ?? [])).at(0);
  return colourOf(own ?? (scheme === 'dark' ? solid.top : solid.body), scheme);
}

/** A level's blocks as a diagram, in its own colours. */
export const LevelThumbnail = memo(function LevelThumbnail({
  summary,
  thinnest = THINNEST,
  children,
}: {
  summary: Pick<Summary, 'picture'> | undefined;
  thinnest?: number;
  /** Drawn over it, in the level's pixels. */
  children?: ReactNode;
}): ReactNode {
  const picture = summary?.picture?.spawn;
  const skyId = useId();
  if (!picture?.scene) return <span className="thumbnail" />;
  const { window: size, blocks, floor, scroll } = picture.scene;
  const { scheme, panes } = picture.current;
  const { sky, lava, line } = PALETTES[scheme];
  // What is drawn over it may be anywhere in the level.
  const shown = children || !scroll ? size.w : Math.min(size.w, size.h * WIDEST);
  const least = shown * thinnest;
  return (
    <svg
      className="thumbnail"
      viewBox={`0 0 ${shown} ${size.h}`}
      preserveAspectRatio={scroll && 'xMidYMax'}
      aria-hidden
    >
      <linearGradient id={skyId} x2="0" y2={size.h} gradientUnits="userSpaceOnUse">
        {sky.slice(0, 3).map((colour, index) => (
          <stop key={index} offset={index / 2} stopColor={colour} />
        ))}
      </linearGradient>
      <rect x="-500%" y="-500%" width="1100%" height="1100%" fill={`url(#${skyId})`} />
      {floor === 'deadly' && (
        <rect x="-500%" y={size.h - least} width="1100%" height="500%" fill={lava.body} />
      )}
      {blocks.slice(0, MOST_BLOCKS).map((block, index) => {
        const { x, y, w, h } = block.rest;
        const [width, height] = [Math.max(w, least), Math.max(h, least)];
        const isZone = block.kind !== 'solid' && Math.min(w, h) > 2 * least;
        return (
          <rect
            key={index}
            {...{ x: x + (w - width) / 2, y: y + (h - height) / 2, width, height }}
            rx={least / 2}
            fill={colourFor(block, scheme)}
            opacity={isZone ? 0.2 : picture.current.blocks[index].exists ? 1 : 0.45}
          />
        );
      })}
      {panes?.map(({ x, y, w, h }, index) => (
        <rect
          key={index}
          {...{ x, y, width: w, height: h }}
          rx={least}
          fill="none"
          stroke={line}
          strokeWidth={least / 2}
        />
      ))}
      {children}
    </svg>
  );
});
