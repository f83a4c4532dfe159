// Where everything is on a board, in px of the theme's texture. 2D and 3D both draw from this.
import { cos, sin, TAU } from '../maths/elementary';
import type { Point } from '../maths/geometry';
import { TEXTURE_SIZE } from '../registry/drawing';
import { hexAt, hexCentre, hexKey, ROW_HEIGHT, type Hex } from './hex';
import { cupHeight, GUTTER_DEPTH, GUTTER_MIDDLE, RIM_WIDTH } from './profile';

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

// These three are shares of the pitch.
const MARGIN = 0.6;
const CUP_RADIUS = 0.375;
const MARBLE_RADIUS = 0.415;
/** Any more, and a marble would not fit in the gutter. */
const MOST_PITCH = 52;
const CORNER_RADIUS = 0.2;
/** Left round the board, for its shadow. */
const CLEARANCE = 12;

export class BoardLayout {
  /** The distance between two neighbours. */
  readonly pitch: number;
  readonly cupRadius: number;
  readonly marbleRadius: number;
  private readonly origin: Point;
  /** The centres of the field's rounded corners, clockwise from the east one. */
  private readonly corners: Point[];
  private readonly cornerRadius: number;
  private readonly keys: Set<string>;

  /** The field is the smallest hexagon round the cells, whatever their outline. */
  constructor(readonly cells: readonly Hex[]) {
    const centres = (cells.length > 0 ? cells : [{ q: 0, r: 0 }]).map(hexCentre);
    const reaches = SIDES.map(
      (side) =>
        centres.reduce((most, { x, y }) => Math.max(most, x * side.x + y * side.y), -Infinity) +
        (MARGIN - CORNER_RADIUS),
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
    this.pitch = Math.min(MOST_PITCH, (TEXTURE_SIZE - 2 * (RIM_WIDTH + CLEARANCE)) / span);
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

  private placed({ x, y }: Point): Point {
    return { x: this.origin.x + x * this.pitch, y: this.origin.y + y * this.pitch };
  }

  centreOf(cell: Hex): Point {
    return this.placed(hexCentre(cell));
  }

  cellAt(x: number, y: number): Hex | undefined {
    const cell = hexAt((x - this.origin.x) / this.pitch, (y - this.origin.y) / this.pitch);
    return this.keys.has(hexKey(cell)) ? cell : undefined;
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

  /** `turn` is the share of the gutter's length, clockwise from its east corner. */
  seatInGutter(turn: number): Seat {
    const loop = this.outline(GUTTER_MIDDLE, 10);
    const path = [...loop.slice(5), ...loop.slice(0, 6)];
    const lengths = path.slice(1).map(({ x, y }, at) => {
      const [dx, dy] = [x - path[at].x, y - path[at].y];
      return Math.sqrt(dx * dx + dy * dy);
    });
    let left = (turn - Math.floor(turn)) * lengths.reduce((sum, length) => sum + length);
    let at = 0;
    while (at < lengths.length - 1 && left > lengths[at]) left -= lengths[at++];
    const [from, to, share] = [path[at], path[at + 1], left / lengths[at]];
    return {
      x: from.x + (to.x - from.x) * share,
      y: from.y + (to.y - from.y) * share,
      height: this.marbleRadius - GUTTER_DEPTH,
    };
  }
}

/** `previous` itself while the cells are the same, so that a view keeps what it built from it. */
export function layoutFor(cells: readonly Hex[], previous?: BoardLayout): BoardLayout {
  const isSame =
    previous?.cells.length === cells.length &&
    previous.cells.every(({ q, r }, at) => q === cells[at].q && r === cells[at].r);
  return isSame ? previous : new BoardLayout(cells);
}
