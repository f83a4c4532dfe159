import type { Meta, StoryObj } from '@storybook/react-vite';
import { useState, type ReactNode } from 'react';
import { applyJsonEdits } from '../../engine/document/edit';
import { formatDocument } from '../../engine/document/format';
import { createLevelReader } from '../../engine/document/read';
import { levelSchema } from '../../engine/registry/level-schema';
import { describeMechanics } from '../../engine/registry/registry';
import { builtInRegistry } from '../../hosts/built-in-registry';
import { jsonIn } from '../store/syntax';
import { formFor } from './form';
import { InspectorForm } from './InspectorForm';
import { commonForm } from './together';

const mechanics = describeMechanics(builtInRegistry);
const schema = levelSchema(mechanics);
const read = createLevelReader(mechanics);

const TEXT = formatDocument({
  kind: 'level',
  version: 1,
  id: 'sampler',
  name: { en: 'Sampler', fr: 'Échantillon' },
  reference: { w: 1000, h: 560 },
  levers: ['resize'],
  start: { x: 80, up: 40 },
  steps: [
    { rise: 56, gap: 64, motion: { dx: 24 }, orb: true },
    { rize: 48, w: 0, conveyor: { speed: '90' } },
  ],
  extras: [{ kind: 'wind', rect: { ox: 300, oy: 100, ow: 240, oh: 200 } }],
});

/** The form beside the text that it edits. */
function Bench({ selection, others = [] }: { selection?: string; others?: string[] }): ReactNode {
  const [text, setText] = useState(TEXT);
  return (
    <div style={{ display: 'flex', gap: 24, height: 620 }}>
      <div className="inspector" style={{ flex: '0 0 360px', boxShadow: '0 0 0 1px var(--border)' }}>
        <div className="inspector-scroll">
          <InspectorForm
            form={commonForm(
              [...others, selection].map((part) => formFor(jsonIn(text), part, schema, mechanics)),
            )}
            problems={read(text).problems}
            actions={{ onEdit: (edits) => setText(applyJsonEdits(text, edits)), onReveal() {} }}
          />
        </div>
      </div>
      <pre style={{ fontFamily: 'var(--font-code)' }}>{text}</pre>
    </div>
  );
}

export default { title: 'Forms/Inspector', component: Bench } satisfies Meta<typeof Bench>;

type Story = StoryObj<typeof Bench>;

export const Level: Story = {};
export const Start: Story = { args: { selection: '/start' } };
export const Step: Story = { args: { selection: '/steps/0' } };
export const StepWithProblems: Story = { args: { selection: '/steps/1' } };
export const SeveralSteps: Story = { args: { selection: '/steps/0', others: ['/steps/1'] } };
export const Goal: Story = { args: { selection: '/goal' } };
export const Extra: Story = { args: { selection: '/extras/0' } };
