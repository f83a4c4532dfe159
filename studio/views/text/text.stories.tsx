import type { Meta, StoryObj } from '@storybook/react-vite';
import { useEffect, useRef, type ReactElement } from 'react';
import type { Scheme } from '../../engine/level/document';
import { openLevel } from '../canvas/scenes.fixtures';
import { paradeLevel } from '../dress/parade.fixtures';
import type { TablePicture } from '../table-view';
import { mountTextTable } from '.';
import { mountTextView } from './level/mount';
import { picks, pictureOf } from './pictures.fixtures';

interface BoxProps {
  width: number;
  height: number;
  mount(container: HTMLElement): { dispose(): void };
}

function Box({ width, height, mount }: BoxProps): ReactElement {
  const container = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const view = mount(container.current!);
    return () => view.dispose();
  }, [mount]);
  return <div ref={container} style={{ width, height }} />;
}

const meta: Meta<typeof Box> = {
  title: 'Views/Text',
  component: Box,
  args: { width: 640, height: 640 },
  argTypes: { mount: { table: { disable: true } } },
};
export default meta;

type Story = StoryObj<typeof Box>;

const board = (picture: () => Promise<TablePicture>): Story['args'] => ({
  mount(container) {
    const view = mountTextTable(container, { tap() {}, steer() {}, look() {} });
    void picture().then(view.draw);
    return view;
  },
});

const LEVEL = paradeLevel();

const level = (scheme: Scheme): Story['args'] => ({
  width: LEVEL.reference.w,
  height: LEVEL.reference.h,
  mount(container) {
    const view = mountTextView(container);
    const { scene, current } = openLevel(LEVEL, scheme).update();
    view.draw({ scene: scene!, snapshot: current, events: [], seconds: 0, marks: { selected: [2] } });
    return view;
  },
});

const PUSH = { position: { black: ['e7', 'e8', 'c3'], white: ['e9', 'g5', 'a1'] } };

export const Marbles: Story = { args: board(() => pictureOf({ moves: ['a1b2'] })) };
export const AboutToPush: Story = { args: board(() => pictureOf(PUSH, picks('e7', 'e8'))) };
export const ReadOnly: Story = {
  args: board(async () => ({ ...(await pictureOf({})), readOnly: 'Replay' })),
};
export const Estate: Story = { args: board(() => pictureOf({ ruleset: 'estates' })) };
export const LevelAtNight: Story = { args: level('dark') };
export const LevelByDay: Story = { args: level('light') };
