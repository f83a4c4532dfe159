import type { BoardLayout } from '../../engine/board/layout';
import { mixColors, shade, toHex } from '../../engine/maths/color';
import type { ThemePalette } from '../../engine/theme/recipe';
import { fillWall, pathRound } from './hollows';
import type { Placement } from './placement';
import type { Pen } from './sheet';

const DEPTH = 0.34;
const WALL_STEPS = 10;

/** Shafts through the field. They have the same trim as its edge, since marbles fall over both. */
export function paintHoles(pen: Pen, layout: BoardLayout, placement: Placement, palette: ThemePalette): void {
  const holes = layout.holes();
  if (holes.length === 0) return;
  const pitch = layout.pitch * placement.scale;
  const path = pathRound(holes, layout, placement, 0.045, 0.15);
  const [trim] = palette.trim;
  const wall = mixColors(palette.gutter[0], trim, 0.45);
  pen.save();
  pen.fillStyle = toHex(shade([wall[0], wall[1], wall[2], 1], -0.92));
  pen.fill(path);
  pen.save();
  pen.clip(path);
  // The wall that faces the lamp is lit, and fades as it goes down.
  for (let step = WALL_STEPS; step > 0; step--) {
    const depth = step / WALL_STEPS;
    fillWall(pen, path, -DEPTH * pitch * depth, toHex(shade(wall, -0.88 * depth ** 0.7)));
  }
  pen.restore();
  for (const [width, color] of [
    [0.085, '#00000070'],
    [0.05, toHex(trim)],
  ] as const) {
    pen.lineWidth = width * pitch;
    pen.strokeStyle = color;
    pen.stroke(path);
  }
  pen.restore();
}
