import { useEffect, useRef, type ReactNode } from 'react';
import {
  GridList,
  GridListHeader,
  GridListItem,
  GridListSection,
  Tab,
  TabList,
  TabPanel,
  Tabs,
} from 'react-aria-components';
import { useShallow } from 'zustand/react/shallow';
import { CommandButton } from '../commands/CommandControls';
import { KINDS } from '../kinds';
import { useShell } from '../shell/shell-state';
import { useStudio, type Kind, type StudioDocument, type StudioState } from '../store';
import { KIND_NAMES } from '../store/kind';
import { strings } from '../strings';
import { nameOf } from '../workspace/naming';
import { DocumentRow } from './DocumentRow';
import './sidebar.css';

function Section({ kind, isShipped }: { kind: Kind; isShipped: boolean }): ReactNode {
  const members = ({ documents }: StudioState): StudioDocument[] =>
    documents.filter((each) => each.kind === kind && (each.original !== undefined) === isShipped);
  const home = useShell((state) => state.home);
  const keys = useStudio(useShallow((state) => members(state).map(({ key }) => key)));
  const names = useStudio(useShallow((state) => members(state).map(nameOf)));
  return (
    keys.length > 0 && (
      <GridListSection>
        <GridListHeader className="sidebar-heading">
          {isShipped ? strings.kinds[kind].shipped : (home?.name ?? strings.sidebar.drafts)}
        </GridListHeader>
        {keys.map((key, index) => (
          <GridListItem key={key} id={key} textValue={names[index]} className="sidebar-row document-row">
            <DocumentRow documentKey={key} kind={kind} name={names[index]} />
          </GridListItem>
        ))}
      </GridListSection>
    )
  );
}

function Rows({ kind }: { kind: Kind }): ReactNode {
  const openKey = useStudio((state) => state.openKey);
  const count = useStudio((state) => state.documents.length);
  const list = useRef<HTMLDivElement>(null);
  useEffect(() => {
    // A new row is drawn one render after the list hears of it.
    const frame = requestAnimationFrame(() =>
      list.current?.querySelector('[data-selected]')?.scrollIntoView({ block: 'nearest' }),
    );
    return () => cancelAnimationFrame(frame);
  }, [openKey, count]);

  return (
    <GridList
      ref={list}
      className="sidebar-list"
      aria-label={strings.kinds[kind].plural}
      selectionMode="single"
      disallowEmptySelection
      selectedKeys={[openKey]}
      onSelectionChange={([key]) => useStudio.getState().open(key as string)}
    >
      <Section kind={kind} isShipped={false} />
      <Section kind={kind} isShipped />
    </GridList>
  );
}

export function DocumentList(): ReactNode {
  const openKind = useStudio((state) => state.kind);
  const listed = useShell((state) => state.listed) ?? openKind;
  return (
    <Tabs
      className="pane document-tabs"
      selectedKey={listed}
      onSelectionChange={(kind) => useShell.setState({ listed: kind as Kind })}
    >
      <header className="pane-header pane-tabs">
        <TabList aria-label={strings.panels.documents}>
          {KIND_NAMES.map((kind) => (
            <Tab key={kind} id={kind}>
              {strings.kinds[kind].plural}
            </Tab>
          ))}
        </TabList>
        <CommandButton command="openFile" className="document-open" />
        <CommandButton command={KINDS[listed].create} />
      </header>
      <TabPanel key={listed} id={listed} className="pane-body">
        <Rows kind={listed} />
      </TabPanel>
    </Tabs>
  );
}
