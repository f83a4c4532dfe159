// What SelectionMarks, ReachGuide and SelectionFigures show of a dragged block, for a canvas.
import type { LevelDocument } from '../../../engine/level/document';
import type { Outline } from '../../../engine/level/outline';
import { clamp, type Rect } from '../../../engine/maths/geometry';
import { arcOf, overreach } from '../gestures/reach';
import type { Alignment } from '../gestures/snap';
import { jumpOnto, type Target } from '../gestures/target';
import { borderOf } from './ReachGuide';
import { excessOf, figuresOf } from './SelectionFigures';
import { lineAlong, OUTSET } from './SelectionMarks';
import { strings } from './strings';
import { grown, shownPoint, shownRect, svgPoints, type Viewpoint } from './viewpoint';

const INKS = ['mark', 'within', 'out', 'guide', 'raised', 'text', 'danger', 'font-ui'] as const;
/** In screen pixels. */
const TAG = { h: 26, padding: 9, radius: 7, clearance: 14 };

type Ink = Record<(typeof INKS)[number], string>;
type Pen = CanvasRenderingContext2D;

interface Subject {
  view: Viewpoint;
  /** The part of the overlay that is in sight, in screen pixels. */
  room: Rect;
  ink: Ink;
  level: LevelDocument;
  outline: Outline;
  target: Target;
  alignments: readonly Alignment[];
}

export function inkOf(element: Element): Ink {
  const style = getComputedStyle(element);
  return Object.fromEntries(INKS.map((name) => [name, style.getPropertyValue(`--${name}`)])) as Ink;
}

function drawMarks(pen: Pen, { view, ink, outline, target, alignments }: Subject): void {
  const px = 1 / view.scale;
  const origin = shownPoint(view, target, { x: 0, y: 0 });
  function stroke(path: string, colour: string, dash = 0): void {
    pen.strokeStyle = colour;
    pen.setLineDash(dash ? [dash * px, dash * px] : []);
    pen.stroke(new Path2D(path));
  }
  pen.save();
  pen.scale(view.scale, view.scale);
  pen.translate(origin.x, origin.y);
  pen.rotate((Math.PI / 2) * (target.quarter - view.quarter));
  pen.lineWidth = px;
  stroke(alignments.map((each) => lineAlong(each, target.rect)).join(''), ink.guide, 4);
  pen.lineWidth = 1.5 * px;
  const jump = jumpOnto(target, outline);
  if (jump && !jump.isCatch && !target.laid?.isAssisted) {
    const colour = overreach(outline, jump) ? ink.out : ink.within;
    stroke(`M${svgPoints(borderOf(outline, jump))}`, colour, 4);
    stroke(`M${svgPoints(arcOf(outline, jump))}`, colour);
  }
  const { x, y, w, h } = grown(target.rect, OUTSET * px);
  pen.setLineDash([]);
  pen.strokeStyle = excessOf(outline, target) ? ink.out : ink.mark;
  pen.strokeRect(x, y, w, h);
  pen.restore();
}

function drawTag(pen: Pen, { view, room, ink, level, outline, target }: Subject): void {
  const excess = excessOf(outline, target);
  const figures = figuresOf(level, target).map(
    ([key, value]) =>
      `${strings.figures[key]} ${value}${key === excess?.key ? ` ${strings.most(Math.floor(excess.most))}` : ''}`,
  );
  const text = [target.name, ...figures].join('   ');
  pen.font = `600 11px ${ink['font-ui']}`;
  const w = pen.measureText(text).width + 2 * TAG.padding;
  const block = shownRect(view, target);
  const [top, bottom] = [block.y * view.scale, (block.y + block.h) * view.scale];
  const fitsBelow = bottom + TAG.clearance + TAG.h < room.y + room.h;
  const x = clamp((block.x + block.w / 2) * view.scale - w / 2, room.x, room.x + room.w - w);
  const y = fitsBelow ? bottom + TAG.clearance : top - TAG.clearance - TAG.h;
  pen.fillStyle = ink.raised;
  pen.beginPath();
  pen.roundRect(x, y, w, TAG.h, TAG.radius);
  pen.fill();
  pen.fillStyle = excess ? ink.danger : ink.text;
  pen.textBaseline = 'middle';
  pen.fillText(text, x + TAG.padding, y + TAG.h / 2);
}

export function drawSketch(pen: Pen, subject: Subject): void {
  drawMarks(pen, subject);
  drawTag(pen, subject);
}
