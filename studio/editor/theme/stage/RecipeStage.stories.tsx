import type { Meta, StoryObj } from '@storybook/react-vite';
import { useEffect, type ReactNode } from 'react';
import skin from '../../../../recipes/skins/kintsugi.json';
import theme from '../../../../recipes/themes/volcanic.json';
import type { RecipeDocument } from '../../../engine/theme/protocol';
import { builtInLayerTypes as layerTypes } from '../../../hosts/built-in-layers';
import { useStudio } from '../../store';
import { resolveRecipe } from '../../store/resolve-recipe';
import { useChoices, useMode, type Choices } from './choices';
import { RecipeStage } from './RecipeStage';

const library = [theme, skin] as RecipeDocument[];
const lettered = {
  ...library[0],
  layers: [...library[0].layers!, { type: 'text', text: 'Etna', size: 140, angle: -15 }],
};

interface Args {
  recipe: RecipeDocument;
  choices?: Partial<Choices>;
  selection?: string;
  isVarying?: boolean;
  stale?: boolean;
}

function Staged({ recipe, choices, selection, isVarying = false, stale = false }: Args): ReactNode {
  const night = useStudio((studio) => studio.night);
  useEffect(() => {
    const { resolved } = resolveRecipe(recipe, library, layerTypes, night);
    useStudio.setState({ kind: recipe.kind, recipe, resolved, library, layerTypes, selection, stale });
  }, [recipe, selection, stale, night]);
  useEffect(() => {
    useChoices.setState({ ...useChoices.getInitialState(), ...choices });
    useMode.setState({ isVarying });
  }, [choices, isVarying]);
  return (
    <div style={{ width: 900, height: 620 }}>
      <RecipeStage />
    </div>
  );
}

export default {
  title: 'Editors/Theme stage',
  component: Staged,
  args: { recipe: library[0] },
} satisfies Meta<Args>;

type Story = StoryObj<Args>;

export const Board: Story = {};
export const DayAndNight: Story = { args: { choices: { views: '2d', showsBothTimes: true } } };
export const Handles: Story = {
  args: {
    recipe: lettered,
    selection: `/layers/${theme.layers.length}`,
    choices: { views: '2d', theme: 'texture' },
  },
};
export const Stale: Story = { args: { stale: true, choices: { views: '2d' } } };
export const Variations: Story = { args: { isVarying: true } };
export const Skin: Story = { args: { recipe: library[1] } };
