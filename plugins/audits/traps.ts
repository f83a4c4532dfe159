import { defineAudit, type AuditContext, type Point, type Witness } from 'playproof/plugin';
import { Fumbler } from './fumbles';
import { placeName, windowOf } from './levels';
import { atSpawn, beat, beatsOf, stoodOn, witnessOf, type Beat } from './timeline';
import { counted, flag } from './words';

const REACH_BUDGET = 40_000;
const ESCAPE_BUDGET = 400_000;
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

export const traps = defineAudit({
  name: 'traps',
  title: 'Traps',
  description: 'Where can a player be left alive with no way to finish?',
  async run(context) {
    const { level, witness: proved, inspect, replay, search } = context;
    const { strayed } = await fumble(context);
    const found = new Map<string, Trap>();
    for (const { ledge, support, at, beats } of strayed) {
      if (
        found.has(ledge) ||
        replay(level, witnessOf(proved, [...beats, ...LINGER])).outcome !== 'unfinished'
      )
        continue;
      const from = witnessOf(proved, beats);
      const escape = await search(level, {
        from,
        window: level.levers?.includes('drag') ? undefined : windowOf(proved),
        budget: ESCAPE_BUDGET,
      });
      if (!escape.witness) found.set(ledge, { pointer: support ?? null, at, witness: from });
    }

    const layout = inspect(level);
    const findings = [...found.values()].map(({ pointer, at }) => {
      const place = pointer
        ? placeName(layout, pointer)
        : `the floor near x ${Math.round(at.x)}, y ${Math.round(at.y)}`;
      return flag(
        'trap',
        pointer ?? '/floor',
        `A player can be left alive on ${place}, and no way to finish was found from there.`,
        'Add a way back, or make the place deadly.',
      );
    });
    const tried = `${counted(strayed.length, 'place')} that mistakes lead to`;
    const summary =
      found.size > 0
        ? `No way to finish was found from ${found.size} of the ${tried}.`
        : `No trap was found${strayed.length > 0 ? ` in the ${tried}` : ': every mistake tried ends the run or leads back to its path'}.`;
    return { summary, findings, data: { traps: [...found.values()] } };
  },
});
