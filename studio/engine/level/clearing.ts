import type { LiveBlock } from './compile';
import { PLAYER_H, PLAYER_W } from './physics';
import type { World } from './world';

/** Turns "short of" into "up to", whatever the rounding. */
export const HAIR = 0.001;

/** Where the player's corner may go without meeting a block of one sort. Most moves need no other test. */
export class Clearing {
  // NaN holds nothing, and makes V8 store these as doubles.
  minX = NaN;
  maxX = NaN;
  minY = NaN;
  maxY = NaN;
  /** The block that lies under all of it, if one does. A player who sinks to `maxSink` meets only that. */
  ground: LiveBlock | undefined = undefined;
  maxSink = NaN;
  /** It goes by where a changing block is now, and so holds for this tick alone. */
  isBrief = false;

  holds(x: number, y: number): boolean {
    return y <= this.maxY && x <= this.maxX && x >= this.minX && y >= this.minY;
  }

  /** Cuts it back to the player's side of each block in a chain. False if the player is then outside it. */
  exclude(first: LiveBlock | undefined, world: World): boolean {
    const { x, y } = world;
    this.ground = undefined;
    this.maxSink = this.maxY;
    this.isBrief = false;
    for (let block = first; block !== undefined; block = block.nextNear) {
      let { left, right, top, bottom } = block;
      const isExact =
        block.isFixed === true || (y + PLAYER_H >= top && y < bottom && x + PLAYER_W > left && x < right);
      if (isExact && block.isFixed === false) {
        this.isBrief = true;
        if (!world.locate(block)) continue;
        left = block.x;
        right = block.x + block.w;
        top = block.y;
        bottom = block.y + block.h;
      }
      const standing = top - PLAYER_H;
      if (x + PLAYER_W <= left) this.maxX = Math.min(this.maxX, left - PLAYER_W);
      else if (x >= right) this.minX = Math.max(this.minX, right);
      else if (y >= bottom) this.minY = Math.max(this.minY, bottom);
      else if (y > standing) {
        this.maxY = NaN;
        return false;
      } else if (standing >= this.maxY) this.maxSink = Math.min(this.maxSink, standing);
      else {
        this.maxSink = Math.min(this.maxY, top);
        this.maxY = standing;
        this.minX = Math.max(this.minX, left - PLAYER_W + HAIR);
        this.maxX = Math.min(this.maxX, right - HAIR);
        this.ground = isExact && world.locate(block) ? block : undefined;
      }
    }
    return this.holds(x, y);
  }
}
