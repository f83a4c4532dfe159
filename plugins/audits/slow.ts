import { defineAudit } from 'playproof/plugin';
import { keyOn } from './levels';
import { flag } from './words';

const BUDGET = 3_000_000;

type Json = Record<string, unknown>;

const holderAt = (root: object, pointer: string): Json =>
  pointer
    .split('/')
    .slice(1)
    .reduce((holder, key) => holder[key] as Json, root as Json);

export const slow = defineAudit({
  name: 'slow',
  title: 'Reduced motion',
  description: 'Can it still be finished with every motion period doubled?',
  async run({ level, witness: previous, inspect, search }) {
    const movers = inspect(level).blocks.filter(({ mechanics }) => mechanics.motion);
    if (movers.length === 0) {
      const data = { finishes: true, witness: previous, level };
      return { summary: 'Nothing in it moves, so reduced motion changes nothing.', findings: [], data };
    }
    const slowed = structuredClone({ ...level, witness: undefined });
    for (const { pointer, mechanics } of movers) {
      const motion = mechanics.motion as { period: number };
      holderAt(slowed, pointer).motion = { ...motion, period: motion.period * 2 };
    }
    const { witness } = await search(slowed, { previous, budget: BUDGET });
    const data = { finishes: witness !== null, witness, level: slowed };
    if (witness)
      return { summary: 'It can be finished with every motion at half speed.', findings: [], data };
    const summary = 'No run was found with every motion at half speed, as reduced motion would have it.';
    const fix = 'Give the player somewhere safe to wait for what moves.';
    return { summary, findings: [flag('slow', keyOn(movers[0].pointer, 'motion'), summary, fix)], data };
  },
});
