import { useEffect, useRef, type DragEvent, type KeyboardEvent, type ReactNode } from 'react';
import {
  Collection,
  GridList,
  GridListHeader,
  GridListItem,
  GridListSection,
  ListLayout,
  Virtualizer,
  type DragAndDropHooks,
} from 'react-aria-components';
import { runCommand, type CommandId } from '../commands/commands';
import { useStudio } from '../store';
import type { Listed } from '../workspace/listing';
import { DocumentRow } from './DocumentRow';
import { SectionDrops } from './SectionDrops';

export interface Group {
  id: string;
  title: string;
  rows: readonly Listed[];
}

export interface RowsProps {
  label: string;
  groups: readonly Group[];
  /** Lets the pack's rows be dragged. */
  dragAndDropHooks?: DragAndDropHooks;
}

const LAYOUT = { rowHeight: 42, headingHeight: 24 };
const ROW_KEYS: Record<string, CommandId | undefined> = {
  F2: 'rename',
  Delete: 'delete',
  Backspace: 'delete',
};

function topOf(groups: readonly Group[], key: string): number | undefined {
  let top = 0;
  for (const { rows } of groups) {
    const index = rows.findIndex((row) => row.key === key);
    top += LAYOUT.headingHeight + (index < 0 ? rows.length : index) * LAYOUT.rowHeight;
    if (index >= 0) return top;
  }
  return undefined;
}

/** Not one in a menu that a row has opened, whose events pass through here too. */
const rowAt = ({ target }: { target: EventTarget }): HTMLElement | null =>
  (target as Element).closest<HTMLElement>('.document-row');

function onKeyDown(event: KeyboardEvent): void {
  const [command, row] = [ROW_KEYS[event.key], rowAt(event)];
  if (!command || !row) return;
  event.preventDefault();
  event.stopPropagation();
  if (!event.repeat) runCommand(command, row.dataset.key);
}

/** React Aria lets every row of a list be dragged, or none. */
function holdShippedRows(event: DragEvent): void {
  if (rowAt(event)?.dataset.shipped === undefined) return;
  event.preventDefault();
  event.stopPropagation();
}

/** Only the rows in sight are drawn. */
export function Rows({ label, groups, dragAndDropHooks }: RowsProps): ReactNode {
  const openKey = useStudio((state) => state.openKey);
  const list = useRef<HTMLDivElement>(null);
  const top = topOf(groups, openKey);
  const isDraggable = dragAndDropHooks !== undefined;
  useEffect(() => {
    if (top === undefined) return undefined;
    // By arithmetic, since a row out of sight has no element; and a frame later, when the list has its new height.
    const frame = requestAnimationFrame(() => {
      const { scrollTop, clientHeight } = list.current!;
      list.current!.scrollTop = Math.max(
        top + LAYOUT.rowHeight - clientHeight,
        Math.min(scrollTop, top - LAYOUT.headingHeight),
      );
    });
    return () => cancelAnimationFrame(frame);
  }, [top, openKey]);

  return (
    <div
      className="document-rows"
      onKeyDownCapture={onKeyDown}
      onDragStartCapture={holdShippedRows}
      onDoubleClick={(event) => {
        const row = rowAt(event);
        if (row && !(event.target as Element).closest('button')) runCommand('rename', row.dataset.key);
      }}
    >
      <Virtualizer layout={ListLayout} layoutOptions={LAYOUT}>
        <SectionDrops dragAndDropHooks={dragAndDropHooks}>
          <GridList
            ref={list}
            className="sidebar-list"
            aria-label={label}
            items={groups}
            dragAndDropHooks={dragAndDropHooks}
            selectionMode="single"
            disallowEmptySelection
            selectedKeys={[openKey]}
            onSelectionChange={([key]) => useStudio.getState().open(key as string)}
          >
            {({ id, title, rows }) => (
              <GridListSection id={id}>
                <GridListHeader className="sidebar-heading">{title}</GridListHeader>
                <Collection items={rows}>
                  {({ key, kind, name, isInPack }) => (
                    <GridListItem
                      id={key}
                      textValue={name}
                      className="sidebar-row document-row"
                      data-shipped={isInPack ? undefined : ''}
                    >
                      <DocumentRow documentKey={key} {...{ kind, name, isInPack, isDraggable }} />
                    </GridListItem>
                  )}
                </Collection>
              </GridListSection>
            )}
          </GridList>
        </SectionDrops>
      </Virtualizer>
    </div>
  );
}
