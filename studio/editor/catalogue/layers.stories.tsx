import type { Args, Meta, StoryObj } from '@storybook/react-vite';
import { useMemo, type ReactNode } from 'react';
import { useArgs } from 'storybook/preview-api';
import { createRecipeReader } from '../../engine/document/read-recipe';
import { MAP_NAMES, type MapName } from '../../engine/theme/paint/painter';
import { resolveRecipe } from '../store/resolve-recipe';
import { showPixels, visible } from '../theme/stage/panes/pixels';
import { Catalogue } from './Catalogue';
import { controlsFor, valuesIn, type Part } from './controls';
import { Figure, type Show } from './Figure';
import { inTurn, layerTypes as types, painter } from './painter';
import { showsEvery } from './shows-every';

const read = createRecipeReader(types);
const parts = types.map((type): Part => ({ ...type, example: type.example ?? {} }));

interface PaintedProps {
  layer: object;
  size: number;
  seed?: number;
  map?: MapName;
}

function Painted({ layer, size, seed = 1, map = 'picture' }: PaintedProps): ReactNode {
  const palette = { surface: ['#5d6878', '#3c4552'] };
  const text = JSON.stringify({ kind: 'theme', version: 1, id: 'sample', seed, palette, layers: [layer] });
  const show = useMemo(
    (): Show => (host, stopped) =>
      inTurn(stopped, async () => {
        const { recipe, problems } = read(text);
        if (!recipe) throw new Error(problems[0].cause);
        const { resolved, findings } = resolveRecipe(recipe, [], types, false);
        const flaw = findings.find(({ severity }) => severity === 'error');
        if (flaw) throw new Error(flaw.cause);
        const maps = await painter.paint(resolved.theme, size, [map]);
        if (stopped.aborted) return;
        const canvas = document.createElement('canvas');
        showPixels(canvas, visible(maps[map]), size);
        host.replaceChildren(canvas);
      }),
    [text, size, map],
  );
  return <Figure show={show} ratio={1} />;
}

const { args, argTypes } = controlsFor(parts);

export default {
  title: 'Registry/Layer types',
  args: { ...args, seed: 1, map: 'picture' },
  argTypes: {
    ...argTypes,
    seed: { control: { type: 'number', min: 0, step: 1 } },
    map: { control: 'select', options: MAP_NAMES },
  },
  parameters: { controls: { expanded: true } },
} satisfies Meta<Args>;

export const LayerTypes: StoryObj<Args> = {
  name: 'Layer types',
  play: showsEvery(parts),
  render: function Story() {
    const [args, update] = useArgs();
    const chosen = parts.find(({ key }) => key === args.part) ?? parts[0];
    const layer = { type: chosen.key, ...valuesIn(args, chosen) };
    return (
      <Catalogue
        {...{ parts, chosen }}
        written={layer}
        onChoose={(part) => update({ part })}
        thumbnailOf={({ key, example }) => <Painted layer={{ type: key, ...example }} size={192} />}
      >
        <Painted layer={layer} size={640} seed={args.seed} map={args.map} />
      </Catalogue>
    );
  },
};
