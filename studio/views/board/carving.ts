// The light and shade that make the flat board look carved. It is the same for every theme.
import type { BoardLayout } from '../../engine/board/layout';
import {
  cupProfile,
  normalsAlong,
  RIM_PARTS,
  RIM_PROFILES,
  RIM_WIDTH,
  TILE_RIM_PROFILES,
  TILE_RIM_WIDTH,
  type Profile,
} from '../../engine/board/profile';
import { clamp } from '../../engine/maths/geometry';
import type { Placement } from './placement';
import { TO_LAMP } from './shadows';
import { blankSheet, type Pen } from './sheet';

const STEPS = 320;
const FACINGS = 96;
/** The lamp's direction, and that halfway between it and the eye: along the ground, then up. */
const LAMP = [0.64, 0.77];
const HALFWAY = [0.34, 0.94];

/** Gives a translucent pixel for a share of the way across a profile, and the way that is outward there. */
type Shading = (share: number, outX: number, outY: number) => number;

/** `depth` is that at which a hollow is darkest. */
function shadingOf(profiles: readonly Profile[], width: number, depth: number): Shading {
  const points = profiles.flat();
  const normals = profiles.flatMap(normalsAlong);
  const bytes = new Uint8ClampedArray(4 * STEPS * FACINGS);
  for (let step = 0, at = 0; step < STEPS; step++) {
    const offset = ((step + 0.5) / STEPS) * width;
    while (points[at + 1][0] < offset) at++;
    const along = (offset - points[at][0]) / (points[at + 1][0] - points[at][0]);
    const between = (list: Profile, axis: number): number =>
      list[at][axis] + (list[at + 1][axis] - list[at][axis]) * along;
    const [sunk, length] = [
      clamp(-between(points, 1) / depth, 0, 1),
      Math.hypot(between(normals, 0), between(normals, 1)),
    ];
    const [outward, upward] = [between(normals, 0) / length, between(normals, 1) / length];
    for (let facing = 0; facing < FACINGS; facing++) {
      const toLamp = outward * ((2 * facing) / (FACINGS - 1) - 1);
      const lit = Math.max(0, toLamp * LAMP[0] + upward * LAMP[1]) / LAMP[1];
      const light = Math.min(1, 0.36 + 0.64 * lit) * (1 - 0.15 * sunk);
      const glint = Math.max(0, (toLamp * HALFWAY[0] + upward * HALFWAY[1] - HALFWAY[1]) / (1 - HALFWAY[1]));
      const white = (0.13 * glint ** 2 + 0.55 * Math.max(0, lit - 1)) * (1 - 0.8 * sunk);
      const alpha = 1 - light * (1 - white);
      const index = 4 * (step * FACINGS + facing);
      bytes.fill((255 * white) / (alpha || 1), index, index + 3)[index + 3] = 255 * alpha;
    }
  }
  const pixels = new Int32Array(bytes.buffer);
  return (share, outX, outY) => {
    const facing = ((outX * TO_LAMP.x + outY * TO_LAMP.y + 1) / 2) * (FACINGS - 1) + 0.5;
    return pixels[Math.min(STEPS - 1, (share * STEPS) | 0) * FACINGS + (facing | 0)];
  };
}

const SHADINGS = {
  cups: () =>
    shadingOf(
      RIM_PARTS.map((part) => RIM_PROFILES[part]),
      RIM_WIDTH,
      10,
    ),
  tiles: () => shadingOf(Object.values(TILE_RIM_PROFILES), TILE_RIM_WIDTH, 10),
  bowl: () => shadingOf([cupProfile(1)], 1, 0.3),
};
const shadings: Partial<Record<keyof typeof SHADINGS, Shading>> = {};
const shadingFor = (name: keyof typeof SHADINGS): Shading => (shadings[name] ??= SHADINGS[name]());

const faded = (pixel: number, share: number): number =>
  share >= 1 ? pixel : (pixel & 0xffffff) | (((pixel >>> 24) * Math.max(0, share)) << 24);

function sheetOf(size: number, fill: (pixels: Int32Array) => void): Pen {
  const sheet = blankSheet(size);
  const image = sheet.createImageData(size, size);
  fill(new Int32Array(image.data.buffer));
  sheet.putImageData(image, 0, 0);
  return sheet;
}

/** A square to lay over the board's colours. The lamp stays where it is as the board turns. */
export function paintCarving(layout: BoardLayout, placement: Placement): Pen {
  const { size, scale, cos, sin } = placement;
  const { rimWidth, form } = layout;
  const rim = shadingFor(form);
  const carving = sheetOf(size, (pixels) => {
    for (let y = 0; y < size; y++) {
      const start = placement.toBoard({ x: 0.5, y: y + 0.5 });
      for (let x = 0; x < size; x++) {
        const { offset, outX, outY } = layout.edgeAt(
          start.x + (x * cos) / scale,
          start.y - (x * sin) / scale,
        );
        const inside = Math.min(offset, rimWidth - offset) * scale + 0.5;
        // No pixel nearer than this is on the rim either.
        if (inside <= 0) x += Math.floor(-inside);
        else {
          const pixel = rim(Math.max(0, offset) / rimWidth, outX * cos - outY * sin, outX * sin + outY * cos);
          pixels[y * size + x] = faded(pixel, inside);
        }
      }
    }
  });
  if (form === 'cups') paintCups(carving, layout, placement);
  return carving;
}

function paintCups(pen: Pen, layout: BoardLayout, placement: Placement): void {
  const cup = shadingFor('bowl');
  const radius = layout.cupRadius * placement.scale;
  const half = Math.ceil(radius * 1.5);
  const bowl = sheetOf(2 * half, (pixels) => {
    for (let at = 0; at < pixels.length; at++) {
      const [x, y] = [(at % (2 * half)) + 0.5 - half, Math.floor(at / (2 * half)) + 0.5 - half];
      const distance = Math.hypot(x, y);
      if (distance < half) pixels[at] = cup(distance / half, x / distance, y / distance);
    }
  });
  // A dark line inside a pale one, so that a cup shows on a black or a busy surface too.
  bowl.lineWidth = 0.05 * half;
  for (const [share, color] of [
    [0.975, '#ffffff26'],
    [0.925, '#00000030'],
  ] as const) {
    bowl.strokeStyle = color;
    bowl.beginPath();
    bowl.arc(half, half, share * half, 0, 2 * Math.PI);
    bowl.stroke();
  }
  for (const cell of layout.cells) {
    const { x, y } = placement.toScreen(layout.centreOf(cell));
    pen.drawImage(bowl.canvas, x - radius, y - radius, 2 * radius, 2 * radius);
  }
}
