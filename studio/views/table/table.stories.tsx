import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, waitFor } from 'storybook/test';
import { useEffect, useRef } from 'react';
import type { BoardDocument } from '../../engine/board/document';
import { createLibrary } from '../../engine/theme/document';
import type { RecipeDocument } from '../../engine/theme/protocol';
import { resolveSkin, resolveTheme } from '../../engine/theme/resolve';
import { startBoardRuntime } from '../../hosts/browser/board-runtime';
import { startThemeRuntime } from '../../hosts/browser/theme-runtime';
import { builtInLayerTypes } from '../../hosts/built-in-layers';
import { mountTable, paintForView, type TablePart } from './index';

const recipes = import.meta.glob<RecipeDocument>('../../../recipes/*/{wood,kintsugi}.json', {
  eager: true,
  import: 'default',
});
const library = createLibrary(Object.values(recipes));
const WOOD = {
  theme: resolveTheme(library.themes('wood')[0], library, builtInLayerTypes).theme,
  skin: resolveSkin(library.skin('kintsugi')!, builtInLayerTypes).skin,
};

function PlayedBoard({ board, parts }: { board: Partial<BoardDocument>; parts?: TablePart[] }) {
  const container = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const [runtime, painter] = [startBoardRuntime(), startThemeRuntime()];
    const table = mountTable(container.current!, { runtime, parts, isBroadcast: false });
    void table.open({ kind: 'board', version: 1, id: 'story', ruleset: 'marbles', ...board });
    void paintForView(painter, WOOD, '2d').then(table.dress);
    return () => [table, runtime, painter].forEach((part) => part.dispose());
  }, [board, parts]);
  return <div ref={container} style={{ width: 'min(100vw, 1040px)', height: 640 }} />;
}

export default { title: 'Views/Table', component: PlayedBoard } satisfies Meta<typeof PlayedBoard>;

type Story = StoryObj<typeof PlayedBoard>;

export const RecordedGame: Story = {
  args: { board: { position: { layout: 'belgian' }, moves: ['a1b2', 'a5b5', 'b2c3'] } },
  play: ({ canvasElement }) =>
    waitFor(() => expect(canvasElement.querySelectorAll('.pt-move')).toHaveLength(3), { timeout: 50_000 }),
};
export const Puzzle: Story = {
  args: {
    board: { position: { black: ['e7', 'e8'], white: ['e9', 'a1'] }, goal: { type: 'eject', within: 1 } },
  },
};
export const Estates: Story = { args: { board: { ruleset: 'estates' } } };
export const Bare: Story = { args: { board: {}, parts: [] } };
