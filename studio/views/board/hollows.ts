// Groups of cells as one shape, sunk into the field.
import type { Hex } from '../../engine/board/hex';
import { loopsRound, type BoardLayout } from '../../engine/board/layout';
import type { Placement } from './placement';
import { TO_LAMP } from './shadows';
import { traceRounded, type Pen } from './sheet';

/** In the canvas's pixels. `inset` and `rounding` are shares of the pitch. */
export function pathRound(
  cells: readonly Hex[],
  layout: BoardLayout,
  placement: Placement,
  inset: number,
  rounding: number,
): Path2D {
  const path = new Path2D();
  for (const loop of loopsRound(cells, inset)) {
    const corners = loop.map((corner) => placement.toScreen(layout.placed(corner)));
    traceRounded(path, corners, rounding * layout.pitch * placement.scale);
  }
  return path;
}

/** Fills what is left of a shape when a copy, moved `fall` px away from the lamp, is taken from it. */
export function fillWall(pen: Pen, path: Path2D, fall: number, color: string): void {
  const wall = new Path2D(path);
  wall.addPath(path, { e: -TO_LAMP.x * fall, f: -TO_LAMP.y * fall });
  pen.fillStyle = color;
  pen.fill(wall, 'evenodd');
}
