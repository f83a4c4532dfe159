import { CircleAlert, Flag, TriangleAlert } from 'lucide-react';
import { useEffect, useRef, type KeyboardEvent, type ReactNode } from 'react';
import {
  ListBox,
  ListBoxItem,
  ListLayout,
  useDragAndDrop,
  Virtualizer,
  type DropTarget,
  type Key,
  type Selection,
} from 'react-aria-components';
import { staysBecause } from '../stage/gestures/reorder';
import { deleteSelection, reorderSteps, selectAll, shiftSteps } from '../stage/selection/actions';
import { useStudio } from '../store';
import { strings } from '../strings';
import { PART_ICONS } from './part-icons';
import type { PartRow } from './part-rows';
import './parts.css';

const ROW_HEIGHT = matchMedia('(pointer: coarse)').matches ? 36 : 28;
const LAYOUT = { rowHeight: ROW_HEIGHT, dropIndicatorThickness: 0 };
const SEVERITY_ICONS = { error: CircleAlert, warning: TriangleAlert };
const DRAG_TYPE = 'application/x-playproof-step';
/** React Aria puts the focus back on the dragged row's key this soon after a drop. That key is now another step's. */
const REFOCUS_MS = 80;

function Row({ pointer, type, title, mechanics, severity, holdsGoal, opensSegment }: PartRow): ReactNode {
  const Icon = PART_ICONS[type];
  const Mark = severity && SEVERITY_ICONS[severity];
  return (
    <ListBoxItem
      id={pointer}
      textValue={title}
      className="sidebar-row part-row"
      data-opens-segment={opensSegment || undefined}
      style={{ height: ROW_HEIGHT }}
    >
      <Icon size={14} aria-hidden />
      <span className="part-title">{title}</span>
      <span className="part-badges">
        {mechanics.map((mechanic) => (
          <span key={mechanic}>{mechanic}</span>
        ))}
      </span>
      {holdsGoal && <Flag size={13} aria-hidden />}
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

function onSelectionChange(keys: Selection): void {
  if (keys === 'all') return selectAll();
  const { selections, selectMany } = useStudio.getState();
  // The last to join is the primary one.
  const before = new Set<Key>(selections);
  const joined = [...keys].filter((key) => !before.has(key)).map(String);
  selectMany([...selections.filter((pointer) => keys.has(pointer)), ...joined]);
}

export function PartRows({ rows }: { rows: PartRow[] }): ReactNode {
  const selections = useStudio((state) => state.selections);
  const stale = useStudio((state) => state.stale);
  const isLocked = useStudio((state) => state.stale || state.playing);
  const list = useRef<HTMLDivElement>(null);
  const dragged = useRef<string[]>([]);

  const selectedIndex = rows.findIndex(({ pointer }) => pointer === selections.at(-1));
  useEffect(() => {
    if (list.current && selectedIndex >= 0) scrollToRow(list.current, selectedIndex);
  }, [selectedIndex]);

  function focusSelected(): void {
    const row = `[data-key="${useStudio.getState().selection}"]`;
    if (list.current?.contains(document.activeElement)) list.current.querySelector<HTMLElement>(row)?.focus();
  }

  const stepsAmong = (keys: Set<Key>): string[] =>
    rows.filter(({ type, id }) => type === 'step' && keys.has(id)).map(({ id }) => id);

  /** How many steps come before a drop. The start is the first row. */
  const placeOf = (target: DropTarget): number =>
    target.type === 'item' && target.dropPosition !== 'on'
      ? rows.findIndex(({ id }) => id === target.key) - Number(target.dropPosition === 'before')
      : -1;

  const { dragAndDropHooks } = useDragAndDrop({
    getItems: (keys) => [...keys].map((key) => ({ [DRAG_TYPE]: String(key) })),
    acceptedDragTypes: [DRAG_TYPE],
    onDragStart: ({ keys }) => (dragged.current = stepsAmong(keys)),
    getDropOperation(target) {
      const { level } = useStudio.getState();
      const mayDrop = level && !isLocked && dragged.current.length > 0;
      return mayDrop && !staysBecause(level, dragged.current, placeOf(target)) ? 'move' : 'cancel';
    },
    onReorder({ target }) {
      reorderSteps(dragged.current, placeOf(target));
      setTimeout(focusSelected, REFOCUS_MS);
    },
  });

  function onKeyDown(event: KeyboardEvent): void {
    const { key, altKey } = event;
    const way = altKey && ({ ArrowUp: -1, ArrowDown: 1 } as const)[key];
    if (isLocked || !(way || key === 'Delete' || key === 'Backspace')) return;
    event.preventDefault();
    event.stopPropagation();
    if (way) shiftSteps(way);
    else deleteSelection(altKey);
    focusSelected();
  }

  return (
    <div className="part-rows" onKeyDownCapture={onKeyDown}>
      <Virtualizer layout={ListLayout} layoutOptions={LAYOUT}>
        <ListBox
          ref={list}
          className="sidebar-list"
          data-stale={stale || undefined}
          aria-label={strings.panels.steps}
          items={rows}
          dragAndDropHooks={dragAndDropHooks}
          selectionMode="multiple"
          selectionBehavior="replace"
          selectedKeys={selections}
          onSelectionChange={onSelectionChange}
        >
          {(row) => <Row {...row} />}
        </ListBox>
      </Virtualizer>
    </div>
  );
}
