import { Hexagon } from 'lucide-react';
import type { ReactNode } from 'react';
import type { BoardDocument } from '../../../engine/board/document';
import { PluginBanner } from '../../plugins/Missing';
import { NothingToShow } from '../../shell/NothingToShow';
import { StaleBanner } from '../../stage/notices';
import { useStudio } from '../../store';
import { lacksOnlyPlugins } from '../../store/plugin-parts';
import { useLook } from '../look';
import { Projection } from '../Projection';
import { strings } from '../strings';
import { infoOf } from './board-stage-store';
import { BareBoard } from './BareBoard';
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
  const banner = isStale ? <StaleBanner /> : <PluginBanner />;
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
  const lacksRuleset = useStudio(({ problems }) => lacksOnlyPlugins(problems));
  if (!board && lacksRuleset)
    return (
      <div className="stage board-stage">
        <div className="stage-tools" />
        <div className="stage-area">
          <BareBoard />
          <PluginBanner />
        </div>
      </div>
    );
  return board ? (
    <OpenBoard key={openKey} board={board} />
  ) : (
    isBroken && <NothingToShow icon={Hexagon} title={strings.empty} />
  );
}
