// The bodies that an `Art` can have, seen from above, and dice. They are drawn on a cell 100 wide.
import type { Art } from '../../engine/board/snapshot';
import { shade, toHex, type Color } from '../../engine/maths/color';
import { parseColor } from '../../engine/theme/parse-color';
import type { Dressing } from '../board-view';
import { box, fill, oval, stroke } from '../canvas/pen';
import { paintShape } from '../canvas/shapes';
import { INK, inkOn, paintBadge, paintText, PAPER } from './lettering';
import { spritesOf } from './marble-sprites';
import { traceHexagon, type Pen } from './sheet';

const MARBLE_RADIUS = 41.5;
const TILE_WIDTH = 88;
const CHIP_WIDTH = 66;
const GREY: Color = [138, 133, 128, 1];

export const colorOf = (art: Art | undefined): Color => (art && parseColor(art.color)) ?? GREY;

/** A piece of thick card, lit from the top left. `trace` starts a path of its face, moved and made narrower. */
function paintCard(pen: Pen, color: Color, trace: (x: number, y: number, less: number) => void): void {
  for (const [x, y, less, ink] of [
    [2, 4.5, -5, '#00000026'],
    [1.4, 3.6, -1.5, '#00000045'],
    [0.6, 1.6, 0, toHex(shade(color, -0.5))],
  ] as const) {
    trace(x, y, less);
    fill(pen, ink);
  }
  const face = pen.createLinearGradient(-30, -40, 30, 40);
  face.addColorStop(0, toHex(shade(color, 0.12)));
  face.addColorStop(1, toHex(shade(color, -0.1)));
  trace(-0.4, -1.2, 0);
  fill(pen, face);
  stroke(pen, toHex(shade(color, -0.45)), 1);
  const bevel = pen.createLinearGradient(-30, -40, 30, 40);
  bevel.addColorStop(0, '#ffffffb0');
  bevel.addColorStop(1, '#ffffff28');
  trace(-0.4, -1.2, 4);
  stroke(pen, bevel, 1.8);
}

function paintBall(pen: Pen, color: Color, radius: number): void {
  const light = pen.createRadialGradient(-0.3 * radius, -0.4 * radius, 0, 0, 0, radius);
  light.addColorStop(0, toHex(shade(color, 0.5)));
  light.addColorStop(0.5, toHex(color));
  light.addColorStop(1, toHex(shade(color, -0.35)));
  fill(oval(pen, 0, 0, radius), light);
}

const BODIES: Record<Art['body'], (pen: Pen, color: Color, angle: number) => void> = {
  marble: (pen, color) => paintBall(pen, color, MARBLE_RADIUS),
  tile: (pen, color, angle) =>
    paintCard(pen, color, (x, y, less) => {
      pen.beginPath();
      traceHexagon(pen, x, y, TILE_WIDTH - less, angle);
    }),
  chip: (pen, color) =>
    paintCard(pen, color, (x, y, less) => {
      const width = CHIP_WIDTH - less;
      box(pen, x - width / 2, y - width / 2, width, width, 11 - less / 2);
    }),
  pawn: (pen, color) => paintCard(pen, color, (x, y, less) => void oval(pen, x, y, 36 - less / 2)),
};

/** An art's shapes and label, upright, about the pen's origin, where a cell is 100 wide. */
export function paintEmblem(pen: Pen, art: Art): void {
  const { shapes = [], label } = art;
  const { a, b } = pen.getTransform();
  for (const shape of shapes) paintShape(pen, shape, 'light', Math.hypot(a, b));
  if (!label) return;
  if (shapes.length > 0) paintBadge(pen, label, 0, 32, 17);
  else paintText(pen, label, 0, -1, { size: 36, ink: inkOn(colorOf(art)), mostWidth: 54 });
}

/**
 * Centred on the point, on a cell whose neighbours are `pitch` away. With no `skin`, a marble has its plain colour.
 * `angle`, in radians, turns a tile's hexagon with its board, and leaves its light and its emblem upright.
 */
export function paintArt(
  pen: Pen,
  art: Art,
  x: number,
  y: number,
  pitch: number,
  skin?: Dressing['skin'],
  angle = 0,
): void {
  if (!(pitch > 0)) return;
  pen.save();
  pen.transform(pitch / 100, 0, 0, pitch / 100, x, y);
  if (art.body === 'marble' && art.side && skin) {
    const { a, b } = pen.getTransform();
    const radius = Math.ceil(MARBLE_RADIUS * Math.hypot(a, b));
    const sprite = spritesOf(skin[art.side], radius).get(0);
    const side = (sprite.width * MARBLE_RADIUS) / radius;
    pen.drawImage(sprite, -side / 2, -side / 2, side, side);
  } else BODIES[art.body](pen, colorOf(art), angle);
  paintEmblem(pen, art);
  pen.restore();
}

/** On a grid of three by three, row by row. */
const PIPS = ['', '4', '26', '246', '0268', '02468', '023568'];

/** A die's face, centred on the point, `size` wide. */
export function paintDie(pen: Pen, number: number, x: number, y: number, size: number): void {
  pen.save();
  pen.transform(size / 100, 0, 0, size / 100, x, y);
  fill(box(pen, -48, -45, 99, 100, 23), '#00000038');
  fill(box(pen, -50, -50, 100, 100, 22), PAPER);
  stroke(pen, '#221e1a70', 3);
  for (const pip of PIPS[number] ?? '') {
    const [column, row] = [Number(pip) % 3, Math.floor(Number(pip) / 3)];
    fill(oval(pen, 26 * (column - 1), 26 * (row - 1), number === 1 ? 13 : 9.5), INK);
  }
  pen.restore();
}
