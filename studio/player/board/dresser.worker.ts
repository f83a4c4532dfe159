// Finds and paints a board's theme and skin, for the player.
import { isObject } from '../../engine/document/pointer';
import { skinSchema } from '../../engine/registry/theme-schema';
import { serve } from '../../engine/runtime/port';
import type { SkinDocument } from '../../engine/theme/document';
import { LayerSource } from '../../engine/theme/paint/layer-source';
import { Painter } from '../../engine/theme/paint/painter';
import { reliefsOf } from '../../engine/theme/paint/relief';
import type { ThemeRuntime } from '../../engine/theme/protocol';
import { resolveSkin } from '../../engine/theme/resolve';
import { createBrowserPaintHost } from '../../hosts/browser/paint-host';
import { portTo } from '../../hosts/browser/worker-port';
import { builtInLayers, builtInLayerTypes } from '../../hosts/built-in-layers';
import type { DressingRecipes } from '../../views/table/contract';
import { validatorOf } from '../conform';
import { fetchBuiltIn } from '../dress/built-in-theme';
import { linkedForms } from '../dress/linked-theme';
import { rulesOf } from '../rules-of';

export interface Outfit {
  theme: string;
  /** The theme's, if left out. */
  skin: string | undefined;
  /** The link's own themes and skins, unchecked. */
  library: unknown[];
  isNight: boolean;
  /** The address of the built-in themes. */
  folder: string;
}

export interface BoardDresser extends Pick<ThemeRuntime, 'paint' | 'reliefs'> {
  recipes(outfit: Outfit): Promise<DressingRecipes>;
}

const CACHE_BYTES = 32 * 1024 * 1024;
const SKINS = import.meta.glob<SkinDocument>('../../../recipes/skins/*.json', {
  import: 'default',
  eager: true,
});

const host = createBrowserPaintHost(
  async () => (await import('../../hosts/browser/paint-extras')).paintExtras,
);
const source = new LayerSource(builtInLayers.layers, host, CACHE_BYTES);
const painter = new Painter(source);

/** The link's skins hide the built-ins. */
function findSkin(id: string, library: unknown[]): SkinDocument {
  const skin = [...library, ...Object.values(SKINS)].find(
    (each) => isObject(each) && each.kind === 'skin' && each.id === id,
  );
  if (!skin) throw new Error(`There is no skin "${id}".`);
  const validate = validatorOf(rulesOf(skinSchema(builtInLayerTypes)));
  if (!validate(skin))
    throw new Error(`A skin in the link is not valid, at "${validate.errors[0].instancePath}".`);
  return skin as SkinDocument;
}

serve(portTo(self), {
  async recipes({ theme: id, skin, library, isNight, folder }) {
    const forms = await linkedForms(
      id,
      library,
      async (parent) => (await fetchBuiltIn(parent, folder)).document,
    );
    const theme = isNight ? forms.dark : forms.light;
    return { theme, skin: resolveSkin(findSkin(skin ?? theme.skin, library), builtInLayerTypes).skin };
  },
  paint: (recipe, size, names) => painter.paint(recipe, size, names),
  reliefs: (recipe) => reliefsOf(source, recipe),
} satisfies BoardDresser);
