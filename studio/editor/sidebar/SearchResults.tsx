import { SearchX } from 'lucide-react';
import { useMemo, type ReactNode } from 'react';
import { VisuallyHidden } from 'react-aria-components';
import { useStudio } from '../store';
import { KIND_NAMES } from '../store/kind';
import { strings as shellStrings } from '../strings';
import { Button, EmptyState } from '../ui';
import { loadBoardExamples } from '../workspace/board-examples';
import { useListing } from '../workspace/listing';
import { searchDocuments } from '../workspace/search';
import { useEveryVerdict, verdictOf } from '../workspace/verdicts';
import { Rows, type Group } from './Rows';
import { searchFor } from './search-store';
import { strings } from './strings';

// Without them, the search finds all the rest.
loadBoardExamples().catch(() => undefined);

export function SearchResults({ typed }: { typed: string }): ReactNode {
  useEveryVerdict();
  const { listing } = useListing();
  const mechanics = useStudio((state) => state.mechanics);
  const found = searchDocuments(useStudio.getState().documents, typed, { mechanics, verdictOf });
  // As text, so that a verdict which changes no result does not rebuild the list.
  const keys = found.map(({ key }) => key).join('\n');
  const groups = useMemo((): Group[] => {
    const isFound = new Set(keys.split('\n'));
    const rows = listing.filter(({ key }) => isFound.has(key));
    return [true, false]
      .flatMap((isInPack) =>
        KIND_NAMES.map((kind) => ({
          id: `${kind} ${isInPack}`,
          title: isInPack ? shellStrings.kinds[kind].plural : strings.shipped[kind],
          rows: rows.filter((row) => row.kind === kind && row.isInPack === isInPack),
        })),
      )
      .filter(({ rows }) => rows.length > 0);
  }, [keys, listing]);

  return (
    <>
      <VisuallyHidden role="status">{strings.found(found.length)}</VisuallyHidden>
      {found.length > 0 ? (
        <Rows label={strings.results} groups={groups} />
      ) : (
        <EmptyState icon={SearchX} title={strings.nothingMatches(typed)} help={strings.searchHelp}>
          <Button onPress={() => searchFor('')}>{strings.clearSearch}</Button>
        </EmptyState>
      )}
    </>
  );
}
