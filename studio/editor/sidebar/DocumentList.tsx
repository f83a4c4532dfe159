import { Package, Search, X } from 'lucide-react';
import { lazy, Suspense, useMemo, type KeyboardEvent, type ReactNode } from 'react';
import { Input, Tab, TabList, TabPanel, Tabs, TextField } from 'react-aria-components';
import { CommandButton } from '../commands/CommandControls';
import { CommandItem } from '../commands/CommandItem';
import { runCommand } from '../commands/commands';
import { KINDS } from '../kinds';
import { useShell } from '../shell/shell-state';
import { useStudio, type Kind } from '../store';
import { KIND_NAMES } from '../store/kind';
import { strings as shellStrings } from '../strings';
import { Button, Menu, MenuSeparator } from '../ui';
import { useListing } from '../workspace/listing';
import { usePack } from '../workspace/pack';
import { Rows, type Group } from './Rows';
import { searchFor, useSearch } from './search-store';
import { strings } from './strings';
import { Tally } from './Tally';
import './sidebar.css';

// Without it, the rows' menus still move them.
const DraggableRows = lazy(() =>
  import('./DraggableRows').then(
    (module) => ({ default: module.DraggableRows }),
    () => ({ default: Rows }),
  ),
);
const SearchResults = lazy(async () => ({ default: (await import('./SearchResults')).SearchResults }));

function Invitation({ kind, isPackEmpty }: { kind: Kind; isPackEmpty: boolean }): ReactNode {
  return (
    <p className="document-invitation">
      {isPackEmpty ? strings.emptyPack : strings.emptyList[kind]}{' '}
      <button type="button" onClick={() => runCommand(kind === 'board' ? 'newBoard' : 'newFromTemplate')}>
        {strings.startFromTemplate}
      </button>
    </p>
  );
}

function KindList({ kind }: { kind: Kind }): ReactNode {
  const { listing } = useListing();
  const packName = usePack(({ name }) => name) || shellStrings.sidebar.drafts;
  const { plural, shipped } = shellStrings.kinds[kind];
  const groups = useMemo((): Group[] => {
    const rows = listing.filter((each) => each.kind === kind);
    return [
      { id: 'pack', title: packName, rows: rows.filter(({ isInPack }) => isInPack) },
      { id: 'shipped', title: shipped, rows: rows.filter(({ isInPack }) => !isInPack) },
    ].filter((group) => group.rows.length > 0);
  }, [listing, kind, packName, shipped]);

  // Drag and drop is fetched only for a list that has rows to drag.
  return groups[0]?.id === 'pack' ? (
    <Suspense>
      <DraggableRows label={plural} groups={groups} />
    </Suspense>
  ) : (
    <>
      <Invitation kind={kind} isPackEmpty={!listing.some(({ isInPack }) => isInPack)} />
      <Rows label={plural} groups={groups} />
    </>
  );
}

function onSearchKey(event: KeyboardEvent<HTMLInputElement>): void {
  if (event.key === 'Escape') searchFor('');
  if (event.key !== 'ArrowDown' && event.key !== 'Enter') return;
  event.preventDefault();
  const first = event.currentTarget.closest('.document-tabs')!.querySelector<HTMLElement>('.document-row');
  if (event.key === 'ArrowDown') first?.focus();
  else if (first && event.currentTarget.value.trim()) useStudio.getState().open(first.dataset.key!);
}

function SearchBox(): ReactNode {
  const typed = useSearch((search) => search.typed);
  return (
    <TextField
      className="ui-input"
      type="search"
      aria-label={strings.search}
      value={typed}
      onChange={searchFor}
    >
      <Search size={13} aria-hidden />
      <Input placeholder={strings.searchHint} autoComplete="off" spellCheck={false} onKeyDown={onSearchKey} />
      {typed && (
        <Button
          variant="quiet"
          icon={X}
          className="ui-icon-button"
          aria-label={strings.clearSearch}
          excludeFromTabOrder
          onPress={() => searchFor('')}
        />
      )}
    </TextField>
  );
}

function PackBar(): ReactNode {
  const name = usePack((pack) => pack.name) || shellStrings.sidebar.drafts;
  const trigger = (
    <Button variant="quiet" icon={Package} className="pack-name" aria-label={strings.packMenu(name)}>
      <span>{name}</span>
    </Button>
  );
  return (
    <div className="pack-bar">
      <Menu trigger={trigger} placement="top start">
        <CommandItem command="packSettings" />
        <CommandItem command="publish" />
        <CommandItem command="plugins" />
        <MenuSeparator />
        <CommandItem command="downloadPack" />
        <CommandItem command="openPack" />
      </Menu>
      <Tally />
    </div>
  );
}

export function DocumentList(): ReactNode {
  const openKind = useStudio((state) => state.kind);
  const listed = useShell((state) => state.listed) ?? openKind;
  const typed = useSearch((search) => search.typed.trim());
  function list(kind: Kind): void {
    searchFor('');
    useShell.setState({ listed: kind });
  }
  return (
    <Tabs
      className="pane document-tabs"
      data-searching={typed ? '' : undefined}
      selectedKey={listed}
      onSelectionChange={(kind) => list(kind as Kind)}
    >
      <header className="pane-header pane-tabs">
        <TabList aria-label={shellStrings.panels.documents}>
          {KIND_NAMES.map((kind) => (
            <Tab key={kind} id={kind} onPress={() => searchFor('')}>
              {shellStrings.kinds[kind].plural}
            </Tab>
          ))}
        </TabList>
        <CommandButton command="openFile" className="document-open" />
        <CommandButton command={KINDS[listed].create} />
      </header>
      <div className="document-search">
        <SearchBox />
        <CommandButton command="newFromTemplate" />
      </div>
      <TabPanel key={typed ? 'search' : listed} id={listed} className="pane-body">
        {typed ? (
          <Suspense>
            <SearchResults typed={typed} />
          </Suspense>
        ) : (
          <KindList kind={listed} />
        )}
      </TabPanel>
      <PackBar />
    </Tabs>
  );
}
