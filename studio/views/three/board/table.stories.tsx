import type { Meta, StoryObj } from '@storybook/react-vite';
import { useEffect, useRef } from 'react';
import { sceneOf, setUpGame } from '../../../engine/board/game';
import { builtInRulesets } from '../../../hosts/built-in-rulesets';
import { SOLID_MAPS } from '../../board-view';
import { DEFAULT_CAMERA } from '../../camera';
import type { TablePicture } from '../../table-view';
import { mountSolidTable } from './index';
import { dressStory, library } from './stories.fixtures';

interface Args {
  ruleset: string;
  theme: string;
  isTopLocked: boolean;
}

/** A tap selects a cell, and no more: the rules are not this view's. */
function Table({ ruleset, theme, isTopLocked }: Args) {
  const container = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const game = setUpGame({ kind: 'board', version: 1, id: 'story', ruleset }, builtInRulesets);
    let picture: TablePicture = {
      scene: sceneOf(game),
      snapshot: game.rules.snapshot(game.state, {}),
      hints: [],
      glides: true,
      camera: isTopLocked ? DEFAULT_CAMERA : { ...DEFAULT_CAMERA, isTopLocked, polar: 40 },
      showsCoordinates: true,
      showsMarks: true,
      gutter: 'exit',
    };
    const change = (parts: Partial<TablePicture>): void => view.draw((picture = { ...picture, ...parts }));
    const view = mountSolidTable(container.current!, {
      tap: (cell) => change({ hints: [{ ...cell, type: 'selected' }] }),
      steer: (camera) => change({ camera }),
      look() {},
    });
    view.draw(picture);
    return dressStory(view, { theme, skin: 'kintsugi', night: false }, SOLID_MAPS);
  }, [ruleset, theme, isTopLocked]);
  return <div ref={container} style={{ width: 440, height: 440 }} />;
}

export default {
  title: 'Views/3D table',
  parameters: { layout: 'centered' },
  args: { ruleset: 'marbles', theme: 'wood', isTopLocked: true },
  argTypes: {
    ruleset: { control: 'inline-radio', options: [...builtInRulesets.rulesets.keys()] },
    theme: { control: 'select', options: library.ids('theme') },
  },
  render: (args) => <Table {...args} />,
} satisfies Meta<Args>;

export const Marbles: StoryObj<Args> = {};
export const Estates: StoryObj<Args> = { args: { ruleset: 'estates', isTopLocked: false } };
