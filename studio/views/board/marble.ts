// A marble as a lit sphere, worked out pixel by pixel.
import { UPRIGHT, WRAP_SPAN, wrapScale, type Turn } from '../../engine/board/marble-wrap';
import { colorAt } from '../../engine/maths/color';
import { clamp } from '../../engine/maths/geometry';
import type { Marble } from '../../engine/theme/recipe';
import type { Painted } from '../board-view';
import { TO_LAMP } from './shadows';

const TONES = 128;
const LAMP = [TO_LAMP.x * 0.62, TO_LAMP.y * 0.62, 0.785];
const MOST_TAPS = 3;

const ease = (from: number, to: number, value: number): number => {
  const share = clamp((value - from) / (to - from), 0, 1);
  return share * share * (3 - 2 * share);
};

/** What the layers add to the middle stop, as red, green and blue, at about the size that a sphere shows. */
function detailOf(
  { recipe, size, maps }: Painted<Marble>,
  diameter: number,
): { side: number; values: Float32Array } {
  const pixels = maps.picture ?? maps.color;
  if (!pixels) return { side: 2, values: new Float32Array(12) };
  const side = clamp(Math.round((1.7 * diameter) / WRAP_SPAN), 2, size);
  const taps = Math.min(MOST_TAPS, Math.ceil(size / side));
  const places = Int32Array.from({ length: side * taps }, (_, at) => ((at + 0.5) * size) / (side * taps));
  const values = new Float32Array(3 * side * side);
  const [red, green, blue] = recipe.base[0];
  const weight = 1 / (taps * taps);
  for (let y = 0; y < places.length; y++)
    for (let x = 0, row = ((y / taps) | 0) * side; x < places.length; x++) {
      const from = 4 * (places[y] * size + places[x]);
      const to = 3 * (row + ((x / taps) | 0));
      values[to] += (pixels[from] - red) * weight;
      values[to + 1] += (pixels[from + 1] - green) * weight;
      values[to + 2] += (pixels[from + 2] - blue) * weight;
    }
  return { side, values };
}

/** One pixel of the sphere: its normal, and the light on it, which no turn changes. */
interface Spot {
  at: number;
  x: number;
  y: number;
  z: number;
  cover: number;
  tone: number;
  shine: number;
}

function spotsOf(side: number, radius: number, roughness: number): Spot[] {
  const spots: Spot[] = [];
  const blur = 0.05 + roughness * roughness * 1.1 + 1 / radius;
  const gloss = 1 - 0.85 * ease(0.15, 0.8, roughness);
  for (let at = 0; at < side * side; at++) {
    const across = (at % side) + 0.5 - side / 2;
    const down = Math.floor(at / side) + 0.5 - side / 2;
    const distance = Math.sqrt(across * across + down * down);
    if (distance >= radius + 0.5) continue;
    const x = across / Math.max(radius, distance);
    const y = down / Math.max(radius, distance);
    const z = Math.sqrt(Math.max(0, 1 - x * x - y * y));
    const toLamp = x * TO_LAMP.x + y * TO_LAMP.y;
    const sideways = x * TO_LAMP.y - y * TO_LAMP.x;
    const lit = x * LAMP[0] + y * LAMP[1] + z * LAMP[2];
    // A soft box, a glow round it, the board's bounce on the far side, and the sky at a glancing angle.
    const box = Math.sqrt(Math.sqrt(((toLamp - 0.5) / 0.15) ** 4 + (sideways / 0.23) ** 4));
    const highlight =
      0.86 * ease(1 + 3 * blur, 1 - 3 * blur, box) * (0.85 + (toLamp - 0.5)) + 0.1 * ease(3.2, 0.6, box);
    const bounce = 0.14 * ease(-0.35, -0.9, toLamp) * ease(0.05, 0.35, z) * ease(0.7, 0.35, z);
    const sky = 0.2 * (1 - z) ** 3 * ease(-0.6, 0.8, toLamp);
    const tone = clamp(Math.acos(clamp(lit, -1, 1)) / 1.75 + 0.1 * (1 - z) ** 2, 0, 1);
    const cover = Math.min(1, radius + 0.5 - distance);
    spots.push({ at, x, y, z, cover, tone, shine: Math.min(1, gloss * (highlight + sky) + bounce) });
  }
  return spots;
}

