// Terrain and pieces, with their feet at the origin. Sizes are in hundredths of the distance between two neighbours.
import { cos, sin, TAU, type Art, type ExportKit, type Point, type Shape } from 'playproof/plugin';
import { ballProfile, lathe, tablet, type Profile } from './bodies';
import { boundsOf, fillOf, outlineOf, pointsOf } from './flat';
import { Model, type Material } from './gltf';
import type { Paints } from './materials';
import { shares, times, type Vector } from './mesh';
import { drawFlat, layFaces, type Easel } from './shapes';

const [INK, PAPER] = ['#221e1a', '#fbf6ea'];
const BEVEL = 3;
const MARBLE_RADIUS = 41.5;
const HEIGHTS: Record<Art['body'], number> = { marble: 2 * MARBLE_RADIUS, tile: 16, chip: 14, pawn: 46 };
/** A flat head for its face, a waist and a foot. */
const PAWN: Profile = pointsOf([
  0, 46, 30, 46, 33, 45.5, 35.5, 43, 36, 39, 33.5, 35, 22, 29, 19, 21, 22, 14, 32.5, 9, 36, 4.5, 35, 0, 33, 0,
  0, 0,
]).map(({ x, y }) => [x, y]);
/** On a grid of three by three, row by row. */
const PIPS = ['', '4', '26', '246', '0268', '02468', '023568'];
/** Between one layer of print and the next. */
const LAYER = 0.12;

function dieShapes(number: number, y: number, side: number): Shape[] {
  const pips = [...(PIPS[number] ?? '')].map(Number).map((pip): Shape => ({
    type: 'disc',
    x: 0.26 * side * ((pip % 3) - 1),
    y: y + 0.26 * side * (Math.floor(pip / 3) - 1),
    r: (number === 1 ? 0.13 : 0.095) * side,
    fill: INK,
  }));
  return [
    { type: 'rect', x: -side / 2, y: y - side / 2, w: side, h: side, radius: 0.22 * side, fill: PAPER },
    ...pips,
  ];
}

/** The share of the texture's half width at which a point of a marble is read. Its two halves meet as mirror images. */
const wrap = (up: number): number => 0.63 / (1.4 + Math.abs(up));

/** About its middle. */
export function marbleModel(name: string, material: Material, radius: number): Model {
  const model = new Model(name);
  for (const half of [1, -1])
    model.in(material).ring(
      shares(32)
        .slice(1)
        .map((turn) =>
          shares(10).map((down) => {
            const [out, up] = [sin((down * TAU) / 4), half * cos((down * TAU) / 4)];
            const normal: Vector = [out * cos(turn * TAU), up, out * sin(turn * TAU)];
            return {
              at: times(normal, radius),
              normal,
              uv: [0.5 + normal[0] * wrap(up), 0.5 + normal[2] * wrap(up)],
            };
          }),
        ),
    );
  return model;
}

export class Tokens {
  private readonly made = new Map<string, Model>();
  /** Px in one of this file's units. */
  private readonly unit: number;

  constructor(
    pitch: number,
    private readonly paints: Paints,
    private readonly outline: ExportKit['outline'],
  ) {
    this.unit = pitch / 100;
  }

  /** `height` is in px. An emblem that shares the cell with a die makes room for it. */
  terrain(key: string, art: Art, height: number, die: number, hasEmblem: boolean): Promise<Model> {
    const name = `terrain-${key}${die ? `-${die}` : ''}${hasEmblem ? '' : '-bare'}`;
    return this.once(name, async (model) => {
      const { unit } = this;
      const bevel = Math.min(BEVEL * unit, height / 2);
      tablet(model.in(this.paints.of(art.color, { roughness: 0.8 })), 6, 48.5 * unit, height, bevel);
      const shapes = hasEmblem ? (art.shapes ?? []) : [];
      if (die === 0) return hasEmblem ? this.emblem(this.easel(model, height), art) : undefined;
      this.print(
        this.easel(model, height),
        shapes.length > 0 ? dieShapes(die, 15, 31) : dieShapes(die, 0, 38),
      );
      const points = shapes.flatMap(outlineOf);
      if (points.length === 0) return;
      const { x, y, w, h } = boundsOf(points);
      const scale = Math.min(1, 34 / w, 27 / h);
      this.print(
        this.easel(model, height, scale, { x: -scale * (x + w / 2), y: -19 - scale * (y + h / 2) }),
        shapes,
      );
    });
  }

  piece(key: string, art: Art): Promise<Model> {
    return this.once(`piece-${key}`, async (model) => {
      const { unit } = this;
      const mesh = model.in(this.paints.of(art.color, { roughness: 0.45 }));
      const [height, radius] = [HEIGHTS[art.body] * unit, MARBLE_RADIUS * unit];
      if (art.body === 'marble') lathe(mesh, ballProfile(radius), [0, radius, 0]);
      else if (art.body === 'pawn')
        lathe(
          mesh,
          PAWN.map(([out, up]) => [out * unit, up * unit]),
        );
      else if (art.body === 'tile') tablet(mesh, 6, 42 * unit, height, BEVEL * unit);
      else tablet(mesh, 4, 32 * unit, height, BEVEL * unit);
      await this.emblem(
        this.easel(model, height, art.body === 'marble' ? 0.5 : art.body === 'tile' ? 1 : 0.85),
        art,
      );
    });
  }

  private async once(name: string, build: (model: Model) => Promise<void>): Promise<Model> {
    if (!this.made.has(name)) {
      this.made.set(name, new Model(name));
      await build(this.made.get(name)!);
    }
    return this.made.get(name)!;
  }

  private easel(model: Model, height: number, scale = 1, shift: Point = { x: 0, y: 0 }): Easel {
    const { unit, paints } = this;
    const place: Easel['place'] = ({ x, y }, out) => [
      (shift.x + x * scale) * unit,
      height + out * unit,
      (shift.y + y * scale) * unit,
    ];
    return { model, paints, scheme: 'light', place };
  }

  /** Gives how high the print has grown. */
  private print(easel: Easel, shapes: readonly Shape[]): number {
    const step = Math.min(LAYER, 3 / shapes.length);
    shapes.forEach((shape, order) => drawFlat(easel, shape, 0.3 + order * step, step));
    return 0.3 + shapes.length * step;
  }

  /** A label is large when it is alone, and otherwise on a badge under the shapes. */
  private async emblem(easel: Easel, { shapes = [], label, color }: Art): Promise<void> {
    if (!label) return void this.print(easel, shapes);
    const { rings, width } = await this.outline(label);
    const isAlone = shapes.length === 0;
    const [size, middle] = isAlone ? [Math.min(36, 54 / (width || 1)), 0] : [14, 27];
    const w = Math.max(17, width * size + 8);
    const badge: Shape = { type: 'rect', x: -w / 2, y: middle - 8.5, w, h: 17, radius: 8.5, fill: INK };
    const top = this.print(easel, isAlone ? [] : [...shapes, badge]);
    const [red, green, blue] = this.paints.read(color);
    const ink = isAlone && 0.3 * red + 0.59 * green + 0.11 * blue > 140 ? INK : PAPER;
    const letters = rings.map((ring) =>
      pointsOf(ring).map(({ x, y }) => ({ x: (x - width / 2) * size, y: middle + (y + 0.36) * size })),
    );
    layFaces(easel.model.in(this.paints.of(ink)), easel, fillOf(letters), top);
  }
}
