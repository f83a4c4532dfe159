import type { Meta, StoryObj } from '@storybook/react-vite';
import { problemAtStart } from '../../../engine/document/problem';
import { error, warning } from '../../../engine/finding';
import { Credit, FaultList, VerdictPill } from './parts';
import { PasteBox } from './PasteBox';
import { Thresholds } from './Thresholds';
import './desk.css';

const PARCEL = { text: '', library: [], problems: [], fileName: 'ember.json' };
const PROBLEMS = [
  error(
    'schema/unknown-key',
    '/layers/0/alpha',
    '"alpha" is not a key of a cracks layer.',
    'Rename it to "opacity".',
  ),
  warning(
    'theme/low-contrast',
    '/palette/surface',
    'The black marbles are hard to see.',
    'Make the surface lighter.',
  ),
].map((finding, at) => ({ ...problemAtStart(finding), line: 7 + at }));

export default {
  title: 'Studio/Review desk',
  decorators: [
    (Story) => (
      <div style={{ display: 'grid', gap: 16, maxWidth: 520, padding: 16 }}>
        <Story />
      </div>
    ),
  ],
} satisfies Meta;

export const Verdicts: StoryObj = {
  render: () => (
    <div className="desk-actions">
      {(['accepted', 'rejected', 'undecided', undefined] as const).map((verdict) => (
        <VerdictPill key={String(verdict)} verdict={verdict} />
      ))}
    </div>
  ),
};

export const Credits: StoryObj = {
  render: () => (
    <>
      <Credit label={{ author: 'Ada Okafor', license: 'CC-BY-4.0', remixedFrom: 'volcanic' }} />
      <Credit label={{}} />
    </>
  ),
};

export const Faults: StoryObj = {
  render: () => <FaultList problems={PROBLEMS} parcel={PARCEL} added={PROBLEMS.slice(1)} showsFixes />,
};

export const MendedFaults: StoryObj = {
  render: () => <FaultList problems={PROBLEMS} parcel={PARCEL} isMended />,
};

export const Paste: StoryObj = { render: () => <PasteBox /> };

export const PackThresholds: StoryObj = { render: () => <Thresholds /> };
