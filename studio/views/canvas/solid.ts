import type { Scheme } from '../../engine/level/document';
import type { Size } from '../../engine/maths/geometry';
import type { Material } from '../../engine/registry/look';
import { colourOf, WEAVES, type Outfit, type Palette } from '../palette';
import { fillGrain } from './grain';
import { box, faded, fill, noise, oval, stroke, trace, type Pen } from './pen';

/** How far tufts and roots reach outside a solid. */
export const SOLID_MARGIN = 12;

const CORNER = 3;
const LIGHT = '#ffffff22';
const SHADOW = '#140c3038';
const KEYLINE = '#14101fc0';

/** Masonry, whose courses grow on a huge block so that they stay few. */
function paintCourses(pen: Pen, { w, h }: Size, shade: string): void {
  const course = h / Math.min(40, Math.max(1, Math.round(h / 15)));
  const brick = Math.max(26, w / 40);
  for (let row = 0; row * course < h - 1; row++)
    for (let x = row % 2 ? 0 : -brick / 2; x < w; x += brick) {
      box(pen, x, row * course, brick, course);
      if (noise(x + row * 3.7 + w) > 0.66) fill(pen, '#ffffff12');
      stroke(pen, shade, 1);
    }
}

/** A square block is one that the world may turn about, so it has no top and bears a compass rose. */
function paintRose(pen: Pen, side: number, { solid }: Palette): void {
  const middle = side / 2;
  stroke(box(pen, 2, 2, side - 4, side - 4, 1), solid.top, 4);
  stroke(box(pen, 0.5, 0.5, side - 1, side - 1, CORNER), solid.topLight, 1.2);
  fill(oval(pen, middle, middle, side * 0.33), solid.shade);
  stroke(oval(pen, middle, middle, side * 0.33), LIGHT, 2);
  pen.translate(middle, middle);
  for (let point = 0; point < 4; point++) {
    pen.transform(0, 1, -1, 0, 0, 0);
    fill(trace(pen, [0, 0, 0, side * 0.27, side * 0.07, side * 0.07]), solid.topLight);
    fill(trace(pen, [0, 0, 0, side * 0.27, -side * 0.07, side * 0.07]), solid.top);
    fill(oval(pen, middle - 10, middle - 10, 1.8), solid.shade);
  }
}

function paintTurf(pen: Pen, w: number, { solid }: Palette): void {
  fill(box(pen, 0, 0, w, 6), SHADOW);
  for (let x = 0; x < w; x += Math.max(7, w / 200))
    fill(oval(pen, x + 3, 3, 4.4, 1.6 + noise(x + w) * 2.6), solid.top);
  fill(box(pen, 0, 0, w, 3.6), solid.top);
  fill(box(pen, 0, 0, w, 1.3), solid.topLight);
}

function paintGrowth(pen: Pen, { w, h }: Size, { solid }: Palette): void {
  for (let x = 7 + noise(w) * 12; x < w - 6; x += Math.max(16 + noise(x) * 36, w / 60)) {
    const luck = noise(x + w);
    const tall = 3 + luck * 2.5;
    fill(trace(pen, [x - 1.5, 1, x - 3, -tall * 0.7, x, -0.5, x + 1, -tall, x + 2, 1]), solid.top);
    if (luck > 0.6) fill(oval(pen, x + 1, -tall, 1.4), solid.topLight);
    if (h > 20 || luck > 0.55 || x > w - 14) continue;
    const vine = 4 + luck * 10;
    stroke(trace(pen, [x + 7, h - 1, x + 7, h + vine]), solid.top + '88', 0.8);
    for (let down = 2.5, side = 1; down < vine + 1; down += 2.8, side = -side)
      fill(oval(pen, x + 7 + side * 1.4, h + down, 1.5, 1), solid.top + 'bb');
  }
}

/** The edge of a block of a theme's material. */
function paintCoping(pen: Pen, w: number, { solid }: Palette): void {
  fill(box(pen, 0, 0, w, 4.2), SHADOW);
  fill(box(pen, 0, 0, w, 3), solid.top);
  fill(box(pen, 0, 0, w, 1.1), solid.topLight);
}

/** The body of a solid block: mossy stone, the theme's material, or the material that a mechanic gave it. */
export function paintSolid(pen: Pen, size: Size, scheme: Scheme, outfit: Outfit, material?: Material): void {
  const { w, h } = size;
  const { palette, grain } = outfit;
  const isPivot = w === h && w >= 48;
  if (!material && !isPivot && !grain) paintGrowth(pen, size, palette);
  faded(pen, material?.opacity ?? 1, () => {
    // A theme's scenery may have any hue, so every block is cut out of it with a line.
    if (grain) stroke(box(pen, -0.5, -0.5, w + 1, h + 1, CORNER + 0.5), KEYLINE, 1.2);
    fill(box(pen, 0, 0, w, h, CORNER), material ? colourOf(material.color, scheme) : palette.solid.body);
    if (!material) fillGrain(pen, grain, WEAVES.solid, noise(w + h));
    pen.clip();
    if (!isPivot && (material ? h > 28 : !grain))
      paintCourses(pen, size, material ? SHADOW : palette.solid.shade);
    fill(box(pen, 0, h - 3, w, 3), SHADOW);
    if (h > 28) fill(box(pen, 0, 0, 3, h - 3), SHADOW);
    if (material) fill(box(pen, 0, 0, w, 2), '#ffffff55');
    else (isPivot ? paintRose : grain ? paintCoping : paintTurf)(pen, w, palette);
  });
}
