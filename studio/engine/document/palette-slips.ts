// A palette takes any key, so a misspelt one would otherwise be set and never read.
import { warning, type Finding } from '../finding';
import type { ThemeDocument } from '../theme/document';
import type { RecipeDocument } from '../theme/protocol';
import { ROLES } from '../theme/recipe';
import { toPointer } from './pointer';
import { quote } from './problem';
import { suggest } from './suggest';

/** Every `$name` in some documents. One that only looks like a reference, in a brief or a text, does no harm. */
function namesReadIn(value: unknown, names = new Set<string>()): Set<string> {
  if (typeof value === 'string' && value.startsWith('$')) names.add(value.slice(1));
  else if (typeof value === 'object' && value !== null)
    for (const item of Object.values(value)) namesReadIn(item, names);
  return names;
}

/** The theme, and all that it extends or that extend it: those whose layers can read its palette. */
function familyOf(theme: ThemeDocument, library: readonly RecipeDocument[]): ThemeDocument[] {
  const themes = library.filter((each) => each.kind === 'theme');
  const follow = (isNext: (from: ThemeDocument, to: ThemeDocument) => boolean): Set<ThemeDocument> => {
    const reached = new Set([theme]);
    for (const from of reached) for (const to of themes) if (isNext(from, to)) reached.add(to);
    return reached;
  };
  return [...follow((from, to) => from.extends === to.id), ...follow((from, to) => to.extends === from.id)];
}

/** Warns of a theme's colours that nothing reads, and whose names are near one that is read. */
export function paletteSlips(document: RecipeDocument, library: readonly RecipeDocument[]): Finding[] {
  if (document.kind !== 'theme') return [];
  const read = [...namesReadIn(familyOf(document, library), new Set(ROLES))];
  const slipsIn = (palette: ThemeDocument['palette'] = {}, path: string[]): Finding[] => {
    // A spare "lava2" beside "lava" is no slip.
    const unset = read.filter((name) => !Object.hasOwn(palette, name));
    return Object.keys(palette).flatMap((name) => {
      const meant = read.includes(name) ? undefined : suggest(name.replace(/^\$/, ''), unset)?.word;
      if (!meant) return [];
      return warning(
        'theme/unread-color',
        toPointer([...path, name]),
        `Nothing reads the colour ${quote(name)}: did you mean ${meant}?`,
        `Rename it to ${quote(meant)}, or use it in a layer.`,
      );
    });
  };
  return [
    ...slipsIn(document.palette, ['palette']),
    ...slipsIn(document.night?.palette, ['night', 'palette']),
  ];
}
