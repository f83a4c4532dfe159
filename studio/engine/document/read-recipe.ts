import type { LayerInfo } from '../registry/layer';
import { skinSchema, themeSchema } from '../registry/theme-schema';
import type { RecipeDocument } from '../theme/protocol';
import { kindOf, refuseHeader } from './header';
import { inTextOrder } from './problem';
import type { LevelReading } from './read';
import { openSource, type Source } from './source';
import { createValidator, problemsIn } from './validate';

export interface RecipeReading extends Omit<LevelReading, 'level' | 'salvaged'> {
  /** Set when the text is a theme or a skin that passes its schema. It has yet to be judged. */
  recipe?: RecipeDocument;
  /**
   * Set in place of `recipe` when enough of a faulty text can be read: the document with its slips mended and its
   * bad values left out. Pass it to `flawsOf`, and those findings to `place`. Never judge or save it.
   */
  salvaged?: RecipeDocument;
}

export type RecipeReader = (text: string | Source) => RecipeReading;

/** A reader reports every problem in a text at once, and never throws. */
export function createRecipeReader(types: readonly LayerInfo[]): RecipeReader {
  const validators = { theme: createValidator(themeSchema(types)), skin: createValidator(skinSchema(types)) };
  return (text) => {
    const source = typeof text === 'string' ? openSource(text) : text;
    const { value, place, pointerAt, rangeOf } = source;
    const reading = { problems: source.problems, place, pointerAt, rangeOf };
    if (!source.isWhole) return reading;
    const refusal = refuseHeader(value, 'theme', 'skin');
    if (refusal) return { ...reading, problems: inTextOrder([...source.problems, ...place([refusal])]) };
    const problems = problemsIn(source, validators[kindOf(value) as RecipeDocument['kind']](value));
    return problems.length === 0 ? { ...reading, recipe: value as RecipeDocument } : { ...reading, problems };
  };
}
