// Carries the moments of a run from one form of a level to the next, so that an edit does not end it.
import type { LiveBlock } from '../level/compile';
import type { Quarter } from '../level/document';
import { frameSize } from '../level/frame';
import { allowedBy, openingScheme } from '../level/levers';
import type { Simulation } from '../level/simulation';
import * as S from '../level/state';
import type { Rect } from '../maths/geometry';

const placeOf = ({ built }: LiveBlock): string => `${built.kind} ${JSON.stringify(built.anchor)}`;
const nameOf = ({ built }: LiveBlock): string => `${built.kind} ${built.pointer}`;

/** By place first, as adding a step renumbers those after it; then by pointer, for those that have moved. */
function matchBlocks(before: readonly LiveBlock[], after: readonly LiveBlock[]): Map<LiveBlock, LiveBlock> {
  const matches = new Map<LiveBlock, LiveBlock>();
  const free = new Set(after);
  for (const keyOf of [placeOf, nameOf]) {
    const byKey = new Map([...free].map((block) => [keyOf(block), block]));
    for (const block of before) {
      const match = matches.has(block) ? undefined : byKey.get(keyOf(block));
      if (match && free.delete(match)) matches.set(block, match);
    }
  }
  return matches;
}

export class CarryOver {
  private readonly matches: Map<LiveBlock, LiveBlock>;
  private readonly slots: [from: number, to: number][] = [];

  constructor(
    private readonly before: Simulation,
    private readonly after: Simulation,
  ) {
    const [old, now] = [before.world.program, after.world.program];
    this.matches = matchBlocks(old.blocks, now.blocks);
    for (const [key, peers] of old.attachments) {
      const heirs = peers.map(({ block }) => this.matches.get(block as LiveBlock)?.mechanic(key));
      // A shared slot may hold a rank, which means nothing once the ranks have changed.
      const keepsRanks = heirs.every((heir, rank) => heir?.rank === rank);
      peers.forEach(({ slots }, rank) => {
        for (const [name, slot] of Object.entries(slots as Record<string, number>)) {
          const heir = (heirs[rank]?.slots as Record<string, number> | undefined)?.[name];
          if (heir && (keepsRanks || !old.slots[slot - S.FIRST_SLOT].shared)) this.slots.push([slot, heir]);
        }
      });
    }
  }

  /** The player keeps its place. Undefined if the level no longer lets it be in that quarter. */
  inPlace(old: Float64Array): Float64Array | undefined {
    const { source } = this.after.level;
    const allowed = allowedBy(source);
    const quarter = old[S.QUARTER] as Quarter;
    if (quarter !== 0 && allowed.turn === 'never') return undefined;
    const state = new Float64Array(this.after.state.length);
    state.set(old.subarray(0, S.FIRST_SLOT));
    for (const [from, to] of this.slots) state[to] = old[from];
    const [was, panes] = [this.before.world.panes, this.after.world.panes];
    if (was && panes && allowed.movePane) {
      const { x, y } = panes.layout.second;
      const kept = panes.within({ x: x + old[S.PANE_X], y: y + old[S.PANE_Y] });
      state[S.PANE_X] = kept.x - x;
      state[S.PANE_Y] = kept.y - y;
    }
    if (!allowed.flipScheme) state[S.SCHEME] = S.SCHEMES.indexOf(openingScheme(source));
    if (!allowed.pickWindow) {
      state[S.WIDTH] = source.reference.w;
      state[S.HEIGHT] = source.reference.h;
      // The path is laid out from the floor, and moves with it.
      const oldSize = { w: old[S.WIDTH], h: old[S.HEIGHT] };
      state[S.Y] += frameSize(source.reference, quarter).h - frameSize(oldSize, quarter).h;
    }
    // The next tick finds what it now stands on.
    state[S.SUPPORT] = S.NO_SUPPORT;
    return state;
  }

  /** The player moves with what it stood on, as one at a checkpoint must. Undefined if that is gone. */
  withSupport(old: Float64Array): Float64Array | undefined {
    const state = this.inPlace(old);
    const support = this.before.world.program.blocks[old[S.SUPPORT]];
    if (!state || !support) return state;
    const heir = this.matches.get(support);
    if (!heir) return undefined;
    const [from, to] = [restOf(this.before, old, support), restOf(this.after, state, heir)];
    state[S.X] = to.x + Math.min(old[S.X] - from.x, to.w - 1);
    state[S.Y] = to.y + old[S.Y] - from.y;
    state[S.SUPPORT] = heir.index;
    state[S.SUPPORT_X] += to.x - from.x;
    state[S.SUPPORT_Y] += to.y - from.y;
    return state;
  }

  /** What the step at a pointer is now called, if it is still there. */
  pointerOf(pointer: string): string | undefined {
    const step = this.before.world.program.blocks.find(({ built }) => built.step?.pointer === pointer);
    return step && this.matches.get(step)?.built.step?.pointer;
  }
}

const restOf = ({ world }: Simulation, state: Float64Array, { index }: LiveBlock): Rect =>
  world
    .layoutAt({ w: state[S.WIDTH], h: state[S.HEIGHT] }, state[S.SCHEME], state[S.QUARTER] as Quarter)
    .rectOf(index);
