import { useEffect, useEffectEvent, useRef, useState, type ReactNode } from 'react';
import type { BoardDocument } from '../../../engine/board/document';
import { startBoardRuntime } from '../../../hosts/browser/board-runtime';
import { readPreference, writePreference } from '../../../hosts/browser/preferences';
import { mountTable, type Table, type TablePart } from '../../../views/table';
import type { TableViewName } from '../../../views/table-view';
import type { Resolved } from '../../store';
import { showingFaults } from '../../store/faults';
import { gamePrint } from '../game-print';
import { load3d } from './load-3d';
import { useDressing } from './use-dressing';
import '../board.css';

export interface BoardTableProps {
  /** One that plays differently starts a new game. */
  board: BoardDocument;
  look: Resolved;
  view: TableViewName;
  /** Another list mounts another table. */
  parts: readonly TablePart[];
  /** Called before each board opens, with the promise of its opening. Returns the way to let go of the table. */
  onOpen?(table: Table, opening: Promise<void>): () => void;
  /** The table shows another view than the one asked for, by its own keys or for want of WebGL. */
  onView?(view: TableViewName): void;
}

/** A board to play, with a worker of its own. */
export function BoardTable({ board, look, view, parts, onOpen, onView }: BoardTableProps): ReactNode {
  const host = useRef<HTMLDivElement>(null);
  const [table, setTable] = useState<Table>();
  useDressing(table, host, look, view === '3d');

  useEffect(() => {
    const runtime = showingFaults(startBoardRuntime({ isOnScreen: true }));
    const preferences = { read: readPreference, write: writePreference };
    const mounted = mountTable(host.current!, { runtime, parts, load3d, preferences });
    setTable(mounted);
    return () => {
      mounted.dispose();
      runtime.dispose();
    };
  }, [parts]);

  const open = useEffectEvent((table: Table) => {
    const opening = table.open(board);
    return onOpen?.(table, opening);
  });
  const print = gamePrint(board);
  useEffect(() => table && open(table), [table, print]);

  const tellView = useEffectEvent((shown: TableViewName) => shown !== view && onView?.(shown));
  useEffect(() => {
    let isWanted = true;
    void table?.setView(view).then((shown) => isWanted && tellView(shown));
    return () => void (isWanted = false);
  }, [table, view]);

  return <div className="board-host" ref={host} />;
}
