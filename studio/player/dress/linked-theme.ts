// The themes that a link carries, which anyone may have written. Fetched only for a link that has some.
import { LIMITS } from '../../engine/document/limits';
import { isObject } from '../../engine/document/pointer';
import type { LayerInfo } from '../../engine/registry/layer';
import { themeSchema } from '../../engine/registry/theme-schema';
import { createLibrary, type ThemeDocument } from '../../engine/theme/document';
import { lineage } from '../../engine/theme/merge';
import { formsOf } from '../../views/dress/forms';
import type { ThemeForms } from '../../views/dress/swatch';
import { validatorOf } from '../conform';
import { rulesOf } from '../rules-of';
import { fetchBuiltIn } from './built-in-theme';

function admitted(library: readonly unknown[], types: readonly LayerInfo[]): ThemeDocument[] {
  const validate = validatorOf(rulesOf(themeSchema(types)));
  const themes = library.filter((each) => isObject(each) && each.kind === 'theme');
  if (!themes.every(validate))
    throw new Error(`A theme is not valid, at "${validate.errors[0].instancePath}".`);
  const all = themes as ThemeDocument[];
  // Resolving would refuse these as well, but only after merging them all.
  if (
    all.some(({ layers = [], night }) => Math.max(layers.length, night?.layers?.length ?? 0) > LIMITS.layers)
  )
    throw new Error(`A theme has more than ${LIMITS.layers} layers.`);
  return all;
}

/** The built-in that the theme is or stems from, if that is not among `themes` yet. */
function missingFrom(themes: readonly ThemeDocument[], id: string): string | undefined {
  const library = createLibrary(themes);
  const [theme] = library.themes(id);
  return theme ? lineage(theme, library)[0].extends : id;
}

/** The link's themes hide the built-ins, which are at `folder`. Rejects, with the cause, when the theme cannot be used. */
export async function linkedForms(
  id: string,
  library: readonly unknown[],
  types: readonly LayerInfo[],
  folder: string,
): Promise<ThemeForms> {
  const themes = admitted(library, types);
  const fetched = new Set<string>();
  for (let next = missingFrom(themes, id); next && !fetched.has(next); next = missingFrom(themes, id)) {
    fetched.add(next);
    try {
      themes.push((await fetchBuiltIn(next, folder)).document);
    } catch (failure) {
      // If the link has that theme, it is not missing: it is part of a cycle.
      if (!themes.some((theme) => theme.id === next)) throw failure;
    }
  }
  const forms = formsOf(id, themes, types);
  if (!forms) throw new Error('It has errors, which the studio explains.');
  return forms;
}
