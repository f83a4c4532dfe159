// Finds a board's theme and skin, among the link's and the built-ins.
import { isObject } from '../../engine/document/pointer';
import type { LayerInfo } from '../../engine/registry/layer';
import { skinSchema } from '../../engine/registry/theme-schema';
import type { SkinDocument } from '../../engine/theme/document';
import { resolveSkin } from '../../engine/theme/resolve';
import type { DressingRecipes } from '../../views/table/contract';
import { validatorOf } from '../conform';
import { linkedForms } from '../dress/linked-theme';
import { rulesOf } from '../rules-of';
import builtInSkins from './built-in-skins';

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

/** The link's skins hide the built-ins. */
function findSkin(id: string, library: unknown[], types: readonly LayerInfo[]): SkinDocument {
  const skin = [...library, ...builtInSkins].find(
    (each) => isObject(each) && each.kind === 'skin' && each.id === id,
  );
  if (!skin) throw new Error(`There is no skin "${id}".`);
  const validate = validatorOf(rulesOf(skinSchema(types)));
  if (!validate(skin))
    throw new Error(`A skin in the link is not valid, at "${validate.errors[0].instancePath}".`);
  return skin as SkinDocument;
}

export async function linkedRecipes(
  { theme: id, skin, library, isNight, folder }: Outfit,
  types: readonly LayerInfo[],
): Promise<DressingRecipes> {
  const forms = await linkedForms(id, library, types, folder);
  const theme = isNight ? forms.dark : forms.light;
  return { theme, skin: resolveSkin(findSkin(skin ?? theme.skin, library, types), types).skin };
}
