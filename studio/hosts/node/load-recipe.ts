import { flawsOf } from '../../engine/document/library-findings';
import { paletteSlips } from '../../engine/document/palette-slips';
import type { RecipeReading } from '../../engine/document/read-recipe';
import { withWarnings } from './files';
import type { Entry } from './gather';
import type { Kit } from './kit';
import type { Surroundings } from './library';

export interface LoadedRecipe extends RecipeReading {
  surroundings: Surroundings;
}

/** A theme or a skin, and every problem that is known before it is painted. It has a `recipe` even with flaws. */
export function loadRecipe({ readRecipe, layerTypes, surroundingsOf }: Kit, entry: Entry): LoadedRecipe {
  const reading = readRecipe(entry.source);
  const surroundings = surroundingsOf(entry);
  const readable = reading.recipe ?? reading.salvaged;
  const flaws = readable ? reading.place(flawsOf(readable, surroundings.library, layerTypes)) : [];
  // A misspelt reference leaves its colour unread, and is the one to mend.
  const slips =
    reading.recipe && flaws.length === 0
      ? reading.place(paletteSlips(reading.recipe, surroundings.library))
      : [];
  const placed = entry.source.place([...entry.findings, ...surroundings.findings]);
  return {
    ...reading,
    surroundings,
    problems: withWarnings(entry, [...reading.problems, ...flaws, ...slips, ...placed]),
  };
}
