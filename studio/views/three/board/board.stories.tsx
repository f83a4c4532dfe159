import type { Meta, StoryObj } from '@storybook/react-vite';
import { useEffect, useRef } from 'react';
import { createLibrary } from '../../../engine/theme/document';
import type { RecipeDocument } from '../../../engine/theme/protocol';
import { resolveSkin, resolveTheme } from '../../../engine/theme/resolve';
import { startThemeRuntime } from '../../../hosts/browser/theme-runtime';
import { builtInLayerTypes } from '../../../hosts/built-in-layers';
import { mountFlatBoard, SAMPLE_BOARD } from '../../board';
import { FLAT_MAPS, SOLID_MAPS } from '../../board-view';
import { paintDressing } from '../../board/paint-dressing';
import { mountSolidBoard, mountSolidMarbles } from './index';

const files = import.meta.glob<RecipeDocument>('../../../../recipes/*/*.json', {
  eager: true,
  import: 'default',
});
const library = createLibrary(Object.values(files));
const MOUNTS = { flat: mountFlatBoard, solid: mountSolidBoard, marbles: mountSolidMarbles };

interface Args {
  view: keyof typeof MOUNTS;
  theme: string;
  skin: string;
  night: boolean;
  /** Leaves out the cells east of this diagonal. */
  lastDiagonal: number;
}

function Board({ view: name, theme: themeId, skin: skinId, night, lastDiagonal }: Args) {
  const container = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const runtime = startThemeRuntime();
    const view = MOUNTS[name](container.current!);
    const isKept = ({ q }: { q: number }) => q <= lastDiagonal;
    const { cells, marbles, hints, ejected } = SAMPLE_BOARD;
    view.draw({
      cells: cells.filter(isKept),
      marbles: marbles.filter(isKept),
      hints: hints.filter(isKept),
      ejected,
    });
    const { theme } = resolveTheme(library.themes(themeId)[0], library, builtInLayerTypes, { night });
    const { skin } = resolveSkin(library.skin(skinId)!, builtInLayerTypes);
    const maps = name === 'flat' ? FLAT_MAPS : SOLID_MAPS;
    void paintDressing(runtime, { theme, skin }, maps, { theme: 1024, skin: 512 }).then(view.dress);
    return () => {
      view.dispose();
      runtime.dispose();
    };
  }, [name, themeId, skinId, night, lastDiagonal]);
  return <div ref={container} style={{ width: 720, height: 600 }} />;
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
