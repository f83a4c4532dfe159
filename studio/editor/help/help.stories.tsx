import type { Meta, StoryObj } from '@storybook/react-vite';
import { useState, type ReactNode } from 'react';
import { expect, screen } from 'storybook/test';
import { ShortcutSheet } from './ShortcutSheet';
import { strings } from './strings';
import { Tour } from './Tour';
import { useTour } from './tour-store';
import { TourCard } from './TourCard';

export default { title: 'Studio/Help' } satisfies Meta;

const { tour } = strings;
const STOPS = Object.values(tour.stops);

function Card({ from }: { from: number }): ReactNode {
  const [at, setAt] = useState(from);
  return (
    <div className="ui-popover tour-popover" style={{ width: 'fit-content' }}>
      <TourCard {...STOPS[at]} at={at} stops={STOPS.length} onMove={(to) => setAt(to ?? 0)} />
    </div>
  );
}

export const TourOffer: StoryObj = {
  beforeEach: () => useTour.setState({ at: 'offer' }),
  render: () => <Tour />,
};

export const FirstStop: StoryObj = { render: () => <Card from={0} /> };

export const LastStop: StoryObj = {
  render: () => <Card from={STOPS.length - 2} />,
  async play({ canvas, userEvent }) {
    await userEvent.click(canvas.getByRole('button', { name: tour.next }));
    await expect(canvas.getByRole('button', { name: tour.done })).toHaveFocus();
    await expect(canvas.queryByRole('button', { name: tour.skip })).toBeNull();
  },
};

export const Shortcuts: StoryObj = {
  render: () => <ShortcutSheet />,
  async play() {
    await expect(await screen.findByText(strings.does.nextPanel)).toBeInTheDocument();
  },
};
