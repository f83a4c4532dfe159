import { LIMITS } from '../../engine/document/limits';
import type { Problem, TextRange } from '../../engine/document/problem';
import type { RecipeReader, RecipeReading } from '../../engine/document/read-recipe';
import type { RecipeDocument } from '../../engine/theme/protocol';
import { fold } from './fold';
import { jsonIn } from './syntax';

/** The reading of a sound text, without a walk through its images. Undefined for any other. */
function readFolded(read: RecipeReader, text: string): RecipeReading | undefined {
  const folded = fold(text);
  // Outside an image, a character may take three bytes.
  if (folded.folds.length === 0 || text.length + 2 * folded.text.length > LIMITS.documentBytes)
    return undefined;
  const reading = read(folded.asBase64());
  if (!reading.recipe) return undefined;

  function inWhole({ offset, length }: TextRange): TextRange {
    const start = folded.toWhole(offset);
    return { offset: start, length: folded.toWhole(offset + length) - start };
  }
  function placed(problem: Problem): Problem {
    const lineStart = folded.toWhole(problem.offset - problem.column + 1);
    const range = inWhole(problem);
    return { ...problem, ...range, column: range.offset - lineStart + 1 };
  }
  return {
    recipe: jsonIn(text) as RecipeDocument,
    problems: [],
    place: (findings) => reading.place(findings).map(placed),
    pointerAt: (offset) => reading.pointerAt(folded.fromWhole(offset)),
    rangeOf(pointer) {
      const range = reading.rangeOf(pointer);
      return range && inWhole(range);
    },
  };
}

/** The same readings, at a drag's pace. It remembers the last, which the library and the examiner both ask for. */
export function quickReader(read: RecipeReader): RecipeReader {
  let last: { text: string; reading: RecipeReading } | undefined;
  return (text) => {
    if (typeof text !== 'string') return read(text);
    if (last?.text !== text) last = { text, reading: readFolded(read, text) ?? read(text) };
    return last.reading;
  };
}
