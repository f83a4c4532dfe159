import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, screen } from 'storybook/test';
import { useState, type ReactNode } from 'react';

import type { Problem } from '../../engine/document/problem';
import { Scrubber } from './Scrubber';
import { PENDING, type Summary } from './summary';
import { VerdictBarView } from './VerdictBarView';

const problem = (
  code: string,
  severity: Problem['severity'],
  line: number,
  cause: string,
  fix: string,
): Problem => ({
  code,
  severity,
  cause,
  fix,
  line,
  pointer: '',
  message: `${cause} ${fix}`,
  column: 19,
  offset: 0,
  length: 0,
});

const OUT_OF_REACH = problem(
  'level/out-of-reach',
  'error',
  12,
  'Step 3 is out of reach: it has a gap of 132 px on a rise of 60 px, where the reach is 102 px.',
  'Make the gap 102 or less, or set "assisted": true if something helps the jump.',
);
const HARMLESS_BLADE = problem(
  'level/harmless-blade',
  'warning',
  17,
  'This blade never comes near a player who is standing.',
  'Move it closer to a platform, or lengthen its swing.',
);

function Bar({
  summary,
  problems,
  width,
}: {
  summary: Summary;
  problems: Problem[];
  width: number;
}): ReactNode {
  const [tick, setTick] = useState(0);
  const [isRunning, setRunning] = useState(false);
  return (
    <div style={{ width, maxWidth: '100%', paddingTop: 160 }}>
      <VerdictBarView summary={summary} problems={problems} onReveal={() => undefined}>
        <Scrubber
          run={summary.run}
          tick={tick}
          isRunning={isRunning}
          onPlay={() => setRunning(true)}
          onPause={() => setRunning(false)}
          onScrub={setTick}
        />
      </VerdictBarView>
    </div>
  );
}

export default {
  title: 'Stage/Verdict bar',
  component: Bar,
  args: { problems: [], width: 860 },
} satisfies Meta<typeof Bar>;

type Story = StoryObj<typeof Bar>;

export const Accepted: Story = {
  args: {
    summary: {
      verdict: 'accepted',
      facts: ['3.2 s run'],
      detail: 'The solver played it to the goal.',
      run: { ticks: 384, wins: true },
    },
  },
};

export const AcceptedInAnotherWindow: Story = {
  args: {
    summary: {
      verdict: 'accepted',
      facts: ['5.0 s run', 'at 640×420', 'light scheme'],
      detail: 'The solver won it by switching the scheme.',
      run: { ticks: 600, wins: true },
    },
    problems: [HARMLESS_BLADE],
  },
};

export const Rejected: Story = {
  args: {
    summary: {
      verdict: 'rejected',
      facts: ['fails at step 3'],
      detail: OUT_OF_REACH.cause,
      run: { ticks: 250, wins: false },
    },
    problems: [OUT_OF_REACH, HARMLESS_BLADE],
  },
};

export const Undecided: Story = {
  args: {
    summary: {
      verdict: 'undecided',
      facts: ['fails at step 7'],
      detail: 'The search used its whole budget without a win.',
      run: { ticks: 900, wins: false },
    },
  },
};

export const Proving: Story = { args: { summary: PENDING } };

export const ProblemsOpen: Story = {
  args: Rejected.args,
  async play({ canvas, userEvent }) {
    await userEvent.click(canvas.getByRole('button', { name: /^Problems/ }));
    await expect(await screen.findByText(HARMLESS_BLADE.fix, { exact: false })).toBeInTheDocument();
  },
};

export const Narrow: Story = { args: { ...Rejected.args, width: 380 } };

const HARD_TO_SEE = problem(
  'theme/low-contrast',
  'warning',
  9,
  'The black marbles are hard to see on the surface at night.',
  'Lighten the surface, or choose another skin.',
);

/** A theme has no run to scrub. */
export const Theme: Story = {
  render: () => (
    <div style={{ width: 860, maxWidth: '100%', paddingTop: 160 }}>
      <VerdictBarView
        summary={{ verdict: 'accepted', facts: ['1 warning'], detail: HARD_TO_SEE.cause }}
        problems={[HARD_TO_SEE]}
        onReveal={() => undefined}
      />
    </div>
  ),
};
