import type { ReactNode } from 'react';
import type { BoardDocument } from '../../../../engine/board/document';
import type { TableViewName } from '../../../../views/table-view';
import { BoardTable } from '../../../board/stage/BoardTable';
import type { Resolved } from '../../../store';

const GAME: BoardDocument = {
  kind: 'board',
  version: 1,
  id: 'belgian-daisy',
  ruleset: 'marbles',
  position: { layout: 'belgian' },
};

const BARE = [] as const;

/** A game of marbles on the theme being edited. The table is bare, so that handles lie where they do on the board. */
export function PlayPicture({ view, ...look }: Resolved & { view: TableViewName }): ReactNode {
  return (
    <div className="recipe-picture">
      <BoardTable board={GAME} look={look} view={view} parts={BARE} />
    </div>
  );
}
