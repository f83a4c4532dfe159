// A sound bound on where the player can ever be, in one window and with no turns. It errs on the side of "can":
// every block that moves or comes and goes is everywhere it might be, all at once, and never in the way.
import { isDeadly, reachOf, type BuiltBlock } from '../level/build';
import { allowedBy, playableSchemes } from '../level/levers';
import { DT, PLAYER, type Physics } from '../level/physics';
import { SCHEMES } from '../level/state';
import type { World } from '../level/world';
import { clamp, overlaps, type Rect } from '../maths/geometry';

const CELL = 8;
/** More than a conveyor shifts the player in a tick. */
const SLACK = 10;
/** The work grows with the square of the blocks; past this, the search alone decides. */
const MOST_BLOCKS = 400;

const FREE = 0;
const BLOCKED = 1;
const REACHED = 2;

/** A solid, as the places of the player's corner that would overlap it. */
interface Body {
  box: Rect;
  launch: number;
  /** Whether it may shove the player to any side of it, and not only be stood on. */
  shoves: boolean;
}

const grown = ({ x, y, w, h }: Rect, dx: number, dy: number): Rect => ({
  x: x - dx,
  y: y - dy,
  w: w + 2 * dx,
  h: h + 2 * dy,
});

function cornerBox(rest: Rect, { sweep }: BuiltBlock): Rect {
  const box = { x: rest.x - PLAYER.w, y: rest.y - PLAYER.h, w: rest.w + PLAYER.w, h: rest.h + PLAYER.h };
  return grown(box, Math.min(sweep.x, 1e6), Math.min(sweep.y, 1e6));
}

/** The most height that a take-off can have left after `seconds`: negative once it has fallen below its start. */
function heightAfter(
  seconds: number,
  launch: number,
  { gravity, maxFallSpeed, jumpSpeed, coyoteTime }: Physics,
): number {
  const speed = Math.max(launch, jumpSpeed);
  // A bounce leaves coyote time running, so a jump can follow it.
  const apex = (speed * speed) / (2 * gravity) + launch * coyoteTime;
  const falling = Math.max(0, seconds - coyoteTime * (launch > 0 ? 2 : 1) - speed / gravity);
  const speeding = Math.min(falling, maxFallSpeed / gravity);
  return apex - (gravity * speeding * speeding) / 2 - maxFallSpeed * (falling - speeding);
}

export class Envelope {
  private readonly columns: number;
  private readonly rows: number;
  private readonly cells: Uint8Array;
  /** For each column, the least y that any take-off so far can get to. */
  private readonly ceiling: Float64Array;
  /** Cells next to one that is reached, waiting for the ceiling to rise. */
  private frontier: number[] = [];
  private readonly boxes = new Map<BuiltBlock, Rect>();

  /** For the window that the world is in, with the player at its spawn. Undefined where no bound is sound. */
  static of(world: World): Envelope | undefined {
    const { source, blocks } = world.level;
    const { turn, dragWindow } = allowedBy(source);
    const reaches = blocks.flatMap((block) => reachOf(block, world.physics));
    if (turn !== 'never' || dragWindow || blocks.length > MOST_BLOCKS) return undefined;
    // A pane's floor is a foothold wherever it is put, and its sides push.
    if (world.panes) return undefined;
    if (reaches.some(({ rise = 0, gap = 0 }) => rise > 0 || gap > 0)) return undefined;
    return new Envelope(
      world,
      reaches.some((reach) => reach.drift),
    );
  }

  private constructor(
    private readonly world: World,
    /** At an unlimited speed the player can cross any gap, and pass through a wall between two ticks. */
    private readonly drifts: boolean,
  ) {
    this.columns = Math.floor((world.window.w - PLAYER.w) / CELL) + 1;
    this.rows = Math.floor((world.window.h - PLAYER.h) / CELL) + 1;
    this.cells = new Uint8Array(this.columns * this.rows);
    this.ceiling = new Float64Array(this.columns).fill(Infinity);
    const spawn = { x: world.x, y: world.y, w: 0, h: 0 };
    this.explore(spawn, this.survey(spawn));
  }

  /** Whether the player's corner might ever be within this rectangle. */
  includes(box: Rect): boolean {
    return this.cellsTouching(box).some((cell) => this.cells[cell] === REACHED);
  }

  mayTouch(block: BuiltBlock): boolean {
    const box = this.boxes.get(block);
    return box !== undefined && this.includes(box);
  }

