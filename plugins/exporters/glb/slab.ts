// The board itself: its field, with the cups and the theme's relief in it, and its rim.
import {
  colorAt,
  cos,
  pow,
  sin,
  TAU,
  TEXTURE_SIZE,
  type BoardShape,
  type ExportKit,
  type Hex,
  type Point,
  type ThemeSurface,
} from 'playproof/plugin';
import { slopesOf, type Profile } from './bodies';
import { Model, type Material, type Picture, type SceneNode } from './gltf';
import type { HeightField } from './height-field';
import { linear, type Textured } from './materials';
import { clamp, unit, type Mesh, type Vector, type Vertex } from './mesh';

export const groundOf = ({ rim }: BoardShape): number => rim.frame!.at(-1)![1];

/** From px of the texture to the model, which stands on y = 0 with its middle over the origin. */
export const placeOn = (shape: BoardShape, { x, y }: Point, height: number): Vector => [
  x - TEXTURE_SIZE / 2,
  height - groundOf(shape),
  y - TEXTURE_SIZE / 2,
];

export const uvOf = ({ x, y }: Point): Vertex['uv'] => [x / TEXTURE_SIZE, y / TEXTURE_SIZE];

/** Cups are shaded by their vertices' colours, or they would vanish in a viewer that casts no shadows. */
export const lightAt = ({ cup }: BoardShape, height: number): number =>
  cup ? 1 - 0.6 * Math.sqrt(clamp(height / cup[0][1], 0, 1)) : 1;

/** The field ends under the trim. */
const OVERLAP = 1;

export function heldOnField(shape: BoardShape, point: Point): Point {
  const { offset, outX, outY } = shape.edgeAt(point.x, point.y);
  const beyond = Math.max(0, offset - OVERLAP);
  return { x: point.x - outX * beyond, y: point.y - outY * beyond };
}

/** Every place of the lattice that touches the field, whether it has a cell or not. */
function placesOf(shape: BoardShape, near: Hex): Hex[] {
  const reach = Math.ceil((1.2 * TEXTURE_SIZE) / shape.pitch);
  const places: Hex[] = [];
  for (let r = near.r - reach; r <= near.r + reach; r++)
    for (let q = near.q - reach; q <= near.q + reach; q++) {
      const { x, y } = shape.centreOf({ q, r });
      if (shape.edgeAt(x, y).offset < 0.58 * shape.pitch + OVERLAP) places.push({ q, r });
    }
  return places;
}

/** Each place is a web of spokes, from its middle to its hexagon, where it meets its neighbours point for point. */
function addField(mesh: Mesh, shape: BoardShape, cells: readonly Hex[], raise: HeightField): void {
  const places = placesOf(shape, cells[0]);
  const perSide = places.length <= 200 ? 6 : places.length <= 1200 ? 3 : 2;
  const corner = (side: number, along: typeof cos): number =>
    (shape.pitch / Math.sqrt(3)) * along(((side + 0.5) * TAU) / 6);
  const spokes = Array.from({ length: 6 * perSide }, (_, spoke) => {
    const [side, share] = [Math.floor(spoke / perSide), (spoke % perSide) / perSide];
    const [x, y] = [cos, sin].map(
      (along) => corner(side, along) * (1 - share) + corner(side + 1, along) * share,
    );
    const length = Math.sqrt(x * x + y * y);
    return { outX: x / length, outY: y / length, length };
  });
  const cup = (shape.cup ?? []).filter(
    (_, at, all) => perSide === 6 || at % 2 === 0 || at === all.length - 1,
  );
  const slopes: Profile = [[0, 1], ...slopesOf(cup).slice(1, -1)];
  const hollowed = new Set(cells.map(({ q, r }) => `${q},${r}`));

  for (const place of places) {
    const centre = shape.centreOf(place);
    const hollow: Profile = cup.length > 0 && hollowed.has(`${place.q},${place.r}`) ? cup : [[0, 0]];
    const [lip] = hollow.at(-1)!;
    const steps = Math.ceil(perSide / (lip > 0 ? 3 : 1.5));
    const rows = spokes.map(({ outX, outY, length }) => {
      const flat = Array.from({ length: steps }, (_, step) => [
        lip + ((length - lip) * (step + 1)) / steps,
        0,
      ]);
      return [...hollow, ...flat].map(([out, height], at): Vertex => {
        const point = heldOnField(shape, { x: centre.x + outX * out, y: centre.y + outY * out });
        const [outward, upward] = at < hollow.length - 1 ? slopes[at] : [0, 1];
        return {
          at: placeOn(shape, point, height + raise(point.x, point.y)),
          normal: unit([outX * outward, upward, outY * outward]),
          uv: uvOf(point),
          light: lightAt(shape, height),
        };
      });
    });
    mesh.ring(rows);
  }
}

