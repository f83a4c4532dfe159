import { CircleAlert, Inbox, ListFilter } from 'lucide-react';
import {
  useState,
  useEffect,
  useLayoutEffect,
  useRef,
  type FocusEvent,
  type ReactNode,
  type RefObject,
} from 'react';
import { ProgressBar } from 'react-aria-components';
import { ErrorBoundary } from '../../shell/ErrorBoundary';
import { Button, EmptyState, Segmented } from '../../ui';
import { useReports } from '../judging/keep-reports';
import { useQueue } from '../queue/queue';
import type { Submission } from '../queue/submission';
import { Card } from './Card';
import { clear, dismiss, download } from './decide';
import { useDesk, type Filter } from './desk-store';
import { PasteBox } from './PasteBox';
import { strings } from './strings';

const FILTERS = Object.keys(strings.filters) as Filter[];

const CARDS_AT_ONCE = 6;

/** Rises to `count` a few at a time, so that a long list never holds the page. */
function useDrawnCount(count: number): number {
  const [drawn, setDrawn] = useState(0);
  useEffect(() => {
    const timer = setTimeout(() => setDrawn(Math.min(count, drawn + CARDS_AT_ONCE)));
    return () => clearTimeout(timer);
  }, [count, drawn]);
  return drawn + CARDS_AT_ONCE;
}

/** When the card that had the focus leaves, the one that takes its place gets it. */
function useKeptFocus(count: number): {
  ref: RefObject<HTMLElement | null>;
  onFocus(event: FocusEvent): void;
} {
  const ref = useRef<HTMLElement>(null);
  const last = useRef<{ card: Element; place: number }>(undefined);
  const cards = (): Element[] => [...ref.current!.querySelectorAll('.desk-card')];
  useLayoutEffect(() => {
    if (!last.current || last.current.card.isConnected) return;
    const next = cards()[Math.min(last.current.place, count - 1)]?.querySelector('button');
    last.current = undefined;
    if (document.activeElement === document.body) (next ?? ref.current!).focus({ preventScroll: true });
  }, [count]);
  return {
    ref,
    onFocus({ target }) {
      const card = target.closest('.desk-card');
      if (card) last.current = { card, place: cards().indexOf(card) };
    },
  };
}

/** The queue outlasts a reload, so a card that cannot be drawn must not take the others down. */
function Undrawn({ submission }: { submission: Submission }): ReactNode {
  return (
    <div className="desk-card">
      <EmptyState icon={CircleAlert} title={strings.undrawn} role="alert">
        <Button onPress={() => download(submission)}>{strings.download}</Button>
        <Button onPress={() => clear([submission])}>{strings.dismiss}</Button>
      </EmptyState>
    </div>
  );
}

/** The filters, the progress and the cards. */
export function Sheet(): ReactNode {
  const { submissions, isLoaded } = useQueue();
  const dossiers = useReports((reports) => reports.dossiers);
  const pending = useReports((reports) => reports.pending.length);
  const filter = useDesk((desk) => desk.filter);
  useEffect(() => useReports.setState({ showsDone: filter === 'done' }), [filter]);

  function passes({ key, standing, run }: Submission, wanted: Filter): boolean {
    if (standing !== 'waiting' || wanted === 'done') return standing !== 'waiting' && wanted === 'done';
    return wanted === 'all' || wanted === (run === undefined ? dossiers[key]?.report.verdict : 'runs');
  }
  const listed = (wanted: Filter): Submission[] => submissions.filter((each) => passes(each, wanted));
  const shown = listed(filter);
  const all = Math.max(pending, listed('all').length + (filter === 'done' ? shown.length : 0));
  const options = FILTERS.filter((each) => each !== 'runs' || each === filter || listed(each).length > 0).map(
    (value) => ({
      value,
      label: strings.filters[value](listed(value).length),
    }),
  );
  const drawn = useDrawnCount(shown.length);
  const { ref, onFocus } = useKeptFocus(shown.length);

  return (
    <>
      {submissions.length > 0 && (
        <div className="desk-filters">
          <div>
            <Segmented
              label={strings.filter}
              value={filter}
              options={options}
              onChange={(chosen) => useDesk.setState({ filter: chosen })}
            />
          </div>
          {pending > 0 && (
            <ProgressBar
              className="desk-progress"
              aria-label={strings.progress}
              value={all - pending}
              maxValue={all}
              valueLabel={strings.judged(all - pending, all)}
            >
              {({ percentage, valueText }) => (
                <>
                  {valueText}
                  <span>
                    <span style={{ width: `${percentage}%` }} />
                  </span>
                </>
              )}
            </ProgressBar>
          )}
          {shown.length > 0 && filter !== 'all' && (
            <Button variant="quiet" onPress={() => (filter === 'done' ? clear : dismiss)(shown)}>
              {filter === 'done' ? strings.clearDone : strings.dismissShown}
            </Button>
          )}
        </div>
      )}
      <section className="desk-sheet" aria-label={strings.sheet} tabIndex={-1} ref={ref} onFocus={onFocus}>
        {shown.length > 0 ? (
          <div className="desk-cards">
            {shown.slice(0, drawn).map((each) => (
              <ErrorBoundary key={each.key} fallback={<Undrawn submission={each} />}>
                <Card submission={each} />
              </ErrorBoundary>
            ))}
          </div>
        ) : filter !== 'all' && submissions.length > 0 ? (
          <EmptyState icon={ListFilter} title={strings.empty.filtered}>
            <Button onPress={() => useDesk.setState({ filter: 'all' })}>{strings.empty.showAll}</Button>
          </EmptyState>
        ) : (
          isLoaded && (
            <div className="desk-empty">
              <EmptyState icon={Inbox} title={strings.empty.title} help={strings.empty.help} />
              <PasteBox />
            </div>
          )
        )}
      </section>
    </>
  );
}
