import type { ReactNode } from 'react';
import type { Summary } from '../workspace/summaries';

/** Twice the size that it is shown at. */
export const THUMBNAIL = { width: 108, height: 64 };

/** Not a canvas: each would be a layer of its own, and slow every frame of a drag. */
export function PaintedThumbnail({ summary }: { summary: Pick<Summary, 'picture'> | undefined }): ReactNode {
  const painting = summary?.picture?.painting;
  return painting ? (
    <img className="thumbnail" src={painting} alt="" draggable={false} />
  ) : (
    <span className="thumbnail" />
  );
}