/** Below this the frame is a wall, and the texture is folded down it. */
const WALL_TOP = -3;

function addRimPart(mesh: Mesh, shape: BoardShape, profile: Profile, isFrame: boolean): void {
  const slopes = slopesOf(profile);
  const rows = shape.edge.map(({ x, y, outX, outY }) => {
    const pointAt = (out: number): Point => ({ x: x + outX * out, y: y + outY * out });
    return profile.map(([out, height], at) => ({
      at: placeOn(shape, pointAt(out), height),
      normal: unit([outX * slopes[at][0], slopes[at][1], outY * slopes[at][0]]),
      uv: uvOf(pointAt(out + (isFrame ? Math.min(0, height - WALL_TOP) : 0))),
    }));
  });
  mesh.ring(rows);
  if (isFrame)
    mesh.fan(
      rows.map((row) => row.at(-1)!.at),
      [0, -1, 0],
    );
}

/** The byte that stands for the theme's mean lightness, and how much of its contrast the rim keeps. */
const EVEN = 215;
const GRAIN = 0.3;

/** The theme's pattern without its colour, for the rim to be stained over. */
async function grainOf({ color, size }: Textured, encodePng: ExportKit['encodePng']): Promise<Picture> {
  const lights = new Uint8Array(size * size).map(
    (_, at) => 0.3 * color[4 * at] + 0.59 * color[4 * at + 1] + 0.11 * color[4 * at + 2],
  );
  const mean = lights.reduce((sum, light) => sum + light, 0) / lights.length;
  const bytes = new Uint8ClampedArray(256).map((_, light) => EVEN * pow((light + 20) / (mean + 20), GRAIN));
  const png = await encodePng({ width: size, height: size, data: lights.map((light) => bytes[light]) });
  return { name: 'theme_grain', png, repeats: false };
}

/** The theme's relief, kept small beside a cell, under any terrain, and level where the field meets the trim. */
export const fieldRelief =
  (shape: BoardShape, field: HeightField): HeightField =>
  (x, y) => {
    const most = Math.min(shape.cup ? 3 : 0.8, 0.06 * shape.pitch);
    return clamp(field(x, y), -most, most) * clamp(-shape.edgeAt(x, y).offset / 5, 0, 1);
  };

export async function slabNodes(
  shape: BoardShape,
  cells: readonly Hex[],
  { theme, surface, raise }: { theme: ThemeSurface; surface: Textured; raise: HeightField },
  encodePng: ExportKit['encodePng'],
): Promise<SceneNode[]> {
  const field = new Model('field');
  addField(field.in(surface.material), shape, cells, raise);
  const maps = { color: await grainOf(surface, encodePng), normal: surface.material.maps!.normal };
  const rim = Object.entries(shape.rim).map(([name, profile]) => {
    const { roughness, metalness, clearcoat } = theme.material;
    const [r, g, b] = colorAt(theme.palette[name], 0.5).map((byte) =>
      Math.min(1, linear(byte) / linear(EVEN)),
    );
    const material: Material = {
      name,
      maps,
      color: [r, g, b, 1],
      normalScale: GRAIN,
      clearcoat: Math.max(0.3, clearcoat),
      // The trim is an inlay of metal, whatever the slab is.
      ...(name === 'trim'
        ? { roughness: 0.3, metalness: Math.max(0.6, metalness) }
        : { roughness: Math.max(0.25, roughness), metalness }),
    };
    const model = new Model(name);
    addRimPart(model.in(material), shape, profile, name === 'frame');
    return model;
  });
  return [field, ...rim].map((model) => ({ name: model.name, model }));
}
