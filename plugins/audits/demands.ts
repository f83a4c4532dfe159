import { defineAudit } from 'playproof/plugin';
import { canResize, openingWindow, withLevers } from './levels';
import { flag, sizeLabel } from './words';

const BUDGET = 600_000;

export const demands = defineAudit({
  name: 'demands',
  title: 'Demands',
  description: 'Can it be finished in the window that it opens in, with no resize, turn or change of scheme?',
  async run({ level, witness: previous, search }) {
    const size = openingWindow(level);
    const plain = withLevers(level, canResize(level) ? ['resize'] : []);
    const { witness } = await search(plain, { window: size, previous, budget: BUDGET });
    const data = { window: size, finishes: witness !== null, witness };
    const where = `at ${sizeLabel(size)}, as it opens`;
    if (!witness) return { summary: `No run was found ${where}, without a lever.`, findings: [], data };
    if (!level.levers?.length)
      return { summary: `It has no lever, and is finished ${where}.`, findings: [], data };
    const summary = `No lever is ever needed: it can be finished ${where}.`;
    const fix = 'Add something that only a lever gets past, or remove "levers".';
    return { summary, findings: [flag('demands', '/levers', summary, fix)], data };
  },
});
