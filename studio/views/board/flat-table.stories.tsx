import type { Meta, StoryObj } from '@storybook/react-vite';
import { useEffect, useRef } from 'react';
import { createLibrary } from '../../engine/theme/document';
import type { RecipeDocument } from '../../engine/theme/protocol';
import { resolveSkin, resolveTheme } from '../../engine/theme/resolve';
import { startThemeRuntime } from '../../hosts/browser/theme-runtime';
import { builtInLayerTypes } from '../../hosts/built-in-layers';
import { FLAT_MAPS } from '../board-view';
import { DEFAULT_CAMERA } from '../camera';
import type { TablePicture } from '../table-view';
import { mountFlatTable } from './index';
import { paintDressing } from './paint-dressing';
import { openTable } from './table.fixtures';

const library = createLibrary(
  Object.values(
    import.meta.glob<RecipeDocument>('../../../recipes/*/*.json', { eager: true, import: 'default' }),
  ),
);

interface Args extends Pick<TablePicture, 'gutter' | 'showsCoordinates'> {
  board: Parameters<typeof openTable>[2];
  theme: string;
  azimuth: number;
}

function FlatTable({ board, theme: id, azimuth, gutter, showsCoordinates }: Args) {
  const container = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const painter = startThemeRuntime();
    const { theme } = resolveTheme(library.themes(id)[0], library, builtInLayerTypes);
    const { skin } = resolveSkin(library.skin(theme.skin)!, builtInLayerTypes);
    const camera = { ...DEFAULT_CAMERA, azimuth };
    const opened = openTable(mountFlatTable, container.current!, board, { camera, gutter, showsCoordinates });
    void opened.then(({ view }) =>
      paintDressing(painter, { theme, skin }, FLAT_MAPS, { theme: 640, skin: 128 }).then(view.dress),
    );
    return () => {
      painter.dispose();
      void opened.then(({ view }) => view.dispose());
    };
  }, [board, id, azimuth, gutter, showsCoordinates]);
  return <div ref={container} style={{ width: 640, height: 640 }} />;
}

export default {
  title: 'Views/Flat table',
  parameters: { layout: 'centered' },
  args: {
    board: { ruleset: 'marbles', position: { layout: 'belgian' } },
    theme: 'wood',
    azimuth: 0,
    gutter: 'exit',
    showsCoordinates: true,
  },
  argTypes: {
    theme: { control: 'select', options: library.ids('theme') },
    azimuth: { control: { type: 'range', min: 0, max: 350, step: 10 } },
    gutter: { control: 'inline-radio', options: ['exit', 'lined'] },
  },
  render: (args) => <FlatTable {...args} />,
} satisfies Meta<Args>;

export const Marbles: StoryObj<Args> = {};

/** Pick the two dark marbles in row e, and then the pale one at its end. */
export const Trail: StoryObj<Args> = {
  args: {
    theme: 'volcanic',
    gutter: 'lined',
    board: { ruleset: 'marbles', position: { black: ['e7', 'e8'], white: ['e9', 'a1'] } },
  },
};

export const Holes: StoryObj<Args> = {
  args: {
    theme: 'jade',
    board: {
      ruleset: 'marbles',
      grid: ['..ooo', '.oooo', 'ooo.o', 'oooo', 'ooo'],
      position: { black: ['c1', 'c2'], white: ['c3', 'e5'] },
    },
  },
};

export const Estate: StoryObj<Args> = { args: { board: { ruleset: 'estates' } } };
