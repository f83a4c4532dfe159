import type { ReactNode } from 'react';
import type { TableViewName } from '../../../../views/table-view';
import { SAMPLE_GAME } from '../../../board/sample-game';
import { BoardTable } from '../../../board/stage/BoardTable';
import type { Resolved } from '../../../store';

const BARE = [] as const;

/** A game of marbles on the theme being edited. The table is bare, so that handles lie where they do on the board. */
export function PlayPicture({ view, ...look }: Resolved & { view: TableViewName }): ReactNode {
  return (
    <div className="recipe-picture">
      <BoardTable board={SAMPLE_GAME} look={look} view={view} parts={BARE} />
    </div>
  );
}
