import type { Finding } from '../../../../engine/finding';
import { createRandom } from '../../../../engine/maths/random';
import { createLibrary } from '../../../../engine/theme/document';
import type { RecipeDocument, ThemeRuntime } from '../../../../engine/theme/protocol';
import { vary, type Brief, type Variation } from './vary';

export const VARIATIONS = 8;
/** For each: the first tries must add no warning, and the rest no error. Each is a little more timid. */
const STRICT_TRIES = 3;
const TRIES = 6;
const RETREAT = 0.85;

export interface Search extends Omit<Brief, 'library'> {
  library: readonly RecipeDocument[];
  seed: number;
}

const nameOf = ({ code, pointer }: Finding): string => `${code} ${pointer}`;

/** Variations that are all different, and that the verdict likes no less than the original. It may find fewer. */
export async function* findVariations(
  runtime: Pick<ThemeRuntime, 'judge'>,
  search: Search,
): AsyncGenerator<Variation | undefined> {
  const judge = (document: RecipeDocument): Promise<Finding[]> =>
    runtime.judge({ document, library: search.library, neighbours: [] });
  const known = new Set((await judge(search.document)).map(nameOf));
  const seen = new Set([JSON.stringify([])]);
  const [random, library] = [createRandom(search.seed), createLibrary(search.library)];

  async function findOne(): Promise<Variation | undefined> {
    let passable: Variation | undefined;
    for (let tries = 0; tries < TRIES && !(passable && tries >= STRICT_TRIES); tries++) {
      const amount = search.amount * RETREAT ** tries;
      const variation = vary({ ...search, library, amount }, random.next() * 2 ** 32);
      const print = JSON.stringify(variation.edits);
      if (seen.has(print)) continue;
      seen.add(print);
      const added = (await judge(variation.document)).filter((finding) => !known.has(nameOf(finding)));
      if (added.length === 0) return variation;
      if (added.every(({ severity }) => severity === 'warning')) passable ??= variation;
    }
    return passable;
  }
  for (let count = 0; count < VARIATIONS; count++) yield await findOne();
}