/** Shades one side's marbles at one size. What they have in common is worked out once. */
export class MarbleShader {
  /** Of the square that holds a marble, in whole pixels. */
  readonly side: number;
  private readonly spots: Spot[];
  private readonly detail: ReturnType<typeof detailOf>;
  private readonly tones: number[];

  constructor(
    readonly painted: Painted<Marble>,
    readonly radius: number,
  ) {
    const { stops, material } = painted.recipe;
    this.side = 2 * Math.ceil(radius + 0.5);
    this.spots = spotsOf(this.side, radius, material.roughness * (1 - 0.8 * material.clearcoat));
    this.detail = detailOf(painted, 2 * radius);
    this.tones = Array.from({ length: TONES }, (_, at) =>
      colorAt(stops, at / (TONES - 1)).slice(0, 3),
    ).flat();
  }

  /** Lays a marble over `pixels`, a square of `side`. */
  shade(pixels: Uint8ClampedArray, turn: Turn): void {
    const { tones, detail } = this;
    const { side, values } = detail;
    const { iridescence } = this.painted.recipe.material;
    for (const { at, x, y, z, cover, tone, shine } of this.spots) {
      const scale = wrapScale(turn[6] * x + turn[7] * y + turn[8] * z);
      const u = (0.5 + (turn[0] * x + turn[1] * y + turn[2] * z) * scale) * (side - 1);
      const v = (0.5 + (turn[3] * x + turn[4] * y + turn[5] * z) * scale) * (side - 1);
      const right = u - (u | 0);
      const down = v - (v | 0);
      const texel = 3 * ((v | 0) * side + (u | 0));
      const stop = 3 * Math.round(tone * (TONES - 1));
      const light = 1.06 - 0.42 * tone * tone;
      const under = (pixels[4 * at + 3] / 255) * (1 - cover);
      const film = 9 * z + values[texel + 1] / 30;
      for (let channel = 0; channel < 3; channel++) {
        const top = texel + channel;
        const bottom = top + 3 * side;
        const layers =
          (values[top] * (1 - right) + values[top + 3] * right) * (1 - down) +
          (values[bottom] * (1 - right) + values[bottom + 3] * right) * down;
        let own = (tones[stop + channel] + layers * (1 - 0.35 * tone)) * Math.min(1, light);
        if (iridescence > 0) own *= 1 + 0.07 * iridescence * Math.cos(film + channel * 2.1);
        own = clamp(own, 0, 255);
        const byte = 4 * at + channel;
        pixels[byte] = ((own + (255 - own) * shine) * cover + pixels[byte] * under) / (cover + under);
      }
      pixels[4 * at + 3] = 255 * (cover + under);
    }
  }
}

/** What `paintMarble` needs of a 2D context. Node's canvas has it too. */
export interface MarblePen<Image extends { data: Uint8ClampedArray }> {
  getTransform(): { a: number; b: number; c: number; d: number; e: number; f: number };
  getImageData(x: number, y: number, width: number, height: number): Image;
  putImageData(image: NoInfer<Image>, x: number, y: number): void;
}

/** The pen's transform places and sizes the marble. Its clip and its alpha have no effect. */
export function paintMarble<Image extends { data: Uint8ClampedArray }>(
  pen: MarblePen<Image>,
  painted: Painted<Marble>,
  x: number,
  y: number,
  radius: number,
): void {
  if (!(radius > 0)) return;
  const { a, b, c, d, e, f } = pen.getTransform();
  const shader = new MarbleShader(painted, radius * Math.hypot(a, b));
  const [left, top] = [a * x + c * y + e, b * x + d * y + f].map((middle) =>
    Math.round(middle - shader.side / 2),
  );
  const image = pen.getImageData(left, top, shader.side, shader.side);
  shader.shade(image.data, UPRIGHT);
  pen.putImageData(image, left, top);
}
