import type { Meta, StoryObj } from '@storybook/react-vite';
import { useEffect, type ReactNode } from 'react';
import { LayerStack, RecipeInspector } from '.';
import skin from '../../../../recipes/skins/kintsugi.json';
import ocean from '../../../../recipes/themes/ocean.json';
import volcanic from '../../../../recipes/themes/volcanic.json';
import { formatDocument } from '../../../engine/document/format';
import type { RecipeDocument } from '../../../engine/theme/protocol';
import { builtInLayerTypes as layerTypes } from '../../../hosts/built-in-layers';
import { useStudio } from '../../store';
import { EMPTY_HISTORY } from '../../store/history';
import { resolveRecipe } from '../../store/resolve-recipe';
import { editingOf } from './editing';
import '../../shell/shell.css';

const library = [volcanic, ocean, skin] as RecipeDocument[];
const derived: RecipeDocument = { kind: 'theme', version: 1, id: 'etna', name: 'Etna', extends: 'volcanic' };

interface Args {
  recipe: RecipeDocument;
  selection?: string;
  night?: boolean;
}

/** Both panels, on the real store. The pictures follow the text, though nothing judges it. */
function Panels({ recipe, selection, night = false }: Args): ReactNode {
  const editing = useStudio(editingOf);
  useEffect(() => {
    const { put, open } = useStudio.getState();
    put({
      key: recipe.id,
      kind: recipe.kind,
      text: formatDocument(recipe),
      history: EMPTY_HISTORY,
      created: 0,
    });
    open(recipe.id);
    useStudio.setState({ library, layerTypes, selection, night });
  }, [recipe, selection, night]);
  useEffect(() => {
    if (!editing) return;
    const { resolved } = resolveRecipe(editing.document, library, layerTypes, editing.variant === 'night');
    useStudio.setState({ recipe: editing.document, resolved });
  }, [editing]);
  const pane = { display: 'flex', flexDirection: 'column', boxShadow: '0 0 0 1px var(--border)' } as const;
  return (
    <div style={{ display: 'flex', gap: 24, height: 720 }}>
      <div style={{ ...pane, width: 240 }}>
        <LayerStack />
      </div>
      <div style={{ ...pane, width: 380 }}>
        <RecipeInspector />
      </div>
    </div>
  );
}

export default {
  title: 'Editors/Theme panels',
  component: Panels,
  args: { recipe: library[0] },
} satisfies Meta<Args>;

type Story = StoryObj<Args>;

export const Theme: Story = {};
export const Layer: Story = { args: { selection: '/layers/0' } };
export const Night: Story = { args: { night: true } };
export const Quick: Story = { args: { recipe: derived } };
export const Skin: Story = { args: { recipe: library[2] } };
