// Makes a valid theme or skin of a faulty one, so that its flaws can be reported beside the schema's problems.
import type { Finding } from '../finding';
import type { RecipeDocument } from '../theme/protocol';
import { isWithin, parentOf, toPath, valueAt } from './pointer';
import type { Remedies } from './salvage';

const GREY = '#808080';
const STOPS = [GREY, GREY, GREY];

/** `plainType` is a type of layer that needs no other key. */
export const recipeRemedies = (kind: RecipeDocument['kind'], plainType: string | undefined): Remedies => ({
  standIns: [
    [/^\/kind$/, kind],
    [/^\/version$/, 1],
    [/^\/id$/, 'untitled'],
    [/^(\/night)?\/palette\/[A-Za-z][\w-]{0,63}(\/\d+)?$/, GREY],
    [/^(\/\w+)?\/layers\/\d+$/, { type: plainType }],
    ...(kind === 'skin'
      ? ([
          [/^\/(black|white)$/, { stops: STOPS }],
          [/^\/(black|white)\/stops$/, STOPS],
          [/^\/(black|white)\/stops\/\d+$/, GREY],
        ] satisfies Remedies['standIns'])
      : []),
  ],
});

const HOLDS_NAMES = /^(\/extends|(\/night)?\/palette)$/;
const HOLDS_IDS = /^(\/extends|(\/\w+)?\/layers(\/\d+(\/id)?)?)$/;

const lettersOf = (name: unknown): string => String(name).replace(/[^A-Za-z0-9]/g, '');

/** Whether a flaw of the `salvaged` document might be untrue of the text, given that `doubt` was left out or made up. */
export function flawCouldStemFrom(
  { code, pointer }: Finding,
  doubt: string,
  salvaged: RecipeDocument,
): boolean {
  if (isWithin(pointer, doubt)) return true;
  if (code === 'theme/unknown-mask') return HOLDS_IDS.test(doubt);
  if (code === 'theme/cycle') return doubt === '/id' && pointer === '/extends';
  if (code === 'limit/shapes') return /\/(density|count)$/.test(doubt);
  if (code !== 'theme/unknown-name') return false;
  // A name that the palette spells in a way that it cannot, such as "$lava", was left out of it.
  const isThatName = lettersOf(toPath(doubt).at(-1)) === lettersOf(valueAt(salvaged, pointer));
  return HOLDS_NAMES.test(doubt) || (isThatName && parentOf(doubt).endsWith('/palette'));
}
