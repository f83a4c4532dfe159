// What the credit that a pack requires makes of a verdict in the studio.
import { creditFindings } from '../../engine/document/credit';
import type { Finding } from '../../engine/finding';
import type { StudioDocument } from '../store';
import type { Locator } from '../store/state';
import { jsonIn } from '../store/syntax';
import type { Shown } from '../verdict/VerdictBar';
import { strings } from './strings';

const NONE: Finding[] = [];
const known = new WeakMap<StudioDocument, Finding[]>();

/** The same list while the document is the same, so that it suits a selector. */
export function creditOwedBy(document: StudioDocument): Finding[] {
  const review = document.builtIn ? undefined : document.pack?.review;
  if (!review) return NONE;
  if (!known.has(document)) known.set(document, creditFindings(jsonIn(document.text), review));
  return known.get(document)!.length > 0 ? known.get(document)! : NONE;
}

export function underCredit(shown: Shown, owed: readonly Finding[], locator: Locator | undefined): Shown {
  if (owed.length === 0) return shown;
  const { summary, problems } = shown;
  const words = { headline: undefined, facts: [strings.lacksCredit], detail: owed[0].cause };
  return {
    summary: summary.verdict === 'rejected' ? summary : { ...summary, ...words, verdict: 'rejected' },
    problems: [...(locator?.place(owed) ?? []), ...problems],
  };
}
