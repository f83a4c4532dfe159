// Draws a film's pictures on a canvas of one size, upright, whatever the run does to its window.
import type { Quarter } from '../../../engine/level/document';
import { addQuarters, frameSize } from '../../../engine/level/frame';
import type { Size } from '../../../engine/maths/geometry';
import { Painter } from '../../../views/canvas/painter';
import { paintPanes } from '../../../views/canvas/panes';
import { box, faded, fill, newSheet, oval, stroke, type Pen } from '../../../views/canvas/pen';
import type { Picture } from '../../../views/level-view';
import { sightOf } from '../../../views/sight';

const TURN_SECONDS = 0.32;
/** These three are in the GIF's pixels. */
const MARGIN = 12;
const TITLE_BAR = 18;
const CORNER = 6;
/** One desk for both schemes, so that a flip does not flash the whole picture. */
const DESK = '#101116';
const CHROME = {
  dark: { bar: '#2b2d40', ink: '#b4b8d0' },
  light: { bar: '#f7f6f3', ink: '#565a6e' },
};

export interface Layout {
  size: Size;
  /** The GIF's pixels in one of the world's. */
  scale: number;
  /** Whether the window is resized or turned, and so is shown on a desk. Otherwise it fills the picture. */
  isFramed: boolean;
}

/** The window, at its largest each way, fits `longestSide`. It is never enlarged. */
export function layoutOf(pictures: readonly Picture[], longestSide: number): Layout {
  const poses = pictures.map((each) => ({
    ...frameSize(sightOf(each), each.snapshot.quarter),
    quarter: each.snapshot.quarter,
  }));
  const [first] = poses;
  const isFramed = poses.some(
    ({ w, h, quarter }) => w !== first.w || h !== first.h || quarter !== first.quarter,
  );
  const most = { w: Math.max(...poses.map(({ w }) => w)), h: Math.max(...poses.map(({ h }) => h)) };
  const around = isFramed ? { w: 2 * MARGIN, h: 2 * MARGIN + TITLE_BAR } : { w: 0, h: 0 };
  const scale = Math.min(1, (longestSide - around.w) / most.w, (longestSide - around.h) / most.h);
  const size = { w: Math.round(most.w * scale) + around.w, h: Math.round(most.h * scale) + around.h };
  return { size, scale, isFramed };
}

function paintTitleBar(pen: Pen, picture: Picture, { w, h }: Size): void {
  const { bar, ink } = CHROME[picture.snapshot.scheme];
  const [left, top] = [-w / 2, -h / 2 - TITLE_BAR];
  const middle = top + TITLE_BAR / 2;
  fill(box(pen, left - 1, top, w + 2, TITLE_BAR, [CORNER, CORNER, 0, 0]), bar);
  for (const x of [11, 20, 29]) fill(oval(pen, left + x, middle, 2.5), `${ink}88`);
  const sight = sightOf(picture);
  Object.assign(pen, { font: '500 10px Inter, sans-serif', textAlign: 'center', textBaseline: 'middle' });
  pen.fillStyle = ink;
  if (w > 140) pen.fillText(`${sight.w} × ${sight.h}`, 0, middle + 0.5);
}

/** Gives what draws the next picture on `pen`. Effects run on from each picture to the next. */
export function createProjector(pen: Pen, { size, scale, isFramed }: Layout): (picture: Picture) => void {
  const painter = new Painter();
  const view = newSheet(1, 1);
  let turn: { quarter: Quarter; by: number; at: number } | undefined;

  /** In quarters: how far the window has yet to turn. */
  function lagOf({ snapshot: { quarter }, seconds }: Picture): number {
    const lag = turn ? turn.by * Math.max(0, 1 - (seconds - turn.at) / TURN_SECONDS) ** 3 : 0;
    if (turn?.quarter === quarter) return lag;
    const turns = turn ? addQuarters(quarter, -turn.quarter) : 0;
    turn = { quarter, by: lag + (turns === 3 ? -1 : turns), at: seconds };
    return turn.by;
  }

  return (picture) => {
    const { quarter } = picture.snapshot;
    const sight = sightOf(picture);
    const [w, h] = [sight.w, sight.h].map((side) => Math.max(1, Math.round(side * scale)));
    if (view.canvas.width !== w || view.canvas.height !== h)
      Object.assign(view.canvas, { width: w, height: h });
    painter.paint(view, picture, false);
    paintPanes(view, picture);

    const upright = frameSize({ w, h }, quarter);
    const lag = lagOf(picture);
    fill(box(pen, 0, 0, size.w, size.h), DESK);
    faded(pen, 1, () => {
      // With its corner on a whole pixel, or the view would blur.
      const left = Math.round((size.w - upright.w) / 2);
      const top = Math.round((size.h - upright.h + (isFramed ? TITLE_BAR : 0)) / 2);
      pen.translate(left + upright.w / 2, top + upright.h / 2);
      pen.rotate((lag * Math.PI) / 2);
      if (isFramed) {
        faded(pen, 1 - 4 * Math.abs(lag), () => paintTitleBar(pen, picture, upright));
        box(pen, -upright.w / 2, -upright.h / 2, upright.w, upright.h, [0, 0, CORNER, CORNER]);
        stroke(pen, CHROME[picture.snapshot.scheme].bar, 2);
        pen.clip();
      }
      pen.rotate((-quarter * Math.PI) / 2);
      pen.drawImage(view.canvas, -w / 2, -h / 2);
    });
  };
}
