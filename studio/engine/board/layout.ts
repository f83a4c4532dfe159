// Where everything is on a board, in px of the theme's texture. 2D and 3D both draw from this.
import { cos, sin, TAU } from '../maths/elementary';
import { clamp, type Point } from '../maths/geometry';
import { TEXTURE_SIZE } from '../registry/drawing';
import { HexGrid } from './grid';
import { hexAt, hexCentre, hexKey, ROW_HEIGHT, type Hex } from './hex';
import { cupHeight, GUTTER_DEPTH, GUTTER_MIDDLE, RIM_WIDTH, TILE_RIM_WIDTH } from './profile';
import type { BoardScene } from './snapshot';

export { restsInGutter, type GutterRest } from './layout-gutter';
export { loopsRound } from './layout-loops';

/** A point of an outline, and the unit vector that leaves it outward. */
export interface Station extends Point {
  outX: number;
  outY: number;
}

/** The middle of a marble at rest. */
export interface Seat extends Point {
  height: number;
}

/** The outward normals of the six sides, clockwise from the south-east one. Corner n ends at side n. */
const SIDES = [1, 3, 5, 7, 9, 11].map((twelfth) => ({
  x: cos((twelfth * TAU) / 12),
  y: sin((twelfth * TAU) / 12),
}));

/** `margin` is a share of the pitch. With any more pitch, a marble would not fit in the gutter. */
const FORMS = {
  cups: { margin: 0.6, mostPitch: 52, rimWidth: RIM_WIDTH },
  tiles: { margin: 0.7, mostPitch: 84, rimWidth: TILE_RIM_WIDTH },
};

// These three are shares of the pitch.
const CUP_RADIUS = 0.375;
const MARBLE_RADIUS = 0.415;
const CORNER_RADIUS = 0.2;
/** Left round the board, for its shadow. */
const CLEARANCE = 12;

export class BoardLayout {
  /** The distance between two neighbours. */
  readonly pitch: number;
  readonly cupRadius: number;
  readonly marbleRadius: number;
  /** From the field's edge to the board's. */
  readonly rimWidth: number;
  private readonly origin: Point;
  /** The centres of the field's rounded corners, clockwise from the east one. */
  private readonly corners: Point[];
  private readonly cornerRadius: number;
  private readonly keys: Set<string>;
  /** The middle of the gutter, from its east corner, and how far along it each point is. */
  private track: { path: Point[]; along: number[] } | undefined;

  /** The field is the smallest hexagon round the cells, whatever their outline. */
  constructor(
    readonly cells: readonly Hex[],
    readonly form: BoardScene['cells'] = 'cups',
  ) {
    const { margin, mostPitch, rimWidth } = FORMS[form];
    this.rimWidth = rimWidth;
    const centres = (cells.length > 0 ? cells : [{ q: 0, r: 0 }]).map(hexCentre);
    const reaches = SIDES.map(
      (side) =>
        centres.reduce((most, { x, y }) => Math.max(most, x * side.x + y * side.y), -Infinity) +
        (margin - CORNER_RADIUS),
    );
    const corners = SIDES.map((side, at) => {
      const [before, reachBefore] = [SIDES[(at + 5) % 6], reaches[(at + 5) % 6]];
      return {
        x: (reachBefore * side.y - reaches[at] * before.y) / ROW_HEIGHT,
        y: (reaches[at] * before.x - reachBefore * side.x) / ROW_HEIGHT,
      };
    });
    const [left, right, top, bottom] = [corners[3].x, corners[0].x, corners[4].y, corners[1].y];
    const span = Math.max(right - left, bottom - top) + 2 * CORNER_RADIUS;
    this.pitch = Math.min(mostPitch, (TEXTURE_SIZE - 2 * (rimWidth + CLEARANCE)) / span);
    this.origin = {
      x: (TEXTURE_SIZE - (left + right) * this.pitch) / 2,
      y: (TEXTURE_SIZE - (top + bottom) * this.pitch) / 2,
    };
    this.corners = corners.map((corner) => this.placed(corner));
    this.cornerRadius = CORNER_RADIUS * this.pitch;
    this.cupRadius = CUP_RADIUS * this.pitch;
    this.marbleRadius = MARBLE_RADIUS * this.pitch;
    this.keys = new Set(cells.map(hexKey));
  }

  /** From `hexCentre`'s units. */
  placed({ x, y }: Point): Point {
    return { x: this.origin.x + x * this.pitch, y: this.origin.y + y * this.pitch };
  }

  centreOf(cell: Hex): Point {
    return this.placed(hexCentre(cell));
  }

  has(cell: Hex): boolean {
    return this.keys.has(hexKey(cell));
  }

  /** The places on the field that have no cell. */
  holes(): Hex[] {
    const spanOf = (along: (cell: Hex) => number): number[] =>
      this.cells.reduce(
        ([least, most], cell) => [Math.min(least, along(cell)), Math.max(most, along(cell))],
        [Infinity, -Infinity],
      );
    const [qs, rs, sums] = [spanOf(({ q }) => q), spanOf(({ r }) => r), spanOf(({ q, r }) => q + r)];
    const holes: Hex[] = [];
    for (let r = rs[0]; r <= rs[1]; r++)
      for (let q = Math.max(qs[0], sums[0] - r); q <= Math.min(qs[1], sums[1] - r); q++)
        if (!this.has({ q, r })) holes.push({ q, r });
    return holes;
  }

