import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { useState, type ReactNode } from 'react';
import { builtInsOf } from '../store/library';
import { useStudio } from '../store';
import { builtIns } from '../workspace/built-ins';
import { setPackText } from '../workspace/pack';
import { PackSettings } from './settings/PackSettings';
import { Gallery } from './templates/Gallery';
import { Tick } from './Tick';
import { ArrivalDialog } from './zip/ArrivalDialog';
import '../sidebar/sidebar.css';

export default { title: 'Studio/Pack' } satisfies Meta;

export const Templates: StoryObj = {
  beforeEach() {
    useStudio.setState({ documents: builtIns, library: builtInsOf(builtIns) });
    useStudio.getState().open(builtIns.find(({ kind }) => kind === 'theme')!.key);
  },
  render: () => <Gallery />,
};

export const Settings: StoryObj = {
  beforeEach: () =>
    setPackText('{ "name": "Tidepools", "author": "Ada", "require": ["slow", "portal/fair"] }'),
  render: () => <PackSettings />,
};

const file = (path: string): { path: string; text: string } => ({ path, text: '' });

export const ZipWithPlugins: StoryObj = {
  render: () => (
    <ArrivalDialog
      name="Tidepools"
      arrival={{
        pack: file('pack.json'),
        documents: ['ebb.json', 'flow.json'].map(file),
        plugins: [file('plugins/portal.ts')],
        leftOut: ['package.json'],
        guessed: ['flow.json'],
      }}
      onClose={() => undefined}
    />
  ),
};

function Ticks(): ReactNode {
  const [isSelected, setSelected] = useState(true);
  return (
    <div className="pack-audits">
      <Tick label="Phone" help="Does it play on a phone?" isSelected={isSelected} onChange={setSelected} />
      <Tick
        label="Traps"
        help="Can a player be stranded?"
        isSelected={!isSelected}
        onChange={(to) => setSelected(!to)}
      />
    </div>
  );
}

export const Checkboxes: StoryObj = {
  render: () => <Ticks />,
  async play({ canvas, userEvent }) {
    await userEvent.click(canvas.getByText('Traps'));
    await expect(canvas.getByRole('checkbox', { name: /Traps/ })).toBeChecked();
  },
};
