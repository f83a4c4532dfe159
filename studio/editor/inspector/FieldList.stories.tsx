import type { Meta, StoryObj } from '@storybook/react-vite';
import { useState, type ReactNode } from 'react';
import { applyJsonEdits } from '../../engine/document/edit';
import { pixels, type JsonSchema } from '../../engine/registry/document-schema';
import { witnessSchema } from '../../engine/registry/witness-schema';
import { jsonIn } from '../store/syntax';
import { FieldList } from './FieldList';
import { fieldsOf } from './fields';
import { ActionsContext } from './form-context';
import { InspectorFrame } from './InspectorFrame';

/** The control that one schema gets. */
function Sample({
  schema,
  value,
  isBroken = false,
}: {
  schema: JsonSchema;
  value?: unknown;
  isBroken?: boolean;
}): ReactNode {
  const [text, setText] = useState(JSON.stringify({ sample: value }));
  const holder = { key: '', pointer: '', title: '', isRequired: true };
  return (
    <div style={{ display: 'flex', width: 340, height: 520, boxShadow: '0 0 0 1px var(--border)' }}>
      <InspectorFrame scrollKey="" isBroken={isBroken}>
        <ActionsContext value={{ onEdit: (edits) => setText(applyJsonEdits(text, edits)), onReveal() {} }}>
          <div className="inspector-form">
            <section className="inspector-section">
              <FieldList
                fields={fieldsOf({
                  ...holder,
                  schema: { properties: { sample: schema } },
                  value: jsonIn(text),
                })}
              />
            </section>
          </div>
        </ActionsContext>
      </InspectorFrame>
    </div>
  );
}

export default { title: 'Forms/Fields', component: Sample } satisfies Meta<typeof Sample>;

type Story = StoryObj<typeof Sample>;

const stop = pixels('Stop', 'Where it waits.', 0, 500, 100);
const stops: JsonSchema = { title: 'Stops', description: 'In order.', type: 'array', items: stop };
const record: JsonSchema = {
  title: 'Record',
  description: 'What a game came with.',
  type: 'object',
  additionalProperties: { type: 'string' },
};

export const Scrubbable: Story = { args: { schema: stop } };
export const EmptyList: Story = { args: { schema: stops } };
export const LongList: Story = {
  args: { schema: stops, value: Array.from({ length: 20 }, (_, at) => at * 20) },
};
export const Nested: Story = {
  args: {
    schema: witnessSchema,
    value: { window: { w: 1000, h: 560 }, inputs: [{ ticks: 40, hold: ['right'] }] },
  },
};
export const NamedEntries: Story = {
  args: { schema: record, value: { Event: 'Club night', Result: '6-4' } },
};
export const OutOfUse: Story = { args: { schema: stop, isBroken: true } };
