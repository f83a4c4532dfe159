import { useEffect, useRef, useState, type KeyboardEvent, type PointerEvent, type ReactNode } from 'react';
import { PLAYER } from '../../engine/level/physics';
import type { Point } from '../../engine/maths/geometry';
import { useSize } from '../theme/stage/panes/use-size';
import { followDrag } from '../ui/follow-drag';
import type { Jump } from './jump';
import { strings } from './strings';
import './physics.css';

type Dragged = 'height' | 'distance';

export interface JumpPictureProps {
  before: Jump;
  after: Jump;
  /** The height of the ledge, in px. */
  ledge: number;
  /** Starts a change of one measure. The function takes each new amount, or nothing to cancel. */
  onAdjust(measure: Dragged): (amount: number | undefined) => void;
}

const HEIGHT = 290;
const GROUND = HEIGHT - 34;
const MARGIN = 20;
const LEDGE = { w: 56, gap: 28 };
/** Room to drag into, since the scale holds still under a drag. */
const HEADROOM = 1.3;
const MOST_POINTS = 240;
export const LEAST_PX = 8;
const KEY_STEPS: Record<string, number> = { ArrowUp: 1, ArrowRight: 1, ArrowDown: -1, ArrowLeft: -1 };

export function JumpPicture({ before, after, ledge, onAdjust }: JumpPictureProps): ReactNode {
  const frame = useRef<HTMLDivElement>(null);
  const width = useSize(frame).w / devicePixelRatio || 480;
  const [heldScale, holdScale] = useState<number>();
  const stop = useRef<() => void>(undefined);
  useEffect(() => () => stop.current?.(), []);

  const tallest = Math.max(before.height, after.height, ledge) * HEADROOM + PLAYER.h;
  const widest = Math.max(before.distance, after.distance) * HEADROOM + PLAYER.w + LEDGE.w + LEDGE.gap;
  const scale = heldScale ?? Math.min((GROUND - MARGIN) / tallest, (width - 2 * MARGIN) / widest);
  const place = ({ x, y }: Point): Point => ({
    x: MARGIN + (x + PLAYER.w / 2) * scale,
    y: GROUND - y * scale,
  });

  function trace({ points }: Jump): string {
    const stride = Math.ceil(points.length / MOST_POINTS);
    const kept = points.filter((_, at) => at % stride === 0 || at === points.length - 1);
    return kept
      .map(place)
      .map(({ x, y }) => `${x},${y}`)
      .join(' ');
  }

  function character(feet: Point, className: string): ReactNode {
    const { x, y } = place(feet);
    const [w, h] = [PLAYER.w * scale, PLAYER.h * scale];
    return <rect className={className} x={x - w / 2} y={y - h} width={w} height={h} rx={4 * scale} />;
  }

  function handle(measure: Dragged, label: string, at: Point): ReactNode {
    const { x, y } = place(at);
    const amount = Math.round(after[measure]);
    function onPointerDown({ nativeEvent: press }: PointerEvent): void {
      if (press.button !== 0) return;
      const adjust = onAdjust(measure);
      stop.current = followDrag(press, {
        move({ clientX, clientY }) {
          holdScale(scale);
          const travel = measure === 'height' ? press.clientY - clientY : clientX - press.clientX;
          adjust(Math.max(LEAST_PX, Math.round(amount + travel / scale)));
        },
        end(isCancelled) {
          holdScale(undefined);
          if (isCancelled) adjust(undefined);
        },
      });
    }
    function onKeyDown(event: KeyboardEvent): void {
      if (!KEY_STEPS[event.key]) return;
      event.preventDefault();
      onAdjust(measure)(Math.max(LEAST_PX, amount + KEY_STEPS[event.key] * (event.shiftKey ? 10 : 1)));
    }
    return (
      <div
        className="jump-handle"
        role="slider"
        tabIndex={0}
        aria-label={label}
        aria-orientation={measure === 'height' ? 'vertical' : 'horizontal'}
        aria-valuemin={0}
        aria-valuemax={Math.max(amount, 10_000)}
        aria-valuenow={amount}
        aria-valuetext={strings.pixels(amount)}
        style={{ left: x, top: y }}
        {...{ onPointerDown, onKeyDown }}
      >
        <span>{strings.pixels(amount)}</span>
      </div>
    );
  }

  const top = place(after.apex);
  return (
    <figure className="jump">
      <div ref={frame} className="jump-picture" style={{ height: HEIGHT }}>
        <svg width="100%" height={HEIGHT} role="img" aria-label={strings.picture}>
          <rect className="jump-ground" y={GROUND} width="100%" height={HEIGHT - GROUND} />
          <rect
            className="jump-ledge"
            x={width - LEDGE.w * scale}
            y={GROUND - ledge * scale}
            width={LEDGE.w * scale}
            height={ledge * scale}
          />
          <line className="jump-guide" x1={top.x} x2={width} y1={top.y} y2={top.y} />
          {character({ x: 0, y: 0 }, 'jump-character')}
          {character(after.apex, 'jump-ghost')}
          <polyline className="jump-before" points={trace(before)} />
          <polyline className="jump-after" points={trace(after)} />
        </svg>
        {handle('height', strings.apex, after.apex)}
        {handle('distance', strings.landing, { x: after.distance, y: 0 })}
      </div>
      <figcaption>
        <span data-key="before">{strings.before}</span>
        <span data-key="after">{strings.after}</span>
        <span data-key="ledge">{strings.ledge(Math.floor(ledge))}</span>
        <span>{strings.hint}</span>
      </figcaption>
    </figure>
  );
}
