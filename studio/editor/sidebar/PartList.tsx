import { CircleAlert, TriangleAlert } from 'lucide-react';
import { useEffect, useMemo, useRef, type ReactNode } from 'react';
import { ListBox, ListBoxItem, ListLayout, Virtualizer } from 'react-aria-components';
import type { Severity } from '../../engine/finding';
import { selectableAt, useStudio, type StudioState } from '../store';
import { strings } from '../strings';
import { AddExtra } from './AddExtra';
import { PART_ICONS } from './part-icons';
import { partsOf, type Part } from './parts';
import './sidebar.css';

type Row = Part & { id: string; severity?: Severity };

const ROW_HEIGHT = matchMedia('(pointer: coarse)').matches ? 36 : 28;
const LAYOUT = { rowHeight: ROW_HEIGHT };
const SEVERITY_ICONS = { error: CircleAlert, warning: TriangleAlert };

function rowsOf({
  level,
  mechanics,
  problems,
}: Pick<StudioState, 'level' | 'mechanics' | 'problems'>): Row[] {
  // Errors come first in the list, so they are entered last.
  const worst = new Map(
    problems.toReversed().map(({ pointer, severity }) => [selectableAt(pointer), severity]),
  );
  return partsOf(level, mechanics).map((part) => ({
    ...part,
    id: part.pointer,
    severity: worst.get(part.pointer),
  }));
}

function PartRow({ pointer, type, title, mechanics, severity }: Row): ReactNode {
  const Icon = PART_ICONS[type];
  const Mark = severity && SEVERITY_ICONS[severity];
  return (
    <ListBoxItem
      id={pointer}
      textValue={title}
      className="sidebar-row part-row"
      style={{ height: ROW_HEIGHT }}
    >
      <Icon size={14} aria-hidden />
      <span className="part-title">{title}</span>
      <span className="part-badges">
        {mechanics.map((mechanic) => (
          <span key={mechanic}>{mechanic}</span>
        ))}
      </span>
      {Mark && (
        <Mark size={14} data-severity={severity} role="img" aria-label={strings.parts.severities[severity]} />
      )}
    </ListBoxItem>
  );
}

/** Scrolled by arithmetic, since a row that is out of sight has no element. */
function scrollToRow(list: HTMLElement, index: number): void {
  const top = index * ROW_HEIGHT;
  list.scrollTop = Math.max(top + ROW_HEIGHT - list.clientHeight, Math.min(list.scrollTop, top));
}

export function PartList(): ReactNode {
  // Compared as text, so that a drag, which changes no row, does not rebuild the list.
  const described = useStudio((state) => JSON.stringify(rowsOf(state)));
  const rows = useMemo(() => JSON.parse(described) as Row[], [described]);
  const selection = useStudio((state) => state.selection);
  const stale = useStudio((state) => state.stale);
  const list = useRef<HTMLDivElement>(null);

  const selectedIndex = rows.findIndex(({ pointer }) => pointer === selection);
  useEffect(() => {
    if (list.current && selectedIndex >= 0) scrollToRow(list.current, selectedIndex);
  }, [selectedIndex]);

  return (
    <>
      <header className="pane-header">
        <h2>{strings.panels.steps}</h2>
        {rows.length > 0 && <small>{rows.filter(({ type }) => type === 'step').length}</small>}
        <AddExtra />
      </header>
      {stale && rows.length === 0 && <p className="sidebar-empty">{strings.sidebar.noSteps}</p>}
      <Virtualizer layout={ListLayout} layoutOptions={LAYOUT}>
        <ListBox
          ref={list}
          className="sidebar-list"
          data-stale={stale || undefined}
          aria-label={strings.panels.steps}
          items={rows}
          selectionMode="single"
          selectionBehavior="replace"
          selectedKeys={selectedIndex >= 0 ? [rows[selectedIndex].pointer] : []}
          onSelectionChange={([pointer]) => useStudio.getState().select(pointer as string | undefined)}
        >
          {(row) => <PartRow {...row} />}
        </ListBox>
      </Virtualizer>
    </>
  );
}
