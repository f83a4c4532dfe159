// The verdict on a theme or a skin, in words.
import type { RecipeDocument } from '../../engine/theme/protocol';
import type { StudioState } from '../store';
import { strings } from '../strings';
import { unsettled, type Summary } from './summary';

type Known = Pick<StudioState, 'kind' | 'stale' | 'problems' | 'failure' | 'judgement'>;

export function summariseRecipe(known: Known): Summary {
  const { kind, problems, judgement } = known;
  const words = strings.judgement;
  const trouble = unsettled(known);
  if (trouble) return trouble;
  if (!judgement)
    return {
      verdict: 'pending',
      headline: words.pending,
      facts: [],
      detail: words.painting,
      isFleeting: true,
    };

  const { verdict, compared, alike } = judgement;
  const [first] = problems;
  if (verdict !== 'accepted')
    return { verdict, facts: first ? [words.line(first.line)] : [], detail: first?.cause ?? '' };
  if (first) return { verdict, facts: [words.warnings(problems.length)], detail: first.cause };
  if (alike.length > 0) return { verdict, facts: [], detail: words.alike(alike) };
  return {
    verdict,
    facts: compared === undefined ? [] : [words.unlike(compared, kind)],
    detail: words.accepted[kind as RecipeDocument['kind']],
  };
}
