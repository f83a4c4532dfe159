// The cells of a window, close up: as land, as tiles with their dice, or as cups in a slab.
import type { Hex } from '../../engine/board/hex';
import type { SlidingWindow } from '../../engine/board/sliding-window';
import { shade, toHex } from '../../engine/maths/color';
import type { Point } from '../../engine/maths/geometry';
import { scramble } from '../../engine/maths/random';
import { paintArt, paintDie, paintEmblem } from '../board/art';
import { fill, oval, stroke, type Pen } from '../canvas/pen';
import { patchesOf, strokePatch } from './patches';
import type { Sprites } from './sprites';
import type { Surface } from './surface';
import { dieIn, letterIn, type Terrain } from './terrain';
import { pixelOf, spansOf, type Lens } from './viewport';

export interface Scenery {
  cells: SlidingWindow;
  terrains: readonly Terrain[];
  sprites: Sprites;
}

/** Nothing that a cell paints is further from its centre, in cells. */
export const REACH = 2;
/** Scenery lower than this has its emblem only here and there. */
const LOW_GROUND = 6;
const VARIANTS = 6;
const LEAST_EMBLEM_PITCH = 12;

function eachCell({ cells }: Scenery, lens: Lens, visit: (cell: number, at: Point, hex: Hex) => void): void {
  for (const { r, from, to } of spansOf(lens, 1))
    for (let q = from; q <= to; q++) {
      const cell = cells.at(q, r);
      if (cell) visit(cell, pixelOf({ q, r }, lens), { q, r });
    }
}

/** Cells with no die run together, the higher terrain over the lower. */
function paintLand(pen: Pen, { cells, terrains }: Scenery, lens: Lens): void {
  const landAt = (q: number, r: number): number => {
    const cell = cells.at(q, r);
    return dieIn(cell) ? 0 : terrains[cell].land;
  };
  const patches = [...patchesOf(spansOf(lens, REACH), landAt)]
    .sort(([a], [b]) => terrains[a].height - terrains[b].height || a - b)
    .map(([letter, lines]) => ({ ...terrains[letter], lines }));
  // The lowest of three terrains fills the corner between them.
  for (const { lines, color } of patches.slice().reverse()) strokePatch(pen, lines, lens, toHex(color), 1.2);
  for (const { lines, color, height } of patches) {
    if (height > 1) strokePatch(pen, lines, lens, toHex(shade(color, -0.12)), 1.04, 0.05);
    strokePatch(pen, lines, lens, toHex(color), 1.04);
  }
}

export function paintTiles(pen: Pen, scenery: Scenery, lens: Lens): void {
  const { terrains, sprites } = scenery;
  paintLand(pen, scenery, lens);
  const hasEmblems = lens.scale / lens.ratio >= LEAST_EMBLEM_PITCH;
  eachCell(scenery, lens, (cell, at, { q, r }) => {
    const { art, height } = terrains[letterIn(cell)];
    if (dieIn(cell))
      return sprites.stamp(pen, cell, at, (sheet) => {
        paintArt(sheet, { ...art, shapes: [], label: undefined }, 0, 0, 108);
        paintDie(sheet, dieIn(cell), 0, -1, 38);
      });
    if (!hasEmblems) return;
    if (!art.isScenery) return sprites.stamp(pen, cell, at, (sheet) => paintEmblem(sheet, art));
    const chance = scramble(q * 4099 + r);
    if (height < LOW_GROUND && chance % (height > 1 ? 4 : 9) !== 0) return;
    const variant = (chance >>> 8) % VARIANTS;
    sprites.stamp(pen, cell | ((variant + 1) << 10), at, (sheet) => {
      const [size, stray] = [0.92 + 0.045 * variant, height === LOW_GROUND ? 0 : 8];
      sheet.transform(size, 0, 0, size, stray * Math.cos(variant * 2.4), stray * Math.sin(variant * 2.4));
      paintEmblem(sheet, art);
    });
  });
}

function paintCup(pen: Pen): void {
  const hollow = pen.createRadialGradient(7, 9, 4, 2, 3, 44);
  ['#00000014', '#00000030', '#00000080'].forEach((ink, at) => hollow.addColorStop(at / 2, ink));
  fill(oval(pen, 0, 0, 39), hollow);
  const lip = pen.createLinearGradient(-24, -32, 24, 32);
  ['#00000070', '#80808010', '#ffffff70'].forEach((ink, at) => lip.addColorStop(at / 2, ink));
  stroke(pen, lip, 2.5);
}

/** `square` is the middle and the width, in cells, of the square that the theme's picture spans. */
export function paintCups(
  pen: Pen,
  scenery: Scenery,
  lens: Lens,
  surface: Surface,
  square: Point & { side: number },
): void {
  const slab = patchesOf(spansOf(lens, REACH), (q, r) => Number(scenery.cells.at(q, r) !== 0)).get(1) ?? [];
  strokePatch(pen, slab, lens, '#00000030', 1.66, 0.07);
  strokePatch(pen, slab, lens, toHex(surface.frame), 1.6);
  const pattern = surface.picture && pen.createPattern(surface.picture, 'repeat');
  if (pattern) {
    const size = (square.side * lens.scale) / surface.picture!.width;
    const [e, f] = (['x', 'y'] as const).map(
      (axis) => (square[axis] - square.side / 2) * lens.scale - lens[axis],
    );
    pattern.setTransform({ a: size, b: 0, c: 0, d: size, e, f });
  }
  strokePatch(pen, slab, lens, pattern ?? toHex(surface.color), 1.34);
  eachCell(scenery, lens, (_, at) => scenery.sprites.stamp(pen, 'cup', at, paintCup));
}
