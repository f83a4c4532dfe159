import type { Meta, StoryObj } from '@storybook/react-vite';
import { parse } from 'jsonc-parser';
import { useState, type ReactElement } from 'react';
import type { RecipeDocument } from '../../engine/theme/protocol';
import { builtInLayerTypes } from '../../hosts/built-in-layers';
import { formsOf } from '../../views/dress/forms';
import { paradeLevel } from '../../views/dress/parade.fixtures';
import { LevelPreview, type LevelPreviewProps } from './LevelPreview';
import { ThemePicker } from './ThemePicker';

const FILES = import.meta.glob<string>('../../../recipes/themes/*.json', {
  eager: true,
  query: '?raw',
  import: 'default',
});
const LIBRARY: RecipeDocument[] = Object.values(FILES).map((text) => parse(text));
const LEVEL = paradeLevel();

function FittingRoom({ view, night }: Pick<LevelPreviewProps, 'view' | 'night'>): ReactElement {
  const [id, setId] = useState<string | undefined>('wood');
  const theme = formsOf(id, LIBRARY, builtInLayerTypes)?.[night ? 'dark' : 'light'];
  return (
    <div style={{ display: 'grid', gridTemplateRows: 'auto 460px', justifyItems: 'start', width: 720 }}>
      <ThemePicker value={id} onChange={setId} library={LIBRARY} layerTypes={builtInLayerTypes} />
      {theme && <LevelPreview level={LEVEL} {...{ theme, view, night }} />}
    </div>
  );
}

const meta: Meta<typeof FittingRoom> = {
  title: 'Stage/Dressed level',
  component: FittingRoom,
  args: { view: '2d', night: false },
  argTypes: { view: { control: 'inline-radio', options: ['1d', '2d', '3d'] } },
};
export default meta;

type Story = StoryObj<typeof FittingRoom>;

export const ByDay: Story = {};
export const AtNight: Story = { args: { night: true } };
export const In3D: Story = { args: { view: '3d' } };
