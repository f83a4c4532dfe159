import type { Meta, StoryObj } from '@storybook/react-vite';
import { BadgeX, Expand } from 'lucide-react';
import { Offer } from './Offer';
import { strings } from './strings';

const nothing = (): void => {};

export default {
  title: 'Stage/Offer',
  component: Offer,
  args: { icon: Expand, title: strings.grow.outside(7), onDismiss: nothing },
  decorators: [
    (Story) => (
      <div style={{ position: 'relative', height: 140, containerType: 'inline-size' }}>
        <Story />
      </div>
    ),
  ],
} satisfies Meta<typeof Offer>;

type Story = StoryObj<typeof Offer>;

export const Grow: Story = {
  args: { detail: strings.grow.willScroll('1520×560'), action: { label: strings.grow.accept, run: nothing } },
};

export const CannotGrow: Story = { args: { detail: strings.grow.cannot.window('1920×1200') } };

export const BrokenRun: Story = {
  args: {
    icon: BadgeX,
    title: strings.brokenRun.yours,
    detail: strings.brokenRun.why,
    action: { label: strings.brokenRun.remove, run: nothing },
  },
};
