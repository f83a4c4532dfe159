import { useLayoutEffect, useRef, type ReactNode } from 'react';
import type { GameSurface } from '../../../views/play';
import { useStudio } from '../../store';
import { selectablesOf } from '../gestures/goal';
import { targetAt } from '../gestures/target';
import { useStage } from '../stage-store';
import { drawSketch, inkOf } from './draw-sketch';
import type { DragFeedback } from './drag';
import type { Viewpoint } from './viewpoint';

export interface SketchProps {
  surface: GameSurface;
  view: Viewpoint;
  feedback(): DragFeedback | undefined;
}

/**
 * The marks and figures of a dragged block, on a canvas. As elements they would have the browser style, lay out and
 * layer the page on every frame, which a long level leaves no time for.
 */
export function Sketch({ surface, view, feedback }: SketchProps): ReactNode {
  const sheet = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const canvas = sheet.current!;
    const [pen, ink] = [canvas.getContext('2d')!, inkOf(canvas)];
    let room = { x: 0, y: 0, w: 0, h: 0 };
    let isDue = false;

    function draw(): void {
      isDue = false;
      const { level, outline, selection } = useStudio.getState();
      const target = level && targetAt(selectablesOf(level), selection);
      pen.reset();
      pen.scale(devicePixelRatio, devicePixelRatio);
      pen.translate(-room.x, -room.y);
      if (target && outline)
        drawSketch(pen, {
          view,
          room,
          ink,
          level,
          outline,
          target,
          alignments: feedback()?.alignments ?? [],
        });
    }

    /** Once for all that a move changes. */
    function drawSoon(): void {
      if (!isDue) queueMicrotask(draw);
      isDue = true;
    }

    /** It covers the stage, and not the level, which may be far larger. */
    function place(): void {
      const [area, overlay] = [surface.area, canvas.parentElement!].map((each) =>
        each.getBoundingClientRect(),
      );
      room = { x: area.left - overlay.left, y: area.top - overlay.top, w: area.width, h: area.height };
      canvas.style.cssText = `left:${room.x}px;top:${room.y}px;width:${room.w}px;height:${room.h}px`;
      [canvas.width, canvas.height] = [room.w, room.h].map((side) => Math.round(side * devicePixelRatio));
      draw();
    }

    place();
    const endings = [
      useStudio.subscribe(({ level }, before) => level !== before.level && drawSoon()),
      useStage.subscribe(({ status }, before) => {
        const [now, was] = [status?.visible, before.status?.visible];
        if (now?.x !== was?.x || now?.y !== was?.y) place();
      }),
    ];
    return () => endings.forEach((end) => end());
  }, [surface, view, feedback]);
  return <canvas ref={sheet} className="stage-sketch" aria-hidden />;
}
