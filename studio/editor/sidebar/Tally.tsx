import type { ReactNode } from 'react';
import { strings as shellStrings } from '../strings';
import { Button, Tooltip, VerdictDot } from '../ui';
import { useListing } from '../workspace/listing';
import { useEveryVerdict, verdictOf } from '../workspace/verdicts';
import { searchFor, useSearch } from './search-store';
import { strings } from './strings';

const VERDICTS = ['accepted', 'rejected', 'undecided'] as const;

/** How many of the pack's documents have each verdict. A count lists them. */
export function Tally(): ReactNode {
  useEveryVerdict();
  const typed = useSearch((search) => search.typed);
  const counts = { accepted: 0, rejected: 0, undecided: 0, pending: 0 };
  for (const { key, isInPack } of useListing().listing) if (isInPack) counts[verdictOf(key) ?? 'pending']++;
  return (
    <div className="pack-tally" role="group" aria-label={strings.tally.label}>
      {counts.pending > 0 && (
        <span
          role="img"
          aria-label={strings.tally.pending(counts.pending)}
          title={strings.tally.pending(counts.pending)}
        >
          <VerdictDot verdict={undefined} />
          {counts.pending}
        </span>
      )}
      {VERDICTS.filter((verdict) => counts[verdict] > 0).map((verdict) => {
        const label = strings.tally[verdict](counts[verdict]);
        const word = shellStrings.verdicts[verdict].toLowerCase();
        return (
          <Tooltip key={verdict} content={label}>
            <Button
              variant="quiet"
              aria-label={label}
              aria-pressed={typed === word}
              onPress={() => searchFor(typed === word ? '' : word)}
            >
              <span aria-hidden>
                <VerdictDot verdict={verdict} />
                {counts[verdict]}
              </span>
            </Button>
          </Tooltip>
        );
      })}
    </div>
  );
}
