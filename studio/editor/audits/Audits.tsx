import { ChevronUp, TriangleAlert } from 'lucide-react';
import { lazy, Suspense, useId, useRef, type ReactNode } from 'react';
import { useStage } from '../stage/stage-store';
import { useStudio } from '../store';
import { Button } from '../ui';
import { useAudits } from './audit-store';
import { runAudit } from './auditor';
import { keepAudits } from './keep-audits';
import { notesOf } from './notes';
import { strings } from './strings';
import './audits.css';

const MOST_NOTES = 2;

const AuditPanel = lazy(async () => ({ default: (await import('./AuditPanel')).AuditPanel }));

/** Escape then ends the run, and leaves the panel open. */
const isWatching = (): boolean => useStage.getState().status?.mode === 'watching';

keepAudits(useStudio, useAudits, runAudit);

/** The audits' part of the verdict bar: their warnings, their tab and its panel. */
export function Audits(): ReactNode {
  const { entries, required, isOpen, runsUnasked } = useAudits();
  const isAccepted = useStudio(({ proof, stale }) => !stale && proof?.verdict === 'accepted');
  const playing = useStudio((studio) => studio.playing);
  const notes = isAccepted
    ? notesOf(entries).filter(({ isCurrent }) => isCurrent || isOpen || runsUnasked)
    : [];
  const panelId = useId();
  const tab = useRef<HTMLDivElement>(null);

  function close(): void {
    useAudits.setState({ isOpen: false });
    tab.current?.querySelector('button')?.focus();
  }

  return (
    <>
      {notes.length > 0 && (required?.verdict ?? 'accepted') === 'accepted' && (
        <div className="audit-notes" role="group" aria-label={strings.warnings}>
          <TriangleAlert size={12} aria-hidden />
          {notes.slice(0, MOST_NOTES).map(({ key, text, isCurrent }) => (
            <button
              key={key}
              type="button"
              data-stale={!isCurrent || undefined}
              onClick={() => useAudits.setState({ isOpen: true, chosen: key })}
            >
              {text}
            </button>
          ))}
        </div>
      )}
      <div className="audit-tab" ref={tab}>
        <Button
          variant="quiet"
          className="verdict-problems-button"
          aria-label={strings.tab(notes.length)}
          aria-expanded={isOpen}
          aria-controls={isOpen ? panelId : undefined}
          onPress={() => useAudits.setState({ isOpen: !isOpen })}
        >
          {strings.title}
          {notes.length > 0 && (
            <span
              className="verdict-count"
              data-severity={required?.verdict === 'rejected' ? 'error' : 'warning'}
              data-count={notes.length}
            />
          )}
          <ChevronUp size={12} aria-hidden />
        </Button>
      </div>
      {isOpen && (
        <div
          id={panelId}
          className="audit-panel"
          data-playing={playing || undefined}
          onKeyDownCapture={({ key }) => key === 'Escape' && !isWatching() && close()}
        >
          <Suspense>
            <AuditPanel isAccepted={isAccepted} />
          </Suspense>
        </div>
      )}
    </>
  );
}
