import { actionsSchema } from '../registry/board-schema';
import { object } from '../registry/document-schema';
import type { Problem } from './problem';
import type { Source } from './source';
import { createValidator, problemsIn } from './validate';

const validate = createValidator(
  object(
    'Witness',
    'A line of play on a board.',
    {
      line: actionsSchema('Line', "The moves of every side, from the position after the board's own."),
      firstMoves: { ...actionsSchema('First moves', 'A replay does not use them.'), maxItems: undefined },
    },
    ['line'],
  ),
);

/** Reads a board's witness. Whether its moves are legal is for the replay to say. */
export function readLine(source: Source): { line?: string[]; problems: Problem[] } {
  if (!source.isWhole) return { problems: source.problems };
  const problems = problemsIn(source, validate(source.value));
  return problems.length > 0 ? { problems } : { line: (source.value as { line: string[] }).line, problems };
}
