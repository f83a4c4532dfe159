import { hexAt, hexCentre, ROW_HEIGHT } from '../../engine/board/hex';
import type { BoardOutline } from '../../engine/board/protocol';
import type { GridCells } from '../../engine/board/rows';
import type { ThemeRuntime } from '../../engine/theme/protocol';
import type { Point } from '../../engine/maths/geometry';
import { PAINTERS } from '../sidebar/paint-thumbnail';
import { THUMBNAIL } from '../sidebar/PaintedThumbnail';
import type { Resolved } from '../store';

/** Under this many px between neighbours, a cell is a sample and not a disc. */
const SMALLEST_DISC = 3;

/** From the middle of the leftmost cell to that of the rightmost. */
function spanOf({ width, height, terrains }: GridCells): [left: number, right: number] {
  let [left, right] = [width + height, 0];
  for (let r = 0; r < height; r++) {
    const row = terrains.subarray(r * width, (r + 1) * width);
    const first = row.findIndex(Boolean);
    if (first < 0) continue;
    [left, right] = [Math.min(left, first + r / 2), Math.max(right, row.findLastIndex(Boolean) + r / 2)];
  }
  return [Math.min(left, right), right];
}

/** A board's cells and pieces as a diagram, on its theme. `scale` multiplies the list's size. */
export async function paintBoardThumbnail(
  painter: ThemeRuntime,
  { scene, snapshot }: Pick<BoardOutline, 'scene' | 'snapshot'>,
  look: Resolved,
  scale = 1,
): Promise<string> {
  const blank = (times: number): HTMLCanvasElement =>
    Object.assign(document.createElement('canvas'), {
      width: THUMBNAIL.width * times,
      height: THUMBNAIL.height * times,
    });
  const [ground, canvas] = [blank(1), blank(scale)];
  const [{ width, height }, { grid, art, terrains }] = [canvas, scene];
  // The theme's own verdict says why one cannot be painted.
  await PAINTERS.theme(painter, look, ground.getContext('2d', { willReadFrequently: true })!, 1).catch(
    () => undefined,
  );
  const pen = canvas.getContext('2d', { willReadFrequently: true })!;
  pen.drawImage(ground, 0, 0, width, height);

  const [left, right] = spanOf(grid);
  const middle = { x: (left + right) / 2, y: ((grid.height - 1) * ROW_HEIGHT) / 2 };
  const pitch = Math.min(width / (right - left + 1.6), height / (2 * middle.y + 1.6));
  function colorAt({ q, r }: { q: number; r: number }): string | undefined {
    const code = q >= 0 && q < grid.width && grid.terrains[r * grid.width + q];
    if (!code) return undefined;
    return scene.cells === 'cups' ? '#00000047' : art[terrains[String.fromCharCode(code)]]?.color;
  }
  function disc({ x, y }: Point, radius: number, color: string | undefined): void {
    if (!color) return;
    pen.fillStyle = color;
    pen.beginPath();
    pen.arc(width / 2 + (x - middle.x) * pitch, height / 2 + (y - middle.y) * pitch, radius * pitch, 0, 7);
    pen.fill();
  }

  if (pitch < SMALLEST_DISC) {
    for (let y = 0; y < height; y++)
      for (let x = 0; x < width; x++) {
        const cell = hexAt(middle.x + (x - width / 2) / pitch, middle.y + (y - height / 2) / pitch);
        pen.fillStyle = colorAt(cell) ?? 'transparent';
        pen.fillRect(x, y, 1, 1);
      }
    return canvas.toDataURL();
  }
  for (let r = 0; r < grid.height; r++)
    for (let q = 0; q < grid.width; q++)
      disc(hexCentre({ q, r }), scene.cells === 'cups' ? 0.3 : 0.52, colorAt({ q, r }));
  for (const piece of snapshot.pieces) {
    const { body, color } = art[piece.art];
    disc(hexCentre(piece), body === 'marble' ? 0.46 : 0.3, color);
  }
  return canvas.toDataURL();
}
