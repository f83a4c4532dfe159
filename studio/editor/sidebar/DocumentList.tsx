import { Ellipsis } from 'lucide-react';
import { useEffect, useRef, type ReactNode } from 'react';
import { GridList, GridListHeader, GridListItem, GridListSection } from 'react-aria-components';
import { useShallow } from 'zustand/react/shallow';
import { verdictWithout } from '../../engine/document/problem';
import type { Verdict } from '../../engine/solver/proof';
import { CommandButton, CommandItem } from '../commands/CommandControls';
import { useStudio, type StudioState } from '../store';
import { strings } from '../strings';
import { Button, Menu, MenuSeparator, VerdictDot } from '../ui';
import { findDocument } from '../workspace/documents';
import { nameOf } from '../workspace/naming';
import { useSummaries, type Summary } from '../workspace/summaries';
import { Thumbnail } from './Thumbnail';
import './sidebar.css';

const shownVerdict = ({ stale, problems, proofPending, proof, failure }: StudioState): Verdict | undefined =>
  stale ? verdictWithout(problems) : failure ? 'undecided' : proofPending ? undefined : proof?.verdict;

function detailsOf(summary: Summary | undefined, isEdited: boolean): string {
  const { sidebar } = strings;
  if (!summary) return '';
  if (!summary.level) return sidebar.broken;
  const { segments, steps = [], tier } = summary.level;
  const count = (segments?.length ? segments.flatMap((segment) => segment.steps) : steps).length;
  return [sidebar.stepCount(count), isEdited ? sidebar.edited : tier].filter(Boolean).join(' · ');
}

function DocumentRow({ documentKey, name }: { documentKey: string; name: string }): ReactNode {
  const summary = useSummaries((summaries) => summaries[documentKey]);
  const verdict = useStudio((state) => {
    if (state.openKey === documentKey) return shownVerdict(state);
    return summary?.text === findDocument(documentKey)?.text ? summary?.verdict : undefined;
  });
  const original = findDocument(documentKey)?.original;
  const isExample = original !== undefined;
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
      <Thumbnail picture={summary?.picture} />
      <span className="document-text">
        <span>{name}</span>
        <small>{detailsOf(summary, isExample && summary?.text !== original)}</small>
      </span>
      <Menu trigger={menuButton}>
        <CommandItem command="duplicate" documentKey={documentKey} />
        <CommandItem command="download" documentKey={documentKey} />
        <MenuSeparator />
        <CommandItem command={isExample ? 'revert' : 'deleteLevel'} documentKey={documentKey} />
      </Menu>
      <VerdictDot verdict={verdict} />
    </>
  );
}

function Section({ title, ofExamples }: { title: string; ofExamples: boolean }): ReactNode {
  const members = (state: StudioState): StudioState['documents'] =>
    state.documents.filter(({ original }) => (original !== undefined) === ofExamples);
  const keys = useStudio(useShallow((state) => members(state).map(({ key }) => key)));
  const names = useStudio(useShallow((state) => members(state).map(nameOf)));
  return (
    keys.length > 0 && (
      <GridListSection>
        <GridListHeader className="sidebar-heading">{title}</GridListHeader>
        {keys.map((key, index) => (
          <GridListItem key={key} id={key} textValue={names[index]} className="sidebar-row document-row">
            <DocumentRow documentKey={key} name={names[index]} />
          </GridListItem>
        ))}
      </GridListSection>
    )
  );
}

export function DocumentList(): ReactNode {
  const openKey = useStudio((state) => state.openKey);
  const list = useRef<HTMLDivElement>(null);
  useEffect(() => {
    // A new row is drawn one render after the list hears of it.
    const frame = requestAnimationFrame(() =>
      list.current?.querySelector('[data-selected]')?.scrollIntoView({ block: 'nearest' }),
    );
    return () => cancelAnimationFrame(frame);
  }, [openKey]);

  return (
    <>
      <header className="pane-header">
        <h2>{strings.panels.levels}</h2>
        <CommandButton command="openFile" />
        <CommandButton command="newLevel" />
      </header>
      <GridList
        ref={list}
        className="sidebar-list"
        aria-label={strings.panels.levels}
        selectionMode="single"
        disallowEmptySelection
        selectedKeys={[openKey]}
        onSelectionChange={([key]) => useStudio.getState().open(key as string)}
      >
        <Section title={strings.sidebar.examples} ofExamples />
        <Section title={strings.sidebar.drafts} ofExamples={false} />
      </GridList>
    </>
  );
}
