import { Ellipsis } from 'lucide-react';
import { useEffect, useRef, type ReactNode, type RefObject } from 'react';
import { CommandItem } from '../commands/CommandControls';
import { KINDS } from '../kinds';
import { useStudio, type Kind } from '../store';
import { strings } from '../strings';
import { Button, Menu, MenuSeparator, VerdictDot } from '../ui';
import { findDocument } from '../workspace/documents';
import { setInSight, useSummaries, type Summary } from '../workspace/summaries';

/** Starts on a row a little before it scrolls in. */
const AHEAD = '84px';

function useSighting(documentKey: string): RefObject<HTMLSpanElement | null> {
  const element = useRef<HTMLSpanElement>(null);
  useEffect(() => {
    const observer = new IntersectionObserver(
      (entries) => setInSight(documentKey, entries.at(-1)!.isIntersecting),
      {
        root: element.current!.closest('.sidebar-list'),
        rootMargin: AHEAD,
      },
    );
    observer.observe(element.current!);
    return () => {
      observer.disconnect();
      setInSight(documentKey, false);
    };
  }, [documentKey]);
  return element;
}

function detailsOf(summary: Summary | undefined, isEdited: boolean): string {
  if (!summary) return '';
  if (!summary.facts) return strings.sidebar.broken;
  const [size, more] = summary.facts;
  return [size, isEdited ? strings.sidebar.edited : more].filter(Boolean).join(' · ');
}

export function DocumentRow({
  documentKey,
  kind,
  name,
}: {
  documentKey: string;
  kind: Kind;
  name: string;
}): ReactNode {
  const { Thumbnail } = KINDS[kind];
  const summary = useSummaries((summaries) => summaries[documentKey]);
  const verdict = useStudio((state) => {
    if (state.openKey === documentKey) return KINDS[state.kind].verdict(state).verdict;
    return summary?.text === findDocument(documentKey)?.text ? summary?.verdict : undefined;
  });
  const { original, builtIn } = findDocument(documentKey) ?? {};
  const isExample = original !== undefined && !builtIn;
  const menuButton = (
    <Button
      variant="quiet"
      icon={Ellipsis}
      className="ui-icon-button"
      aria-label={strings.sidebar.actions(name)}
    />
  );
  return (
    <>
      <Thumbnail summary={summary} />
      <span className="document-text" ref={useSighting(documentKey)}>
        <span>{name}</span>
        <small>{detailsOf(summary, isExample && summary?.text !== original)}</small>
      </span>
      <Menu trigger={menuButton}>
        {(['duplicate', 'derive', 'download', 'downloadTexture'] as const).map((command) => (
          <CommandItem key={command} command={command} documentKey={documentKey} />
        ))}
        {!builtIn && <MenuSeparator />}
        {!builtIn && <CommandItem command={isExample ? 'revert' : 'delete'} documentKey={documentKey} />}
      </Menu>
      <VerdictDot verdict={verdict === 'pending' ? undefined : verdict} />
    </>
  );
}
