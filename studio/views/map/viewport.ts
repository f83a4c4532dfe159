// Which part of the board is in sight. The board's own unit is the distance between two neighbours.
import { hexCentre, ROW_HEIGHT, type Hex } from '../../engine/board/hex';
import type { GridCells } from '../../engine/board/rows';
import type { CellWindow } from '../../engine/board/snapshot';
import { centreOf, clamp, type Point, type Rect, type Size } from '../../engine/maths/geometry';

/** `x` and `y` are the point of the board in the middle of the screen. */
export interface Viewport extends Point {
  /** CSS px between two neighbours. */
  pitch: number;
}

/** A viewport in device pixels, counted from the centre of cell 0,0. Its corner is a whole pixel, so pans stay sharp. */
export interface Lens extends Rect {
  /** Device pixels between two neighbours, and in one CSS px. */
  scale: number;
  ratio: number;
}

const MOST_PITCH = 160;
const MOST_FITTED_PITCH = 84;
/** Cells round a fitted board, for its coordinates and for painting past its edge. */
const FIT_MARGIN = 1.6;

export function lensOf({ x, y, pitch }: Viewport, { w, h }: Size, ratio: number): Lens {
  const scale = pitch * ratio;
  return { x: Math.round(x * scale - w / 2), y: Math.round(y * scale - h / 2), w, h, scale, ratio };
}

/** In the device pixels of a lens, from its corner. */
export function pixelOf(cell: Hex, { x, y, scale }: Point & { scale: number }): Point {
  const centre = hexCentre(cell);
  return { x: centre.x * scale - x, y: centre.y * scale - y };
}

/** Holds every cell within `margin` cells of the lens. Its size does not change with a pan. */
export function windowOf({ x, y, w, h, scale }: Lens, margin: number): CellWindow {
  const r = Math.floor(y / scale / ROW_HEIGHT) - margin;
  const height = Math.ceil(h / scale / ROW_HEIGHT) + 2 * margin + 2;
  const q = Math.floor(x / scale - (r + height) / 2) - margin;
  return { q, r, width: Math.ceil(w / scale + height / 2) + 2 * margin + 2, height };
}

/** A row's cells from `from` to `to`, both included. */
export interface Span {
  r: number;
  from: number;
  to: number;
}

/** The cells whose centres are within `margin` of a lens, from the top. */
export function spansOf({ x, y, w, h, scale }: Lens, margin: number): Span[] {
  const spans: Span[] = [];
  for (let r = Math.ceil((y / scale - margin) / ROW_HEIGHT); r * ROW_HEIGHT <= (y + h) / scale + margin; r++)
    spans.push({
      r,
      from: Math.ceil(x / scale - margin - r / 2),
      to: Math.floor((x + w) / scale + margin - r / 2),
    });
  return spans;
}

/** Holds the centres of all the cells. */
export function extentOf({ width, height, terrains }: GridCells): Rect {
  let [left, right, top, bottom] = [Infinity, -Infinity, Infinity, -Infinity];
  for (let r = 0; r < height; r++) {
    let [first, last] = [0, width - 1];
    while (first < width && !terrains[r * width + first]) first++;
    if (first === width) continue;
    while (!terrains[r * width + last]) last--;
    [left, right] = [Math.min(left, first + r / 2), Math.max(right, last + r / 2)];
    [top, bottom] = [Math.min(top, r), r];
  }
  if (left > right) return { x: 0, y: 0, w: 0, h: 0 };
  return { x: left, y: top * ROW_HEIGHT, w: right - left, h: (bottom - top) * ROW_HEIGHT };
}

/** `screen` is in CSS px, here and below. */
export function fitted(extent: Rect, screen: Size): Viewport {
  const across = (pixels: number, cells: number): number => pixels / (1.04 * cells + 2 * FIT_MARGIN);
  return {
    ...centreOf(extent),
    pitch: Math.min(MOST_FITTED_PITCH, across(screen.w, extent.w), across(screen.h, extent.h)),
  };
}

/** The board cannot be panned out of sight. */
export function bounded({ x, y, pitch }: Viewport, extent: Rect, screen: Size): Viewport {
  const [slackX, slackY] = [(0.4 * screen.w) / pitch, (0.4 * screen.h) / pitch];
  return {
    x: clamp(x, extent.x - slackX, extent.x + extent.w + slackX),
    y: clamp(y, extent.y - slackY, extent.y + extent.h + slackY),
    pitch,
  };
}

/** The point of the board at `anchor`, in CSS px from the middle of the screen, stays there. */
export function zoomedAt(
  view: Viewport,
  factor: number,
  anchor: Point,
  extent: Rect,
  screen: Size,
): Viewport {
  // Far enough out, on a small board too, to paint a much larger one.
  const least = Math.min(view.pitch, 0.6 * fitted(extent, screen).pitch, 2);
  const pitch = clamp(view.pitch * factor, least, MOST_PITCH);
  const change = 1 / view.pitch - 1 / pitch;
  return { x: view.x + anchor.x * change, y: view.y + anchor.y * change, pitch };
}

/** The least move that brings a cell within `share` of the screen, about its middle. */
export function including(view: Viewport, cell: Hex, screen: Size, share: number): Viewport {
  const { x, y } = hexCentre(cell);
  const reach = (pixels: number): number => Math.max(0, (share * pixels) / 2 / view.pitch - 0.5);
  return {
    x: clamp(view.x, x - reach(screen.w), x + reach(screen.w)),
    y: clamp(view.y, y - reach(screen.h), y + reach(screen.h)),
    pitch: view.pitch,
  };
}

/** Where a view on its way to `goal` is after `ms`. On arrival it is `goal` itself. */
export function approached(view: Viewport, goal: Viewport, ms: number): Viewport {
  const left = Math.exp(-ms / 80);
  const [x, y, span] = [
    left * (view.x - goal.x),
    left * (view.y - goal.y),
    left * (1 / view.pitch - 1 / goal.pitch),
  ];
  if (Math.hypot(x, y) * goal.pitch < 0.5 && Math.abs(span * goal.pitch) < 0.004) return goal;
  // Easing the span, and not the pitch, keeps the anchor of a zoom still.
  return { x: goal.x + x, y: goal.y + y, pitch: 1 / (1 / goal.pitch + span) };
}