  private survey(spawn: Rect): Body[] {
    const { world } = this;
    const { physics } = world;
    const layouts = playableSchemes(world.level.source).map((scheme) =>
      world.layoutFor(SCHEMES.indexOf(scheme), 0),
    );
    const bodies: Body[] = [];
    const hazards: Rect[] = [];
    for (const { built, index, place, present } of world.program.blocks) {
      if (!layouts.some((layout) => layout.exists[index])) continue;
      const box = cornerBox(layouts[0].rectOf(index), built);
      const isFixed = place.length + present.length === 0 && layouts.every((layout) => layout.exists[index]);
      const launch = Math.max(0, ...reachOf(built, physics).map((reach) => reach.launch ?? 0));
      this.boxes.set(built, box);
      if (built.kind === 'solid')
        bodies.push({ box, launch, shoves: !isFixed || this.drifts || overlaps(box, spawn) });
      else if (isFixed && isDeadly(built) && !this.drifts) hazards.push(box);
    }
    // A shove into a wall may come out on its far side.
    const shovers = bodies.filter((body) => body.shoves);
    for (const shover of shovers)
      for (const body of bodies)
        if (!body.shoves && overlaps(grown(shover.box, 1, 1), body.box))
          shovers.push(Object.assign(body, { shoves: true }));

    for (const { box, shoves } of bodies) if (!shoves) this.block(box);
    // A hazard is tested only at the end of a tick, so its rim can be cut.
    const fastest = Math.max(physics.maxFallSpeed, physics.jumpSpeed, ...bodies.map((body) => body.launch));
    for (const box of hazards) this.block(grown(box, -physics.runSpeed * DT - SLACK, -fastest * DT));
    if (!world.deadlyFloor)
      bodies.push({
        box: { x: 0, y: world.window.h - PLAYER.h, w: world.window.w, h: 0 },
        launch: 0,
        shoves: false,
      });
    return bodies;
  }

  private explore(spawn: Rect, bodies: Body[]): void {
    const { cells } = this;
    const footholds = bodies.map((body) => ({
      body,
      waiting: this.cellsTouching(body.shoves ? grown(body.box, 1, 1) : { ...body.box, h: 0 }),
    }));
    for (const cell of this.cellsTouching(grown(spawn, 1, 1))) this.takeOff(cell, spawn.y, 0);
    for (let grew = true; grew;) {
      this.flood();
      grew = false;
      for (const foothold of footholds) {
        const { body, waiting } = foothold;
        const reached = waiting.filter((cell) => cells[cell] === REACHED);
        if (reached.length === 0) continue;
        foothold.waiting = body.shoves ? [] : waiting.filter((cell) => cells[cell] !== REACHED);
        for (const cell of body.shoves ? waiting : reached) this.takeOff(cell, body.box.y, body.launch);
        grew = true;
      }
    }
  }

  private takeOff(cell: number, y: number, launch: number): void {
    const { columns, ceiling } = this;
    const { physics } = this.world;
    const from = cell % columns;
    for (let column = 0; column < columns; column++) {
      const distance = this.drifts ? 0 : Math.max(0, (Math.abs(column - from) - 1) * CELL - SLACK);
      ceiling[column] = Math.min(
        ceiling[column],
        y - heightAfter(distance / physics.runSpeed, launch, physics),
      );
    }
    this.enter(cell);
  }

  private enter(cell: number): void {
    const { columns, cells, frontier } = this;
    cells[cell] = REACHED;
    if (cell % columns > 0) frontier.push(cell - 1);
    if (cell % columns < columns - 1) frontier.push(cell + 1);
    if (cell >= columns) frontier.push(cell - columns);
    if (cell + columns < cells.length) frontier.push(cell + columns);
  }

  private flood(): void {
    const { columns, cells, ceiling, frontier } = this;
    const tooHigh: number[] = [];
    for (let cell = frontier.pop(); cell !== undefined; cell = frontier.pop()) {
      if (cells[cell] !== FREE) continue;
      // A tick moves sideways before it moves down, so its corner may stand a tick's fall above the arc.
      const lowest = (Math.floor(cell / columns) + 1) * CELL + this.world.physics.maxFallSpeed * DT;
      if (lowest >= ceiling[cell % columns]) this.enter(cell);
      else tooHigh.push(cell);
    }
    this.frontier = tooHigh;
  }

  /** Blocks the cells that lie wholly inside a box, as far as they lie inside the window. */
  private block({ x, y, w, h }: Rect): void {
    const { columns, rows, cells } = this;
    const firstAfter = (px: number): number => Math.max(0, Math.floor(px / CELL) + 1);
    for (let row = firstAfter(y); row < rows && (row + 1) * CELL <= y + h; row++)
      for (let column = firstAfter(x); column < columns && (column + 1) * CELL <= x + w; column++)
        cells[row * columns + column] = BLOCKED;
  }

  /** A box beyond the window touches the cells at its border. */
  private cellsTouching({ x, y, w, h }: Rect): number[] {
    const { columns, rows } = this;
    const at = (px: number, count: number): number => clamp(Math.floor(px / CELL), 0, count - 1);
    const touched: number[] = [];
    for (let row = at(y, rows); row <= at(y + h, rows); row++)
      for (let column = at(x, columns); column <= at(x + w, columns); column++)
        touched.push(row * columns + column);
    return touched;
  }
}
