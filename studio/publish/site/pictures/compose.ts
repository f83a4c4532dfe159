// Sets a print on a ground of its own colours: alone for a page, and beside its title for a share image.
import type { Rect, Size } from '../../../engine/maths/geometry';
import { bytesOf } from '../../../hosts/embedded-image';
import { box, faded, fill, newSheet, stroke, trace, type Pen } from '../../../views/canvas/pen';
import { grown, screenAround, wholeOf } from '../../../views/sight';
import { LINE_HEIGHT, type Lettering } from './lettering';
import { scaleInto, type Print } from './print';
import { SHARE_SIZE } from './sizes';

const INK = '#12131c';
/** A print is cropped to fill a page's picture, if that keeps this share of it. */
const LEAST_KEPT = 0.68;
const SHARE_PRINT: Rect = { x: 452, y: 40, w: 708, h: 550 };
const SHARE_TEXT = { x: 52, w: 364 };

export interface Caption {
  above: string;
  title: string;
  below: string;
}

const sizeOf = ({ width, height }: HTMLCanvasElement): Size => ({ w: width, h: height });

function drawInto(pen: Pen, image: HTMLCanvasElement, { x, y, w, h }: Rect): void {
  pen.imageSmoothingQuality = 'high';
  pen.drawImage(image, x, y, w, h);
}

function centred({ image }: Print, room: Rect): Rect {
  const scale = scaleInto(sizeOf(image), room);
  const [w, h] = [Math.round(image.width * scale), Math.round(image.height * scale)];
  return { x: Math.round(room.x + (room.w - w) / 2), y: Math.round(room.y + (room.h - h) / 2), w, h };
}

/** Blurred by shrinking and enlarging, since Safari's canvas has no filters. */
function paintGround(pen: Pen, { image }: Print, shade: number): void {
  const blurred = [96, 24, 5, 20, 80].reduce((source, side) => {
    const sheet = newSheet(side, side);
    drawInto(sheet, source, wholeOf({ w: side, h: side }));
    return sheet.canvas;
  }, image);
  const { w, h } = sizeOf(pen.canvas);
  fill(box(pen, 0, 0, w, h), INK);
  faded(pen, 1 - shade, () => drawInto(pen, blurred, grown(wholeOf({ w, h }), h / 4)));
}

function paintPrint(pen: Pen, print: Print, room: Rect): void {
  const at = centred(print, room);
  if (print.isCutOut) return drawInto(pen, print.image, at);
  const outline = (): Pen => box(pen, at.x, at.y, at.w, at.h, room.h / 40);
  faded(pen, 1, () => {
    Object.assign(pen, { shadowColor: '#0008', shadowBlur: room.h / 16, shadowOffsetY: room.h / 50 });
    fill(outline(), INK);
  });
  faded(pen, 1, () => {
    outline().clip();
    drawInto(pen, print.image, at);
  });
  stroke(outline(), '#ffffff30', 1.5);
}

/** As PNG, a textured picture is seven times the size, which some chat programs will not show. */
const jpegOf = (pen: Pen): Uint8Array => bytesOf(pen.canvas.toDataURL('image/jpeg', 0.86));

export function pagePicture(print: Print, size: Size): Uint8Array {
  const { image, isCutOut, focus = { x: 0.5, y: 0.5 } } = print;
  const pen = newSheet(size.w, size.h);
  const scale = Math.max(size.w / image.width, size.h / image.height);
  const whole = { w: image.width * scale, h: image.height * scale };
  paintGround(pen, print, 0.35);
  if (isCutOut || size.w * size.h < LEAST_KEPT * whole.w * whole.h)
    paintPrint(pen, print, grown(wholeOf(size), -size.h / 30));
  else {
    const crop = screenAround({ x: focus.x * whole.w, y: focus.y * whole.h }, size, whole);
    drawInto(pen, image, { ...whole, x: -crop.x, y: -crop.y });
  }
  return jpegOf(pen);
}

export function shareImage(print: Print, caption: Caption, lettering: Lettering): Uint8Array {
  const pen = newSheet(SHARE_SIZE.w, SHARE_SIZE.h);
  const { x, w } = SHARE_TEXT;
  paintGround(pen, print, 0.7);
  paintPrint(pen, print, SHARE_PRINT);
  const paragraphs = [
    { ...lettering.fit(caption.above, w, 2, [28, 24]), ink: '#ffffffb8' },
    { ...lettering.fit(caption.title, w, 4, [72, 64, 56, 48, 40, 34]), ink: '#fff' },
    { ...lettering.fit(caption.below, w, 2, [26, 22]), ink: '#ffffffb8' },
  ]
    .filter(({ lines }) => lines.length > 0)
    .map((each) => ({ ...each, height: each.lines.length * each.size * LINE_HEIGHT + 12 }));
  const button = { gap: 20, side: 64 };
  let y = (SHARE_SIZE.h - paragraphs.reduce((sum, { height }) => sum + height, button.gap + button.side)) / 2;
  for (const paragraph of paragraphs) {
    lettering.paint(pen, paragraph, { x, y }, paragraph.ink);
    y += paragraph.height;
  }
  y += button.gap;
  fill(box(pen, x, y, button.side, button.side, button.side / 2), '#fff');
  fill(trace(pen, [x + 25, y + 19, x + 47, y + 32, x + 25, y + 45]), INK);
  return jpegOf(pen);
}
