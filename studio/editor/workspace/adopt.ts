// Makes room among the author's themes and skins for those that a link carries.
import { isObject, valueAt, type JsonObject } from '../../engine/document/pointer';
import { DEFAULT_BOARD_THEME } from '../../engine/board/document';
import { DEFAULT_SKIN } from '../../engine/theme/document';
import type { RecipeDocument } from '../../engine/theme/protocol';
import { localised } from '../strings';
import { numbered } from './naming';

export interface Holdings {
  own: readonly RecipeDocument[];
  builtIns: readonly RecipeDocument[];
  /** Of every document of a kind, broken ones too. */
  ids(kind: RecipeDocument['kind']): readonly (string | undefined)[];
}

export interface Adoption {
  /** The link's document, naming what it needs by the ids that they have here. */
  document: JsonObject;
  /** Set when the studio holds that very theme or skin already. */
  held?: RecipeDocument;
  /** The carried themes and skins that it does not hold yet. */
  added: RecipeDocument[];
}

const REFERENCES = {
  '/theme': 'theme',
  '/extends': 'theme',
  '/skin': 'skin',
  '/night/skin': 'skin',
} as const;

/** What a document means by leaving a reference out. */
function impliedAt(pointer: string, document: JsonObject): string | undefined {
  if (document.kind === 'board') return pointer === '/theme' ? DEFAULT_BOARD_THEME : undefined;
  const isRoot = document.kind === 'theme' && document.extends === undefined;
  return isRoot && pointer === '/skin' ? DEFAULT_SKIN : undefined;
}

const contentOf = ({ $schema, id, name, ...rest }: RecipeDocument): string => JSON.stringify(rest);

/**
 * No id changes its meaning, for the author's documents or for the link's: a carried theme whose id is taken by a
 * different one gets the next free id, and what names it follows. So does a built-in that a draft here hides.
 */
export function adopt(linked: JsonObject, carried: readonly RecipeDocument[], holdings: Holdings): Adoption {
  const { own, builtIns } = holdings;
  const named = (list: readonly RecipeDocument[], kind: string, id: unknown): RecipeDocument | undefined =>
    list.find((each) => each.kind === kind && each.id === id);
  const settled = new Map<RecipeDocument, string>();
  const added: RecipeDocument[] = [];

  function idHere(kind: RecipeDocument['kind'], id: string, from: JsonObject): string {
    const others = carried.filter((each) => (each as object) !== from);
    const hidden = named(own, kind, id) && named(builtIns, kind, id);
    const meant = named(builtIns.includes(from as never) ? [] : others, kind, id) ?? hidden;
    if (!meant) return id;
    if (!settled.has(meant)) {
      settled.set(meant, id);
      const { recipe, isHeld } = place(meant);
      settled.set(meant, recipe.id);
      if (!isHeld) added.push(recipe);
    }
    return settled.get(meant)!;
  }

  function redirected(document: JsonObject): JsonObject {
    const copy = {
      ...document,
      ...(isObject(document.night) && { night: { ...document.night } }),
    } as JsonObject;
    for (const [pointer, kind] of Object.entries(REFERENCES)) {
      const id = valueAt(document, pointer) ?? impliedAt(pointer, document);
      const here = typeof id === 'string' ? idHere(kind, id, document) : id;
      const holder = (pointer.startsWith('/night') ? copy.night : copy) as JsonObject;
      if (here !== id) holder[pointer.split('/').at(-1)!] = here;
    }
    return copy;
  }

  function place(written: RecipeDocument): { recipe: RecipeDocument; isHeld: boolean } {
    const recipe = redirected(written as never) as unknown as RecipeDocument;
    for (let number = 1; ; number++) {
      const id = numbered(written.id, '-', number);
      const holder = named([...own, ...builtIns], written.kind, id);
      if (holder && contentOf(holder) === contentOf(recipe)) return { recipe: holder, isHeld: true };
      const isSpoken = number > 1 && named([...carried, ...added], written.kind, id);
      if (isSpoken || holdings.ids(written.kind).includes(id)) continue;
      const name = localised(written.name);
      const renamed = number > 1 && typeof name === 'string' && { name: numbered(name, ' ', number) };
      return { recipe: { ...recipe, id, ...renamed }, isHeld: false };
    }
  }

  const isRecipe = (linked.kind === 'theme' || linked.kind === 'skin') && typeof linked.id === 'string';
  if (!isRecipe) return { document: redirected(linked), added };
  const { recipe, isHeld } = place(linked as never);
  return { document: recipe as never, held: isHeld ? recipe : undefined, added };
}
