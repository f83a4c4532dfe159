import { Clearing, HAIR } from './clearing';
import type { LiveBlock } from './compile';
import { CELL } from './grid';
import type { Layout } from './layout';
import { PLAYER_H, PLAYER_W } from './physics';
import * as S from './state';
import type { World } from './world';

/** The blocks of the grid cell that the player is in, chained through `nextNear`. It is a cache. */
export class Vicinity {
  firstSolid: LiveBlock | undefined = undefined;
  /** Zones are the blocks that the player passes through. */
  firstZone: LiveBlock | undefined = undefined;
  /** This one also lies within the window, clear of its floor. */
  readonly clearOfSolids = new Clearing();
  readonly clearOfZones = new Clearing();

  private column = -1;
  private row = -1;

  constructor(
    private readonly state: Float64Array,
    private readonly blocks: readonly LiveBlock[],
  ) {}

  forget(): void {
    this.column = -1;
    this.clearOfSolids.maxY = this.clearOfZones.maxY = NaN;
  }

  /** Follows the player into its present cell. The cells at the border reach outward without end. */
  follow(layout: Layout): void {
    const column = Math.max(0, Math.min((this.state[S.X] / CELL) | 0, layout.grid.lastColumn));
    const row = Math.max(0, Math.min((this.state[S.Y] / CELL) | 0, layout.grid.lastRow));
    if (column === this.column && row === this.row) return;
    this.column = column;
    this.row = row;
    this.chainBlocks(layout);
  }

  /** Makes a new clearing around the player. False if there is no room for one. */
  surveySolids(world: World): boolean {
    const { layout } = world;
    const clearing = this.fillCell(this.clearOfSolids, layout);
    clearing.maxX = Math.min(clearing.maxX, layout.frame.w - PLAYER_W);
    clearing.maxY = Math.min(clearing.maxY, layout.frame.h - PLAYER_H - HAIR);
    return clearing.exclude(this.firstSolid, world);
  }

  surveyZones(world: World): boolean {
    return this.fillCell(this.clearOfZones, world.layout).exclude(this.firstZone, world);
  }

  private fillCell(clearing: Clearing, layout: Layout): Clearing {
    this.follow(layout);
    clearing.minX = this.column * CELL;
    clearing.minY = this.row * CELL;
    clearing.maxX = clearing.minX + CELL - HAIR;
    clearing.maxY = clearing.minY + CELL - HAIR;
    return clearing;
  }

  private chainBlocks({ grid: { lastColumn, firstLinks, links, bounds } }: Layout): void {
    this.firstSolid = this.firstZone = undefined;
    for (
      let link = firstLinks[this.row * (lastColumn + 1) + this.column];
      link !== 0;
      link = links[link + 1]
    ) {
      const block = this.blocks[links[link]];
      const at = block.index * 4;
      block.left = bounds[at];
      block.right = bounds[at + 1];
      block.top = bounds[at + 2];
      block.bottom = bounds[at + 3];
      if (block.kind === 'solid') {
        block.nextNear = this.firstSolid;
        this.firstSolid = block;
      } else {
        block.nextNear = this.firstZone;
        this.firstZone = block;
      }
    }
  }
}
