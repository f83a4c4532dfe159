import type { Finding } from '../finding';
import type { LayerInfo } from '../registry/layer';
import type { RecipeDocument } from '../theme/protocol';
import { kindOf, refuseHeader } from './header';
import { inTextOrder } from './problem';
import type { LevelReading } from './read';
import { asWritten, salvage } from './salvage';
import { flawCouldStemFrom, recipeRemedies } from './salvage-recipe';
import { openSource, type Source } from './source';
import { problemsIn } from './validate';
import { createRecipeValidators } from './validate-recipe';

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
  const validators = createRecipeValidators(types);
  const plainType = types.find(({ params }) =>
    Object.values(params).every((param) => 'default' in param),
  )?.key;
  return (text) => {
    const source = typeof text === 'string' ? openSource(text) : text;
    const { value, place, pointerAt, rangeOf } = source;
    const reading = { problems: source.problems, place, pointerAt, rangeOf };
    if (!source.isWhole) return reading;
    const refusal = refuseHeader(value, 'theme', 'skin');
    if (refusal) return { ...reading, problems: inTextOrder([...source.problems, ...place([refusal])]) };

    const kind = kindOf(value) as RecipeDocument['kind'];
    const faults = validators[kind](value);
    const problems = problemsIn(source, faults);
    if (problems.length === 0) return { ...reading, recipe: value as RecipeDocument };

    const saved = salvage(value, faults, validators[kind], recipeRemedies(kind, plainType));
    if (!saved) return { ...reading, problems };
    const salvaged = saved.value as RecipeDocument;
    const doubts = [...source.doubts, ...saved.doubts];
    const isSound = (finding: Finding): boolean =>
      !doubts.some((doubt) => flawCouldStemFrom(finding, doubt, salvaged));
    return {
      ...reading,
      problems,
      salvaged,
      place: (findings) => place(findings.filter(isSound).map((finding) => asWritten(finding, saved))),
    };
  };
}
