import type { Args, Meta, StoryObj } from '@storybook/react-vite';
import { useArgs } from 'storybook/preview-api';
import { themeSchema } from '../../engine/registry/theme-schema';
import { layerTypes } from './painter';
import { recipeControls, RecipeGallery, recipeParts } from './RecipeGallery';
import { showsEvery } from './shows-every';

const parts = recipeParts('theme', themeSchema(layerTypes));

export default {
  title: 'Registry/Themes',
  ...recipeControls(parts),
  parameters: { controls: { expanded: true } },
} satisfies Meta<Args>;

export const Themes: StoryObj<Args> = {
  render: function Story() {
    const [args, update] = useArgs();
    return <RecipeGallery {...{ parts, args }} onChoose={(part) => update({ part })} />;
  },
  play: showsEvery(parts),
};
