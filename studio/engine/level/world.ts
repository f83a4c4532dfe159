// A level's state with its geometry: what the phases of a tick work on, and the `game` that hooks are handed.
import type { Size } from '../maths/geometry';
import type { Attachment, Game, LevelWindow, Slot } from '../registry/game';
import type { BuiltLevel } from './build';
import { compileLevel, type LiveBlock, type Program } from './compile';
import type { Quarter } from './document';
import { Layout } from './layout';
import type { Panes } from './panes';
import { DT, PLAYER_H, PLAYER_W, Tuning, type Physics } from './physics';
import * as S from './state';
import { Vicinity } from './vicinity';

/** The same number. V8 holds a whole one as a small integer only if it is made as one. */
const unboxed = (px: number): number => (Number.isInteger(px) ? px | 0 : px);

const MOST_BLOCKS_KEPT = 20_000;
const NO_ATTACHMENTS: readonly Attachment[] = Object.freeze([]);

export class World implements Game {
  readonly state: Float64Array;
  readonly program: Program;
  readonly physics: Physics;
  readonly deadlyFloor: boolean;
  readonly collectables: readonly LiveBlock[];
  readonly vicinity: Vicinity;
  readonly panes: Panes | undefined;
  layout!: Layout;

  readonly w = PLAYER_W;
  readonly h = PLAYER_H;
  readonly dt = DT;
  jumpPressed = false;
  fallSpeed = NaN;
  acceleration = NaN;
  braking = NaN;
  /** The block that the last tick ended on, even if it threw the player off again. */
  landedOn = S.NO_SUPPORT;

  /** Changes whenever blocks may have moved, so that each is located at most once in between. */
  private moment = 0;
  /** The moment at which the layout last changed. */
  private layoutMoment = 0;
  /** For the current window, by scheme and quarter. */
  private layouts: (Layout | undefined)[] = [];
  /** A search that drags the window comes back to the same sizes again and again. */
  private readonly layoutsBySize = new Map<string, (Layout | undefined)[]>();
  private layoutsWidth = NaN;
  private layoutsHeight = NaN;

  constructor(readonly level: BuiltLevel) {
    this.program = compileLevel(level);
    this.state = this.program.state;
    this.physics = new Tuning(level.physics);
    this.vicinity = new Vicinity(this.state, this.program.blocks);
    this.deadlyFloor = level.source.floor === 'deadly';
    this.collectables = this.program.blocks.filter((block) => block.wanted.length > 0);
    this.panes = level.panesFor?.(this);
  }

  get x(): number {
    return this.state[S.X];
  }
  set x(value: number) {
    this.state[S.X] = value;
  }
  get y(): number {
    return this.state[S.Y];
  }
  set y(value: number) {
    this.state[S.Y] = value;
  }
  get vx(): number {
    return this.state[S.VX];
  }
  set vx(value: number) {
    this.state[S.VX] = value;
  }
  get vy(): number {
    return this.state[S.VY];
  }
  set vy(value: number) {
    this.state[S.VY] = value;
  }
  get grounded(): boolean {
    return this.state[S.GROUNDED] === 1;
  }
  get window(): LevelWindow {
    return this.layout.window;
  }

  get(slot: Slot): number {
    return this.state[slot];
  }

  set(slot: Slot, value: number): void {
    if (!(slot >= S.FIRST_SLOT && Number.isFinite(value)))
      throw new RangeError(slot ? `A slot cannot hold ${value}.` : 'There is no such slot.');
    this.state[slot] = value;
  }

  start(slot: Slot): void {
    // 0 means stopped.
    this.state[slot] = Math.max(this.state[S.CLOCK], Number.MIN_VALUE);
  }

  elapsed(slot: Slot): number {
    return this.state[slot] === 0 ? 0 : this.state[S.CLOCK] - this.state[slot];
  }

  launch(speed: number): void {
    this.state[S.VY] = -speed;
    this.leaveGround();
  }

  teleport(x: number, y: number): void {
    this.state[S.X] = x;
    this.state[S.Y] = y;
    this.leaveGround();
  }

  kill(): void {
    this.state[S.OUTCOME] = S.KILLED;
  }

  attachmentsOf<Values, SlotName extends string>(key: string): readonly Attachment<Values, SlotName>[] {
    return (this.program.attachments.get(key) ?? NO_ATTACHMENTS) as readonly Attachment<Values, SlotName>[];
  }

  leaveGround(): void {
    this.state[S.GROUNDED] = 0;
    this.state[S.SUPPORT] = S.NO_SUPPORT;
  }

  nextMoment(): void {
    this.moment = (this.moment + 1) & 0x3fffffff;
  }

