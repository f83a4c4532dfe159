import { error } from '../finding';
import { createLibrary, type ThemeDocument } from '../theme/document';
import type { RecipeDocument } from '../theme/protocol';
import { convertCreatorTheme } from './creator';
import { isCreatorTheme, kindOf } from './header';
import { importEach, type Imported } from './import-specs';
import { isObject } from './pointer';
import type { Source } from './source';

/** Whether a file that is to be imported holds saved creator themes. */
export const holdsCreatorThemes = ({ value }: Source): boolean =>
  [value].flat().some((each) => isCreatorTheme(each) || (isObject(each) && 'base' in each && !kindOf(each)));

/**
 * Converts a list of saved creator themes, or one alone, into themes that extend the built-ins. An id gets a number
 * until it is no built-in's, no earlier one's, and `isFree`. Undefined when the file as a whole is at fault.
 */
export function importCreatorThemes(
  source: Source,
  builtIns: readonly RecipeDocument[],
  isFree: (theme: ThemeDocument) => boolean,
): Imported<ThemeDocument>[] | undefined {
  const reserved = [...createLibrary(builtIns).ids('theme'), 'pack'];
  const taken = new Set(reserved);
  const numbers = new Map<string, number>();
  return importEach(source, 'theme', (saved) => {
    if (!isObject(saved) || kindOf(saved)) {
      const cause = isObject(saved)
        ? `This is a ${kindOf(saved)}, among saved themes.`
        : 'This is not an object.';
      const fix = 'A saved theme has "base", "c1", "c2", "gutter", "densite" and "intensite".';
      return { findings: [error('import/bad-spec', '', cause, fix)] };
    }
    const { theme, findings } = convertCreatorTheme(saved, builtIns);
    if (!theme) return { findings };
    const stem = reserved.includes(theme.id) ? `${theme.id}-custom` : theme.id;
    for (let number = numbers.get(stem) ?? 1; ; number++) {
      const converted = { ...theme, id: number === 1 ? stem : `${stem}-${number}` };
      if (taken.has(converted.id) || !isFree(converted)) continue;
      taken.add(converted.id);
      numbers.set(stem, number + 1);
      return { converted, findings };
    }
  });
}
