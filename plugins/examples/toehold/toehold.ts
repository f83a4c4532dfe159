// An audit, which questions a level by proving variants of it.
import { defineAudit, definePlugin, type Finding, type LevelDocument } from 'playproof/plugin';

type Step = NonNullable<LevelDocument['steps']>[number];

const TRIM = 16;
/** Engine steps for each variant. */
const BUDGET = 1_000_000;
/** What a step has where it says nothing. */
const DEFAULTS = { gap: 60, w: 120 };

const stepsOf = ({ steps = [], segments = [] }: LevelDocument): { step: Step; pointer: string }[] =>
  segments.length > 0
    ? segments.flatMap((segment, at) =>
        segment.steps.map((step, index) => ({ step, pointer: `/segments/${at}/steps/${index}` })),
      )
    : steps.map((step, index) => ({ step, pointer: `/steps/${index}` }));

const landings = defineAudit({
  name: 'landings',
  title: 'Toeholds',
  description: `Can the level still be won by a player who misses the first ${TRIM} px of any one step?`,
  async run({ level, witness, solve }) {
    const findings: Finding[] = [];
    const undecided: string[] = [];
    for (const [index, { step, pointer }] of stepsOf(level).entries()) {
      const { gap = DEFAULTS.gap, w = DEFAULTS.w } = step;
      if (step.pivot || step.catch || w <= TRIM) continue;
      // A stored witness is tried first, so a step that the winning run lands well on costs no search.
      const variant: LevelDocument = JSON.parse(JSON.stringify({ ...level, witness }));
      // The far end stays put, and so do the later steps. `assisted` leaves the answer to the solver.
      Object.assign(stepsOf(variant)[index].step, { gap: gap + TRIM, w: w - TRIM, assisted: true });
      const { verdict } = await solve(variant, { budget: BUDGET });
      if (verdict === 'undecided') undecided.push(pointer);
      if (verdict !== 'rejected') continue;
      findings.push({
        code: 'toehold/narrow-landing',
        severity: 'warning',
        pointer,
        cause: `No run was found that does without the first ${TRIM} px of step ${index + 1}.`,
        fix: 'Shorten its gap, or lower its rise.',
      });
    }
    const answer = `${findings.length || 'No'} ${findings.length > 1 ? 'steps need' : 'step needs'} a toehold`;
    const doubt = undecided.length > 0 ? `, and the budget ran out on ${undecided.length}` : '';
    return { summary: `${answer}${doubt}.`, findings, data: { undecided } };
  },
});

export default definePlugin({ name: 'toehold', apiVersion: 1, audits: [landings] });
