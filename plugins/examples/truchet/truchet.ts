// Truchet tiles: squares that are each turned at random, and whose lines always meet.
import { colorAt, cos, defineLayer, definePlugin, sin, TAU, TEXTURE_SIZE, type Line } from 'playproof/plugin';

const ARC_POINTS = 13;

/** A quarter circle about a corner of a tile, from the middle of one side to the middle of the next. */
function arc(x: number, y: number, radius: number, quarter: number, points: number): number[] {
  const angles = Array.from({ length: points }, (_, at) => (TAU * (quarter + at / (points - 1))) / 4);
  return angles.flatMap((angle) => [x + radius * cos(angle), y + radius * sin(angle)]);
}

const tiles = defineLayer({
  name: 'tiles',
  title: 'Truchet tiles',
  description: 'Squares, each turned at random, whose lines join into winding paths.',
  params: {
    across: { type: 'integer', default: 8, minimum: 2, maximum: 64, description: 'Tiles along each side.' },
    style: {
      type: 'string',
      enum: ['arcs', 'corners', 'maze'],
      default: 'arcs',
      description: 'Two quarter circles, two cut corners, or one diagonal.',
    },
    thickness: {
      type: 'number',
      default: 0.2,
      minimum: 0.02,
      maximum: 0.6,
      description: 'Of each line, as a share of a tile.',
    },
    bias: {
      type: 'number',
      default: 0.5,
      minimum: 0,
      maximum: 1,
      description: 'The share of the tiles that are turned. At either end, the paths run side by side.',
    },
    colors: {
      type: 'colors',
      default: ['#f2d08a', '#d9763f'],
      description: 'From the middle of the texture to its corners.',
    },
  },
  finish: { height: 2 },
  draw({ across, style, thickness, bias, colors }, { random }) {
    // A whole number of tiles fits, so the picture meets itself at the edges with no more work.
    const side = TEXTURE_SIZE / across;
    const points = style === 'arcs' ? ARC_POINTS : 2;
    const wave = (tile: number): number => cos((TAU * (tile + 0.5)) / across);
    const lines: Line[] = [];
    for (let row = 0; row < across; row++)
      for (let column = 0; column < across; column++) {
        const [left, top, right, bottom] = [column, row, column + 1, row + 1].map((edge) => edge * side);
        const isTurned = random.next() < bias;
        const paths =
          style === 'maze'
            ? [isTurned ? [left, top, right, bottom] : [right, top, left, bottom]]
            : isTurned
              ? [arc(right, top, side / 2, 1, points), arc(left, bottom, side / 2, 3, points)]
              : [arc(left, top, side / 2, 0, points), arc(right, bottom, side / 2, 2, points)];
        const color = colorAt(colors, 0.5 + (wave(row) + wave(column)) / 4);
        for (const path of paths) lines.push({ type: 'line', points: path, width: side * thickness, color });
      }
    return lines;
  },
});

export default definePlugin({ name: 'truchet', apiVersion: 1, layers: [tiles] });
