import type { ReactNode } from 'react';
import { frameSize } from '../../../engine/level/frame';
import { centreOf } from '../../../engine/maths/geometry';
import { screenAround } from '../../../views/sight';
import { useStudio } from '../../store';
import { useStage } from '../stage-store';
import { areaAt } from './selected-area';
import { strings } from './strings';

/** In screen pixels. A narrower outline has no room for its label. */
const LABELLED_FROM = 220;

/** What the player of a level that scrolls sees from the selection, or else from the start. It goes in the overlay. */
export function ScreenOutline(): ReactNode {
  const selection = useStudio((studio) => studio.selection);
  const scene = useStage(({ status, dragging }) =>
    status?.mode === 'stopped' && status.scene?.scroll && !dragging ? status.scene : undefined,
  );
  const quarter = useStage(({ status }) => status?.quarter ?? 0);
  const scale = useStage(({ status }) => status?.scale ?? 1);
  if (!scene?.scroll) return null;

  const selected = areaAt(selection);
  const screen = screenAround(selected ? centreOf(selected) : scene.spawn, scene.scroll, scene.window);
  const { x, y } = centreOf(screen);
  const { w, h } = frameSize(screen, quarter);
  // Upright and in screen pixels, so that its line and its label are the same at any zoom.
  const transform = `translate(${x}px, ${y}px) rotate(${90 * quarter}deg) scale(${1 / scale}) translate(-50%, -50%)`;
  return (
    <div className="stage-screen" style={{ width: w * scale, height: h * scale, transform }}>
      {w * scale >= LABELLED_FROM && <span>{strings.playersScreen(screen.w, screen.h)}</span>}
    </div>
  );
}
