import { defineAudit, type AuditContext, type Point, type Witness } from 'playproof/plugin';
import { dragBetween, restingSizes } from './dragging';
import { Fumbler, type Place } from './fumbles';
import { distance, placeName, windowOf } from './levels';
import { atSpawn, beat, beatsOf, stoodOn, witnessOf, type Beat } from './timeline';
import { counted, flag } from './words';

const REACH_BUDGET = 40_000;
const ESCAPE_BUDGET = 400_000;
const MOST_RESTS = 3;
/** A player who stands still and is dead within this many ticks is not left alive. */
const LINGER: Beat[] = Array(600).fill(beat([]));

export interface Trap {
  /** Of the block stood on, or null for the floor. */
  pointer: string | null;
  /** The player's centre, in the world. */
  at: Point;
  /** A run that ends there. */
  witness: Witness;
}

async function fumble(context: AuditContext): Promise<Fumbler> {
  const { level, witness: proved, inspect, simulate, search } = context;
  const fumbler = new Fumbler(context);
  const trodden = stoodOn(simulate(level, atSpawn(proved)), proved);
  for (const { role, pointer } of inspect(level, proved.window).blocks) {
    if (role !== 'solid' || trodden.has(pointer)) continue;
    const { witness } = await search(level, {
      standOn: pointer,
      window: proved.window,
      budget: REACH_BUDGET,
    });
    if (witness) fumbler.follow(beatsOf(witness));
  }
  fumbler.explore();
  return fumbler;
}

/** A search drags the window only between sizes of its own, so a drag that was cut short is first taken to one. */
async function canFinish(
  { level, witness: proved, search }: AuditContext,
  { beats, size }: Place,
): Promise<boolean> {
  const mayDrag = level.levers?.includes('drag');
  const rests = mayDrag ? restingSizes(proved).sort((a, b) => distance(a, size) - distance(b, size)) : [];
  for (const rest of [size, ...rests.filter((each) => distance(each, size) > 0).slice(0, MOST_RESTS)]) {
    const from = witnessOf(proved, [...beats, ...dragBetween(size, rest)]);
    const quest = { from, window: mayDrag ? undefined : windowOf(proved), budget: ESCAPE_BUDGET };
    if ((await search(level, quest)).witness) return true;
  }
  return false;
}

const follows = (later: Place, { beats }: Place): boolean =>
  beats.every((each, tick) => later.beats[tick] === each);

export const traps = defineAudit({
  name: 'traps',
  title: 'Traps',
  description: 'Where can a player be left alive with no way to finish?',
  async run(context) {
    const { level, witness: proved, inspect, replay } = context;
    const { strayed } = await fumble(context);
    const found: Place[] = [];
    for (const place of strayed) {
      // Where a player wanders once trapped is no further trap.
      if (found.some((trap) => trap.ledge === place.ledge || follows(place, trap))) continue;
      if (replay(level, witnessOf(proved, [...place.beats, ...LINGER])).outcome !== 'unfinished') continue;
      if (!(await canFinish(context, place))) found.push(place);
    }

    const layout = inspect(level);
    const findings = found.map(({ support, at, isOnPath }) => {
      const place = support
        ? placeName(layout, support)
        : `the floor near x ${Math.round(at.x)}, y ${Math.round(at.y)}`;
      const when = isOnPath ? ' once the level has changed, as when a step has crumbled' : '';
      return flag(
        'trap',
        support ?? '/floor',
        `A player can be left alive on ${place}${when}, and no way to finish was found from there.`,
        isOnPath
          ? 'Leave another way on, or no way back to it.'
          : 'Add a way back, or make the place deadly.',
      );
    });
    const tried = `${counted(strayed.length, 'place')} that mistakes lead to`;
    const summary =
      found.length > 0
        ? `No way to finish was found from ${found.length} of the ${tried}.`
        : `No trap was found${strayed.length > 0 ? ` in the ${tried}` : ': every mistake tried ends the run or leads back to its path'}.`;
    const traps = found.map(({ support, at, beats }): Trap => ({
      pointer: support ?? null,
      at,
      witness: witnessOf(proved, beats),
    }));
    return { summary, findings, data: { traps } };
  },
});
