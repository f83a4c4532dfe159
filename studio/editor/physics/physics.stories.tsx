import type { Meta, StoryObj } from '@storybook/react-vite';
import { useState, type ReactNode } from 'react';
import type { Comparison } from './compare';
import { EffectList } from './Effects';
import { PRESETS } from './presets';
import { Tuner } from './Tuner';
import type { Overrides } from './tuning';

const SAVED = {};

function Sample({ start = SAVED, comparison }: { start?: Overrides; comparison?: Comparison }): ReactNode {
  const [overrides, onChange] = useState(start);
  return (
    <div style={{ maxWidth: 860 }}>
      <Tuner inherited={PRESETS.standard} saved={SAVED} {...{ overrides, onChange }}>
        <div className="physics-effects">{comparison && <EffectList comparison={comparison} />}</div>
      </Tuner>
    </div>
  );
}

export default { title: 'Editors/Physics', component: Sample } satisfies Meta<typeof Sample>;

type Story = StoryObj<typeof Sample>;

export const Untouched: Story = {};
export const Proving: Story = {
  args: { start: PRESETS.moon, comparison: { done: 3, all: 10, changes: [] } },
};
export const BreaksALevel: Story = {
  args: {
    start: PRESETS.heavy,
    comparison: {
      done: 10,
      all: 10,
      changes: [{ key: 'a', name: 'Ledges', from: 'accepted', to: 'rejected', cause: 'Step 2 is too high.' }],
    },
  },
};
