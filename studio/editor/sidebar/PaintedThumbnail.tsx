import { useLayoutEffect, useRef, type ReactNode } from 'react';
import type { Summary } from '../workspace/summaries';

/** Twice the size that it is shown at. */
export const THUMBNAIL = { width: 108, height: 64 };

export function PaintedThumbnail({ summary }: { summary: Summary | undefined }): ReactNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  const painting = summary?.picture?.painting;
  useLayoutEffect(() => {
    const pen = canvas.current?.getContext('2d');
    pen?.reset();
    if (painting) pen?.drawImage(painting, 0, 0);
  }, [painting]);
  return painting ? (
    <canvas ref={canvas} className="thumbnail" {...THUMBNAIL} aria-hidden />
  ) : (
    <span className="thumbnail" />
  );
}
