import { Link2, Moon } from 'lucide-react';
import { useEffect, useMemo, useRef, type KeyboardEvent, type MouseEvent, type ReactNode } from 'react';
import { GridList, useDragAndDrop, type DropTarget, type Key } from 'react-aria-components';
import { SIDES } from '../../../engine/theme/document';
import { useStudio } from '../../store';
import { Button, Segmented, Tooltip } from '../../ui';
import { detach } from '../edits';
import { commit, editingNow, selectLayer, useSelectedIndex } from './editing';
import { PhotoDialog } from './photo/PhotoDialog';
import { Gallery } from './stack/Gallery';
import { canMove, move, remove } from './stack/layer-commands';
import { LayerRow } from './stack/LayerRow';
import { listingOf, type Listing, type Row } from './stack/rows';
import { strings } from './strings';
import '../../sidebar/sidebar.css';
import './panels.css';
import './stack/stack.css';

const text = strings.stack;
const DRAG_TYPE = 'application/x-playproof-layer';

function onKeyDown(event: KeyboardEvent): void {
  const { key, altKey, target } = event;
  const row = (target as HTMLElement).closest<HTMLElement>('.layer-row');
  const way = altKey && { ArrowUp: 1, ArrowDown: -1 }[key];
  if (!row || !(way || key === 'Delete' || key === 'Backspace')) return;
  event.preventDefault();
  event.stopPropagation();
  const index = Number(row.dataset.index);
  if (way) move(index, index + way);
  else remove(index);
}

function onClick({ target }: MouseEvent): void {
  if ((target as HTMLElement).matches('.layer-list')) selectLayer(undefined);
}

function Rows({ rows, isBroken }: Listing): ReactNode {
  const selected = useSelectedIndex();
  const list = useRef<HTMLDivElement>(null);
  const dragged = useRef(0);
  const indexOf = (key: Key): number => rows.find(({ id }) => id === key)?.index ?? -1;
  /** The index that the dragged layer would have. The list runs from the top down. */
  function landing(target: DropTarget): number {
    if (target.type !== 'item' || target.dropPosition === 'on') return -1;
    const gap = indexOf(target.key) + Number(target.dropPosition === 'before');
    return gap > dragged.current ? gap - 1 : gap;
  }
  const { dragAndDropHooks } = useDragAndDrop({
    getItems: (keys) => [...keys].map((key) => ({ [DRAG_TYPE]: String(key) })),
    acceptedDragTypes: [DRAG_TYPE],
    onDragStart: ({ keys: [key] }) => (dragged.current = indexOf(key)),
    getDropOperation: (target) => (canMove(dragged.current, landing(target)) ? 'move' : 'cancel'),
    onReorder: ({ target }) => move(dragged.current, landing(target)),
  });
  useEffect(() => {
    const frame = requestAnimationFrame(() =>
      list.current?.querySelector('[data-selected]')?.scrollIntoView({ block: 'nearest' }),
    );
    return () => cancelAnimationFrame(frame);
  }, [selected]);
  return (
    <div className="layer-rows" inert={isBroken} onKeyDownCapture={onKeyDown} onClick={onClick}>
      <GridList<Row>
        ref={list}
        className="sidebar-list layer-list"
        aria-label={text.title}
        items={rows}
        dragAndDropHooks={dragAndDropHooks}
        selectionMode="single"
        selectionBehavior="replace"
        selectedKeys={rows.filter(({ index }) => index === selected).map(({ id }) => id)}
        onSelectionChange={([key]) => selectLayer(editingNow().stack[indexOf(key as Key)])}
        renderEmptyState={() => <p className="sidebar-empty">{isBroken ? text.broken : text.empty}</p>}
      >
        {(row) => <LayerRow row={row} />}
      </GridList>
    </div>
  );
}

export function LayerStack(): ReactNode {
  const described = useStudio((state) => JSON.stringify(listingOf(state)));
  const listing = useMemo(() => JSON.parse(described) as Listing, [described]);
  const { rows, variant, isBroken, base, moreAtNight } = listing;
  const side = SIDES.find((each) => each === variant);
  const inherited = rows.filter(({ list }) => list === undefined).length;
  const { setSide, setNight } = useStudio.getState();
  return (
    <>
      <header className="pane-header layer-header">
        <h2>{text.title}</h2>
        {side && (
          <Segmented
            label={text.side}
            value={side}
            options={SIDES.map((value) => ({ value, label: strings.sides[value] }))}
            onChange={setSide}
          />
        )}
        {variant === 'night' && <span className="layer-side">{text.atNight}</span>}
        <Gallery isDisabled={isBroken} />
      </header>
      <Rows {...listing} />
      {!isBroken && (inherited > 0 || moreAtNight > 0) && (
        <footer className="layer-footer">
          {moreAtNight > 0 && (
            <div>
              <Moon size={12} aria-hidden />
              <p>{text.moreAtNight(moreAtNight)}</p>
              <Button variant="quiet" onPress={() => setNight(true)}>
                {text.showNight}
              </Button>
            </div>
          )}
          {inherited > 0 && (
            <div>
              <Link2 size={12} aria-hidden />
              <p>{text.fromBase(inherited, base)}</p>
              <Tooltip content={text.detachHelp} placement="top">
                <Button variant="quiet" onPress={() => commit(detach(editingNow()))}>
                  {text.detach}
                </Button>
              </Tooltip>
            </div>
          )}
        </footer>
      )}
      <PhotoDialog />
    </>
  );
}
