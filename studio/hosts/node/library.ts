// The themes and skins that a document can name: those around it, then the built-ins.
import { readdirSync } from 'node:fs';
import { dirname, join, relative, resolve, sep } from 'node:path';
import { formatDocument } from '../../engine/document/format';
import { isRecipeKind, kindOf } from '../../engine/document/header';
import type { Problem } from '../../engine/document/problem';
import { createRecipeReader, type RecipeReader } from '../../engine/document/read-recipe';
import { openSource, type Source } from '../../engine/document/source';
import { warning, type Finding } from '../../engine/finding';
import type { RecipeDocument, Trial } from '../../engine/theme/protocol';
import { builtInLayerTypes } from '../built-in-layers';
import { openFile } from './files';
import { opensAsLevel } from './foreign';
import { entriesIn, realPathOf, type Entry } from './gather';
import { inPackage } from './package-root';

export const readRecipe = createRecipeReader(builtInLayerTypes);

let builtIns: RecipeDocument[] | undefined;

export const builtInRecipes = (): RecipeDocument[] =>
  (builtIns ??= ['themes', 'skins'].flatMap((kind) => {
    const folder = inPackage('recipes', kind);
    const names = readdirSync(folder).filter((name) => name.endsWith('.json'));
    return names.sort().map((name) => openFile(join(folder, name)).source.value as RecipeDocument);
  }));

export interface Surroundings extends Omit<Trial, 'document'> {
  /** The part of `library` that is not built in. */
  own: RecipeDocument[];
  /** What is wrong with what its link carries. */
  findings: Finding[];
}

export type SurroundingsFinder = (
  entry: Pick<Entry, 'file' | 'folderPack' | 'foundIn' | 'carried'>,
) => Surroundings;

interface Shelved {
  document: RecipeDocument;
  file: string;
  realPath: string;
  packFolder?: string;
}

/** One that lacks only a plugin can still be named, inherited from and carried in a link. */
function usableIn(source: Source, read: RecipeReader): { document?: RecipeDocument; problems: Problem[] } {
  const problems = read(source).problems.filter(({ code }) => code !== 'plugin/missing');
  return problems.length > 0 ? { problems } : { document: source.value as RecipeDocument, problems };
}

function carriedBy(values: readonly unknown[], read: RecipeReader): Surroundings {
  const readings = values.map((value) => usableIn(openSource(formatDocument(value)), read));
  const own = readings.flatMap(({ document }) => document ?? []);
  const findings = readings.flatMap(({ problems: [first] }) =>
    first
      ? warning(
          'link/bad-library',
          '',
          `The link carries a theme or a skin that cannot be used: ${first.cause}`,
          'Ask for a new link.',
        )
      : [],
  );
  return { own, library: [...own, ...builtInRecipes()], neighbours: [], findings };
}

/**
 * A document's surroundings are its pack. With no pack they are its folder, and all that is under the folder that
 * it was found in. A link's are what it carries. A finder reads each folder once.
 */
export function createSurroundingsFinder(read = readRecipe): SurroundingsFinder {
  const shelves = new Map<string, Shelved[]>();
  function shelf(folder: string, isDeep: boolean): Shelved[] {
    const key = `${isDeep} ${resolve(folder)}`;
    const shelve = ({ file, source, folderPack }: Entry): Shelved[] => {
      const document = isRecipeKind(kindOf(source.value)) ? usableIn(source, read).document : undefined;
      return document ? [{ document, file, realPath: realPathOf(file), packFolder: folderPack?.folder }] : [];
    };
    // Every worker of a pool does this, so none parses the pack's levels.
    if (!shelves.has(key)) shelves.set(key, entriesIn(folder, isDeep, opensAsLevel).flatMap(shelve));
    return shelves.get(key)!;
  }

  return ({ file, folderPack, foundIn, carried }) => {
    if (carried) return carriedBy(carried, read);
    const around = folderPack
      ? shelf(folderPack.folder, true)
      : [...shelf(dirname(file), false), ...(foundIn === undefined ? [] : shelf(foundIn, true))];
    const members = around.filter(({ packFolder }) => packFolder === folderPack?.folder);
    const distinct = [...new Map(members.map((each) => [each.realPath, each])).values()];
    const itself = realPathOf(file);
    const own = distinct.map(({ document }) => document);
    const neighbours = distinct
      .filter(({ realPath }) => realPath !== itself)
      .map((other) => ({
        document: other.document,
        file: relative(dirname(file), other.file).split(sep).join('/'),
      }));
    return { own, library: [...own, ...builtInRecipes()], neighbours, findings: [] };
  };
}