  /** Brings the geometry in line with the state, after anything but a tick has written to it. */
  sync(): void {
    const { state } = this;
    if (state[S.WIDTH] !== this.layoutsWidth || state[S.HEIGHT] !== this.layoutsHeight) {
      this.layouts = this.layoutsAt(state[S.WIDTH], state[S.HEIGHT]);
      this.layoutsWidth = state[S.WIDTH];
      this.layoutsHeight = state[S.HEIGHT];
    }
    const layout = this.layoutFor(state[S.SCHEME] | 0, (state[S.QUARTER] | 0) as Quarter);
    this.nextMoment();
    if (layout === this.layout) return;
    this.layout = layout;
    this.layoutMoment = this.moment;
    this.vicinity.forget();
  }

  /** The current window's layout in any scheme (by its index) and quarter. */
  layoutFor(scheme: number, quarter: Quarter): Layout {
    const known = this.layouts[scheme * 4 + quarter];
    return known ?? this.layoutIn(this.layouts, this.layoutsWidth, this.layoutsHeight, scheme, quarter);
  }

  /** The same, of any window. */
  layoutAt({ w, h }: Size, scheme: number, quarter: Quarter): Layout {
    return this.layoutIn(this.layoutsAt(w, h), w, h, scheme, quarter);
  }

  private layoutsAt(w: number, h: number): (Layout | undefined)[] {
    const { layoutsBySize } = this;
    const key = `${w} ${h}`;
    if (layoutsBySize.size * this.program.blocks.length > MOST_BLOCKS_KEPT) layoutsBySize.clear();
    if (!layoutsBySize.has(key)) layoutsBySize.set(key, Array<undefined>(8).fill(undefined));
    return layoutsBySize.get(key)!;
  }

  private layoutIn(
    known: (Layout | undefined)[],
    w: number,
    h: number,
    scheme: number,
    quarter: Quarter,
  ): Layout {
    const levelWindow = { w: unboxed(w), h: unboxed(h), scheme: S.SCHEMES[scheme] };
    return (known[scheme * 4 + quarter] ??= new Layout(this.program, levelWindow, quarter));
  }

  /** Puts a block where it is now, and says whether it is there. */
  locate(block: LiveBlock): boolean {
    const isCurrent = block.locatedAt === (block.isFixed ? this.layoutMoment : this.moment);
    return isCurrent ? block.isPresent : this.relocate(block);
  }

  private relocate(block: LiveBlock): boolean {
    const { rects, exists } = this.layout;
    const { present, place, index } = block;
    block.locatedAt = block.isFixed ? this.layoutMoment : this.moment;
    block.x = rects[index * 4];
    block.y = rects[index * 4 + 1];
    block.w = rects[index * 4 + 2];
    block.h = rects[index * 4 + 3];
    if (block.travels === true) {
      block.x += this.state[S.PANE_X];
      block.y += this.state[S.PANE_Y];
    }
    for (let i = 0; i < place.length; i++) place[i].hook(this, place[i].own);
    let isPresent = exists[index] === 1;
    for (let i = 0; isPresent && i < present.length; i++) isPresent = present[i].hook(this, present[i].own);
    return (block.isPresent = isPresent);
  }

  /** The first solid, later in the level's order than the index `after`, that the player overlaps now. */
  solidAfter(after: number): LiveBlock | undefined {
    return this.overlapped(true, after);
  }

  zoneAfter(after: number): LiveBlock | undefined {
    return this.overlapped(false, after);
  }

  private overlapped(isSolid: boolean, after: number): LiveBlock | undefined {
    const { vicinity } = this;
    const x = this.state[S.X];
    const y = this.state[S.Y];
    vicinity.follow(this.layout);
    for (
      let block = isSolid ? vicinity.firstSolid : vicinity.firstZone;
      block !== undefined;
      block = block.nextNear
    )
      if (
        y + PLAYER_H > block.top &&
        y < block.bottom &&
        x + PLAYER_W > block.left &&
        x < block.right &&
        block.index > after &&
        this.touches(block)
      )
        return block;
    return undefined;
  }

  private touches(block: LiveBlock): boolean {
    if (!this.locate(block)) return false;
    if (block.isFixed) return true;
    const { x, y } = this;
    return x < block.x + block.w && x + PLAYER_W > block.x && y < block.y + block.h && y + PLAYER_H > block.y;
  }

  isWanted({ wanted }: LiveBlock): boolean {
    for (let i = 0; i < wanted.length; i++) if (wanted[i].hook(this, wanted[i].own)) return true;
    return false;
  }

  countWanted(): number {
    let count = 0;
    for (let i = 0; i < this.collectables.length; i++) if (this.isWanted(this.collectables[i])) count++;
    return count;
  }
}