  cellAt(x: number, y: number): Hex | undefined {
    const cell = hexAt((x - this.origin.x) / this.pitch, (y - this.origin.y) / this.pitch);
    return this.has(cell) ? cell : undefined;
  }

  /** Of the field: 0, or less in a cup. */
  heightAt(x: number, y: number): number {
    const cell = this.cellAt(x, y);
    if (!cell) return 0;
    const centre = this.centreOf(cell);
    const [dx, dy] = [x - centre.x, y - centre.y];
    return cupHeight(Math.sqrt(dx * dx + dy * dy) / this.cupRadius) * this.cupRadius;
  }

  /** The closed line `offset` outside the field's edge, clockwise. */
  outline(offset: number, stepsPerCorner = 10): Station[] {
    const radius = this.cornerRadius + offset;
    return this.corners.flatMap(({ x, y }, corner) =>
      Array.from({ length: stepsPerCorner + 1 }, (_, step) => {
        const angle = ((corner - 0.5 + step / stepsPerCorner) * TAU) / 6;
        const [outX, outY] = [cos(angle), sin(angle)];
        return { x: x + outX * radius, y: y + outY * radius, outX, outY };
      }),
    );
  }

  /** How far a point is outside the field's edge (negative inside), and which way is out. */
  edgeAt(x: number, y: number): { offset: number; outX: number; outY: number } {
    let [side, offset] = [0, -Infinity];
    for (let at = 0; at < 6; at++) {
      const beyond = (x - this.corners[at].x) * SIDES[at].x + (y - this.corners[at].y) * SIDES[at].y;
      if (beyond <= offset) continue;
      side = at;
      offset = beyond;
    }
    let { x: outX, y: outY } = SIDES[side];
    for (let end = 0; end < 2 && offset > 0; end++) {
      const corner = this.corners[(side + end) % 6];
      const dx = x - corner.x;
      const dy = y - corner.y;
      const along = dy * outX - dx * outY;
      if (end === 0 ? along >= 0 : along <= 0) continue;
      offset = Math.sqrt(dx * dx + dy * dy);
      outX = dx / offset;
      outY = dy / offset;
      break;
    }
    return { offset: offset - this.cornerRadius, outX, outY };
  }

  seatOn(cell: Hex): Seat {
    return { ...this.centreOf(cell), height: cupHeight(0) * this.cupRadius + this.marbleRadius };
  }

  private get gutter(): NonNullable<BoardLayout['track']> {
    if (this.track) return this.track;
    const loop = this.outline(GUTTER_MIDDLE, 10);
    const path = [...loop.slice(5), ...loop.slice(0, 6)];
    const along = [0];
    for (let at = 1; at < path.length; at++) {
      const [dx, dy] = [path[at].x - path[at - 1].x, path[at].y - path[at - 1].y];
      along.push(along[at - 1] + Math.sqrt(dx * dx + dy * dy));
    }
    return (this.track = { path, along });
  }

  get gutterLength(): number {
    return this.gutter.along.at(-1)!;
  }

  /** The `turn` of the place in the gutter that is nearest to a point. */
  turnNearest({ x, y }: Point): number {
    const { path, along } = this.gutter;
    let [least, nearest] = [Infinity, 0];
    for (let at = 1; at < path.length; at++) {
      const [from, length] = [path[at - 1], along[at] - along[at - 1]];
      if (length < 1e-6) continue;
      const [aheadX, aheadY] = [(path[at].x - from.x) / length, (path[at].y - from.y) / length];
      const run = clamp((x - from.x) * aheadX + (y - from.y) * aheadY, 0, length);
      const [dx, dy] = [from.x + aheadX * run - x, from.y + aheadY * run - y];
      if (dx * dx + dy * dy < least - 1e-6) [least, nearest] = [dx * dx + dy * dy, along[at - 1] + run];
    }
    return nearest / this.gutterLength;
  }

  /** `turn` is the share of the gutter's length, clockwise from its east corner. */
  seatInGutter(turn: number): Seat {
    const { path, along } = this.gutter;
    const run = (turn - Math.floor(turn)) * this.gutterLength;
    let at = 0;
    while (at < path.length - 2 && run > along[at + 1]) at++;
    const [from, to, share] = [path[at], path[at + 1], (run - along[at]) / (along[at + 1] - along[at] || 1)];
    return {
      x: from.x + (to.x - from.x) * share,
      y: from.y + (to.y - from.y) * share,
      height: this.marbleRadius - GUTTER_DEPTH,
    };
  }
}

/** `previous` itself while the cells are the same, so that a view keeps what it built from it. */
export function layoutFor(
  cells: readonly Hex[],
  previous?: BoardLayout,
  form: BoardScene['cells'] = 'cups',
): BoardLayout {
  const isSame =
    previous?.form === form &&
    previous.cells.length === cells.length &&
    previous.cells.every(({ q, r }, at) => q === cells[at].q && r === cells[at].r);
  return isSame ? previous : new BoardLayout(cells, form);
}

export function layoutOfScene(scene: BoardScene, previous?: BoardLayout): BoardLayout {
  const grid = new HexGrid(scene.grid);
  return layoutFor(
    [...grid.cells()].map((cell) => grid.hexOf(cell)),
    previous,
    scene.cells,
  );
}
