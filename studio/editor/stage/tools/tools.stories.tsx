import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { useState, type ReactNode } from 'react';
import { describeMechanics } from '../../../engine/registry/registry';
import { builtInRegistry } from '../../../hosts/built-in-registry';
import '../../ui';
import { PaletteView, type PaletteViewProps } from './PaletteView';
import { listTools } from './tools';

const tools = listTools(describeMechanics(builtInRegistry));

type Args = Pick<PaletteViewProps, 'armed' | 'applied' | 'scheme' | 'isDisabled'> & { width: number };

function Strip({ width, ...props }: Args): ReactNode {
  const [picked, setPicked] = useState<string>();
  return (
    <div
      data-theme={props.scheme}
      style={{ display: 'flex', width, padding: 8, background: 'var(--canvas)' }}
    >
      <PaletteView
        {...props}
        tools={tools}
        armed={picked ?? props.armed}
        onPick={({ id }) => setPicked(id)}
      />
    </div>
  );
}

export default {
  title: 'Stage/Palette',
  component: Strip,
  args: { armed: 'select', applied: [], scheme: 'light', isDisabled: false, width: 780 },
  argTypes: { scheme: { control: 'inline-radio', options: ['light', 'dark'] } },
} satisfies Meta<Args>;

export const AtRest: StoryObj<Args> = {};
export const Dark: StoryObj<Args> = { args: { scheme: 'dark' } };
export const ToolInHand: StoryObj<Args> = {
  async play({ canvas, userEvent }) {
    const ice = canvas.getByRole('button', { name: 'Ice' });
    await userEvent.click(ice);
    await expect(ice).toHaveAttribute('aria-pressed', 'true');
  },
};
export const WithASelection: StoryObj<Args> = { args: { applied: ['mechanic:orb', 'mechanic:motion'] } };
export const Narrow: StoryObj<Args> = { args: { width: 360 } };
export const Disabled: StoryObj<Args> = { args: { isDisabled: true } };
