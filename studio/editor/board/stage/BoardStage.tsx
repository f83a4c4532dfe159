import { Hexagon } from 'lucide-react';
import type { ReactNode } from 'react';
import type { BoardDocument } from '../../../engine/board/document';
import { NothingToShow } from '../../shell/NothingToShow';
import { StaleBanner } from '../../stage/notices';
import { useStudio } from '../../store';
import { useLook } from '../look';
import { Projection } from '../Projection';
import { strings } from '../strings';
import { infoOf } from './board-stage-store';
import { PaintView } from './PaintView';
import { PlayView } from './PlayView';
import '../../stage/stage.css';
import '../board.css';

function OpenBoard({ board }: { board: BoardDocument }): ReactNode {
  const info = useStudio(infoOf)!;
  const isStale = useStudio((studio) => studio.stale);
  const isOnTable = useStudio(({ playing, view }) => playing || view !== '2d');
  const outline = useStudio((studio) => studio.boardOutline);
  const look = useLook(board);
  const banner = isStale && <StaleBanner />;
  return (
    <div className="stage board-stage" data-stale={isStale || undefined}>
      {isOnTable ? (
        <PlayView {...{ board, info, look }}>{banner}</PlayView>
      ) : (
        <PaintView {...{ info, look }}>{banner}</PaintView>
      )}
      {!isOnTable && <Projection {...{ outline, look }} />}
    </div>
  );
}

/** The open board: to paint, and to play. */
export function BoardStage(): ReactNode {
  const board = useStudio((studio) => studio.board);
  const openKey = useStudio((studio) => studio.openKey);
  const isBroken = useStudio(({ stale, failure }) => stale || failure !== undefined);
  return board ? (
    <OpenBoard key={openKey} board={board} />
  ) : (
    isBroken && <NothingToShow icon={Hexagon} title={strings.empty} />
  );
}
