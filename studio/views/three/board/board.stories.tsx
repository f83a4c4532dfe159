import type { Meta, StoryObj } from '@storybook/react-vite';
import { useEffect, useRef } from 'react';
import { mountFlatBoard, SAMPLE_BOARD } from '../../board';
import { FLAT_MAPS, SOLID_MAPS } from '../../board-view';
import { mountSolidBoard, mountSolidMarbles } from './index';
import { dressStory, library } from './stories.fixtures';

const MOUNTS = { flat: mountFlatBoard, solid: mountSolidBoard, marbles: mountSolidMarbles };

interface Args {
  view: keyof typeof MOUNTS;
  theme: string;
  skin: string;
  night: boolean;
  /** Leaves out the cells east of this diagonal. */
  lastDiagonal: number;
}

function Board({ view: name, theme, skin, night, lastDiagonal }: Args) {
  const container = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const view = MOUNTS[name](container.current!);
    const isKept = ({ q }: { q: number }) => q <= lastDiagonal;
    const { cells, marbles, hints, ejected } = SAMPLE_BOARD;
    view.draw({
      cells: cells.filter(isKept),
      marbles: marbles.filter(isKept),
      hints: hints.filter(isKept),
      ejected,
    });
    return dressStory(view, { theme, skin, night }, name === 'flat' ? FLAT_MAPS : SOLID_MAPS);
  }, [name, theme, skin, night, lastDiagonal]);
  return <div ref={container} style={{ width: 480, height: 400 }} />;
}

export default {
  title: 'Views/Board',
  parameters: { layout: 'centered' },
  args: { view: 'flat', theme: 'wood', skin: 'kintsugi', night: false, lastDiagonal: 4 },
  argTypes: {
    view: { control: 'inline-radio', options: Object.keys(MOUNTS) },
    theme: { control: 'select', options: library.ids('theme') },
    skin: { control: 'select', options: library.ids('skin') },
  },
  render: (args) => <Board {...args} />,
} satisfies Meta<Args>;

export const Flat: StoryObj<Args> = {};
export const Solid: StoryObj<Args> = { args: { view: 'solid' } };
export const AtNight: StoryObj<Args> = { args: { view: 'solid', theme: 'volcanic', night: true } };
export const AnotherOutline: StoryObj<Args> = { args: { lastDiagonal: 1 } };
export const Marbles: StoryObj<Args> = { args: { view: 'marbles' } };
