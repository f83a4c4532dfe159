import type { Args, Meta, StoryObj } from '@storybook/react-vite';
import { useArgs } from 'storybook/preview-api';
import { skinSchema } from '../../engine/registry/theme-schema';
import { layerTypes } from './painter';
import { recipeControls, RecipeGallery, recipeParts } from './RecipeGallery';
import { showsEvery } from './shows-every';

const parts = recipeParts('skin', skinSchema(layerTypes));

export default {
  title: 'Registry/Skins',
  ...recipeControls(parts),
  parameters: { controls: { expanded: true } },
} satisfies Meta<Args>;

export const Skins: StoryObj<Args> = {
  render: function Story() {
    const [args, update] = useArgs();
    return <RecipeGallery {...{ parts, args }} onChoose={(part) => update({ part })} />;
  },
  play: showsEvery(parts),
};
