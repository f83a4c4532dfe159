// The theme and the skin that an exported document wears. A name that means nothing gives the default, as in the views.
import { DEFAULT_BOARD_THEME } from '../board/document';
import { flawsOf } from '../document/library-findings';
import { LIMITS } from '../document/limits';
import { quote } from '../document/problem';
import type { Finding } from '../finding';
import type { ExportKit, Surface } from '../registry/export-kit';
import { describeLayers, type Registry } from '../registry/registry';
import {
  createLibrary,
  DEFAULT_SKIN,
  type Library,
  type SkinDocument,
  type ThemeDocument,
} from '../theme/document';
import { lineage } from '../theme/merge';
import type { PaintHost } from '../theme/paint/host';
import { LayerSource } from '../theme/paint/layer-source';
import { Painter } from '../theme/paint/painter';
import { reliefsOf } from '../theme/paint/relief';
import type { RecipeDocument } from '../theme/protocol';
import type { Recipe } from '../theme/recipe';
import { resolveSkin, resolveTheme } from '../theme/resolve';
import { refusalOf } from '../theme/verdict/layer-findings';
import { faultIn, PluginError } from './fault';
import type { ExportableDocument } from './protocol';

export interface ExportHost {
  registry: Registry;
  paintHost: PaintHost;
  breathe(): Promise<void>;
}

/** What the document wears cannot be painted. The finding points into the document that is exported. */
export class Unwearable extends Error {
  constructor(readonly finding: Finding) {
    super(`${finding.cause} ${finding.fix}`);
  }
}

function themeOf(worn: ExportableDocument, library: Library): ThemeDocument | undefined {
  if (worn.kind === 'theme') return worn;
  if (worn.kind === 'skin') return undefined;
  const ids = [worn.theme, worn.kind === 'board' ? DEFAULT_BOARD_THEME : undefined];
  return ids.flatMap((id) => (id === undefined ? [] : library.themes(id)))[0];
}

function skinOf(worn: ExportableDocument, library: Library, themeSkin?: string): SkinDocument | undefined {
  if (worn.kind === 'skin') return worn;
  const ids = [worn.kind === 'board' ? worn.skin : undefined, themeSkin, DEFAULT_SKIN];
  return ids.flatMap((id) => (id && library.skin(id)) || [])[0];
}

/** Rejects with `Unwearable` before any exporter runs, so that none is blamed for a theme. */
export async function checkWardrobe(
  worn: ExportableDocument,
  documents: readonly RecipeDocument[],
  { registry, paintHost }: ExportHost,
): Promise<void> {
  const [library, types] = [createLibrary(documents), describeLayers(registry)];
  const source = new LayerSource(registry.layers, paintHost);

  async function check(written: RecipeDocument, recipes: readonly Recipe[]): Promise<void> {
    const isOwn = written === worn;
    const pointer = written.kind in worn ? `/${written.kind}` : '';
    let finding: Finding | undefined = flawsOf(written, documents, types)[0];
    try {
      for (const recipe of recipes) finding ??= await refusalOf(source, recipe);
    } catch (failure) {
      const fault = faultIn(failure);
      throw fault && !isOwn ? new PluginError({ ...fault, pointer }) : failure;
    }
    if (!finding) return;
    const fix = `${finding.fix} It is in the ${written.kind} ${quote(written.id)}.`;
    throw new Unwearable(isOwn ? finding : { ...finding, pointer, fix });
  }

  const theme = themeOf(worn, library);
  const forms = theme
    ? [false, true].map((night) => resolveTheme(theme, library, types, { night }).theme)
    : [];
  if (theme) await check(theme, forms[1].isNight ? forms : [forms[0]]);
  if (worn.kind !== 'board' && worn.kind !== 'skin') return;
  for (const skin of new Set([0, 1].map((form) => skinOf(worn, library, forms[form]?.skin))))
    if (skin) await check(skin, Object.values(resolveSkin(skin, types).skin));
}

export function wardrobeOf(
  worn: ExportableDocument,
  documents: readonly RecipeDocument[],
  { registry, paintHost, breathe }: ExportHost,
): Pick<ExportKit, 'theme' | 'skin'> {
  const [library, types] = [createLibrary(documents), describeLayers(registry)];
  const painter = new Painter(new LayerSource(registry.layers, paintHost));
  const theme = themeOf(worn, library);

  const surfaceOf = (recipe: Recipe, sources: readonly RecipeDocument[]): Surface => ({
    sources,
    material: { ...recipe.material },
    tile: recipe.tile,
    async paint(size, names) {
      if (!Number.isInteger(size) || size < 1 || size > LIMITS.texturePx)
        throw new Error(`A texture's size is a whole number from 1 to ${LIMITS.texturePx}, and not ${size}.`);
      await paintHost.breathe();
      const maps = await painter.paint(recipe, size, names);
      // Tells the host that painting, for which it has more patience, is over.
      await breathe();
      return maps;
    },
  });

  return {
    theme({ night = false, tile } = {}) {
      if (!theme) return undefined;
      const resolved = resolveTheme(theme, library, types, { night }).theme;
      const recipe = { ...resolved, tile: tile ?? resolved.tile };
      return {
        ...surfaceOf(recipe, lineage(theme, library).reverse()),
        palette: recipe.palette,
        isNight: recipe.isNight,
        reliefs: () => reliefsOf(painter.source, recipe),
      };
    },
    skin({ night = false } = {}) {
      const written = skinOf(
        worn,
        library,
        theme && resolveTheme(theme, library, types, { night }).theme.skin,
      );
      if (!written) throw new Error('The host gave no skin.');
      const { black, white } = resolveSkin(written, types).skin;
      return { black: surfaceOf(black, [written]), white: surfaceOf(white, [written]) };
    },
  };
}
