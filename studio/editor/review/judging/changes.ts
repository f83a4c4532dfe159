import type { Problem } from '../../../engine/document/problem';
import type { Report } from './report';

export interface Changes {
  /** Of the earlier version's problems. */
  mended: Problem[];
  /** Of the later version's. */
  added: Problem[];
}

/** From the surest sign that two problems are one fault to the least: its figures may change, and its layer may move. */
const SIGNS: ((problem: Problem) => string)[] = [
  ({ code, pointer, cause }) => `${code} ${pointer} ${cause}`,
  ({ code, cause }) => `${code} ${cause}`,
  ({ code, pointer }) => `${code} ${pointer}`,
];

type Compared = Pick<Report, 'problems' | 'depth'>;

export function compareFaults(before: Compared, after: Compared): Changes {
  const gone = [...before.problems];
  let added = after.problems;
  for (const signOf of SIGNS)
    added = added.filter((problem) => {
      const at = gone.findIndex((earlier) => signOf(earlier) === signOf(problem));
      if (at >= 0) gone.splice(at, 1);
      return at < 0;
    });
  return { mended: after.depth >= before.depth ? gone : [], added };
}
