import { defineAudit, type Witness } from 'playproof/plugin';
import { stepsIn, windowOf } from './levels';
import { counted, flag } from './words';

const SKIP_BUDGET = 60_000;
const REACH_BUDGET = 400_000;

export interface StepUse {
  pointer: string;
  /** `needed` and `unreached` mean that no run to the contrary was found. */
  use: 'needed' | 'skipped' | 'unreached';
  /** For one that is skipped: a winning run that never lands on it. */
  witness?: Witness;
}

export const unused = defineAudit({
  name: 'unused',
  title: 'Unused steps',
  description: 'Which steps can be skipped, and which can never be reached?',
  async run({ level, witness: previous, inspect, search }) {
    const layout = inspect(level);
    // A goal can be touched in mid-air, and its step is no less needed for that.
    const hosts = layout.blocks.filter(({ role }) => role === 'goal').map(({ pointer }) => pointer);
    const steps: StepUse[] = [];
    for (const pointer of stepsIn(layout)) {
      const quest = { avoid: [pointer], previous, window: windowOf(previous), budget: SKIP_BUDGET };
      const witness = hosts.includes(pointer) ? null : (await search(level, quest)).witness;
      if (!witness) steps.push({ pointer, use: 'needed' });
      else if ((await search(level, { standOn: pointer, previous, budget: REACH_BUDGET })).witness)
        steps.push({ pointer, use: 'skipped', witness });
      else steps.push({ pointer, use: 'unreached' });
    }

    const findings = steps.flatMap(({ pointer, use }, at) => {
      if (use === 'needed') return [];
      return use === 'skipped'
        ? flag(
            'skipped-step',
            pointer,
            `Step ${at + 1} can be skipped.`,
            'Watch the run that skips it, and close that way or remove the step.',
          )
        : flag(
            'unreached-step',
            pointer,
            `No run was found that reaches step ${at + 1}.`,
            'Move it, or remove it.',
          );
    });
    const [skipped, unreached] = (['skipped', 'unreached'] as const).map(
      (wanted) => steps.filter(({ use }) => use === wanted).length,
    );
    const summary = [
      skipped > 0
        ? `${counted(skipped, 'step')} can be skipped${skipped > 1 ? ', though perhaps not all in one run' : ''}.`
        : 'No run was found that skips a step within reach.',
      ...(unreached > 0 ? [`No run was found that reaches ${counted(unreached, 'step')}.`] : []),
    ].join(' ');
    return { summary, findings, data: { steps } };
  },
});
