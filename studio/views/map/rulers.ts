// Coordinates that stay in sight: each row's letters at its left end, and each diagonal's number at its foot, or
// at the screen's edge when those are beyond it.
import { rowLetters } from '../../engine/board/grid';
import { ROW_HEIGHT } from '../../engine/board/hex';
import type { GridCells } from '../../engine/board/rows';
import type { Point } from '../../engine/maths/geometry';
import { box, fill, type Pen } from '../canvas/pen';
import { pixelOf, spansOf, type Lens } from './viewport';

const STRIDES = [1, 2, 5, 10, 20, 50, 100, 200, 500];
/** In CSS px. */
const INSET = { x: 20, y: 13 };
const LEAST_ROW_GAP = 18;
/** On a board far wider than the screen they lie over the cells, so they are few. */
const LEAST_GAP_OVER_CELLS = 110;

const widthOf = (text: string): number => 8 + 7 * text.length;

/** `ink` is the page's text colour, for those that lie off the board. */
export function paintRulers(pen: Pen, { width, height, terrains }: GridCells, lens: Lens, ink: string): void {
  const { ratio, scale } = lens;
  const has = (q: number, r: number): boolean => q >= 0 && q < width && terrains[r * width + q] > 0;
  const leastGap = width * scale > 2 * lens.w ? LEAST_GAP_OVER_CELLS : 0;
  const strideFor = (gap: number): number =>
    STRIDES.find((stride) => stride * scale >= Math.max(gap, leastGap) * ratio) ?? 1000;
  const away = 0.95 + (8 * ratio) / scale;
  pen.save();
  pen.font = `600 ${11 * ratio}px system-ui, sans-serif`;
  pen.textAlign = 'center';
  pen.textBaseline = 'middle';
  const write = (text: string, { x, y }: Point, isOverBoard: boolean): void => {
    const [w, h] = [widthOf(text) * ratio, 16 * ratio];
    pen.globalAlpha = isOverBoard ? 1 : 0.7;
    if (isOverBoard) fill(box(pen, x - w / 2, y - h / 2, w, h, h / 2), '#14161c99');
    pen.fillStyle = isOverBoard ? '#ffffff' : ink;
    pen.fillText(text, x, y);
  };

  const spans = spansOf(lens, 0).filter(({ r }) => r >= 0 && r < height);
  const rowStride = strideFor(LEAST_ROW_GAP / ROW_HEIGHT);
  for (const { r, from, to } of spans) {
    if ((height - 1 - r) % rowStride !== 0) continue;
    let q = Math.max(0, from);
    while (q <= to && q < width && !has(q, r)) q++;
    if (q > to || q >= width) continue;
    const { x, y } = pixelOf({ q: q - away, r }, lens);
    const isPinned = x < INSET.x * ratio;
    if (y < lens.h - 2 * INSET.y * ratio)
      write(rowLetters(height - 1 - r), { x: isPinned ? INSET.x * ratio : x, y }, isPinned);
  }

  const stride = strideFor(widthOf(String(width)) + 3);
  const foot = (lens.y + lens.h - INSET.y * ratio) / scale / ROW_HEIGHT;
  const [top, bottom] = [spans[0], spans.at(-1)];
  for (let q = Math.max(0, bottom?.from ?? width); q < width && q <= top.to; q++) {
    if ((q + 1) % stride !== 0) continue;
    let r = bottom!.r;
    while (r >= top.r && !has(q, r)) r--;
    if (r < top.r) continue;
    const at = pixelOf({ q, r: Math.min(foot, r + away) }, lens);
    if (at.x > INSET.x * ratio) write(String(q + 1), at, foot < r + away);
  }
  pen.restore();
}
