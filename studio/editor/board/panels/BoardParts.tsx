import { Puzzle } from 'lucide-react';
import { useEffect, useMemo, useState, type ReactNode } from 'react';
import type { BoardDocument } from '../../../engine/board/document';
import type { BoardRuntime } from '../../../engine/board/protocol';
import type { BoardScene } from '../../../engine/board/snapshot';
import type { RulesetInfo } from '../../../engine/registry/ruleset';
import { startBoardRuntime } from '../../../hosts/browser/board-runtime';
import { once } from '../../kinds/once';
import { useStudio, type StudioState } from '../../store';
import { showingFaults } from '../../store/faults';
import { Button } from '../../ui';
import { firstMovesOf, type FirstMove } from '../lines';
import { plainGoal } from '../new-puzzle';
import { scoredRegions } from '../regions';
import { infoOf, showLine, useBoardStage } from '../stage/board-stage-store';
import { strings } from '../strings';
import { Lines } from './Lines';

const linesRuntime = once<BoardRuntime>(() => showingFaults(startBoardRuntime()));
/** The lines are searched once the board has rested this long, and the list is redrawn no more often. */
const REST_MS = 200;

/** The proof, if the search had an answer. */
const answerOf = ({ boardProof: proof, proofPending }: StudioState): StudioState['boardProof'] =>
  !proofPending && (proof?.witness || proof?.findings.some(({ code }) => code === 'puzzle/not-forced'))
    ? proof
    : undefined;

function Answer({
  proof,
  turnNoun,
}: {
  proof: NonNullable<StudioState['boardProof']>;
  turnNoun: string;
}): ReactNode {
  const shown = useBoardStage((stage) => stage.line);
  const [found, setFound] = useState<{ proof: object; moves: FirstMove[] }>();
  useEffect(() => {
    let isWanted = true;
    const board = useStudio.getState().board!;
    async function search(): Promise<void> {
      let [moves, due]: [FirstMove[], number] = [[], 0];
      for await (moves of firstMovesOf(linesRuntime(), board, () => isWanted)) {
        if (performance.now() < due) continue;
        setFound({ proof, moves });
        due = performance.now() + REST_MS;
      }
      if (isWanted) setFound({ proof, moves });
    }
    const timer = setTimeout(() => search().catch(() => setFound({ proof, moves: [] })), REST_MS);
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  }, [proof]);
  const firstMoves = found?.proof === proof ? found.moves : undefined;
  return <Lines solution={proof.witness?.line} onShow={showLine} {...{ firstMoves, turnNoun, shown }} />;
}

function PuzzleParts({ info }: { info: RulesetInfo }): ReactNode {
  const title = useStudio((studio) => studio.boardOutline?.puzzleTitle);
  const proof = useStudio(answerOf);
  const isPending = useStudio((studio) => studio.proofPending);
  return (
    <>
      <p className="board-note">{title}.</p>
      {proof ? (
        <Answer proof={proof} turnNoun={info.turnNoun} />
      ) : (
        <p className="board-note">{isPending ? strings.searching : strings.noLines}</p>
      )}
    </>
  );
}

function Regions({ scene: { grid, art, terrains } }: { scene: BoardScene }): ReactNode {
  const regions = useMemo(() => scoredRegions(grid), [grid]);
  return (
    <>
      <h3 className="sidebar-heading board-heading">
        {strings.regions(regions.length)}
        <span>{strings.points(regions.reduce((sum, { points }) => sum + points, 0))}</span>
      </h3>
      {regions.map(({ terrain, size, name, points }) => (
        <div key={name} className="board-row">
          <i style={{ background: art[terrains[terrain]]?.color }} />
          <span>{strings.region(art[terrains[terrain]]?.title ?? terrain, size)}</span>
          <small>{strings.points(points)}</small>
        </div>
      ))}
    </>
  );
}

function FreePlayParts({
  board: { moves = [] },
  info,
}: {
  board: BoardDocument;
  info: RulesetInfo;
}): ReactNode {
  const { edit, setPlaying } = useStudio.getState();
  const scene = useStudio((studio) => studio.boardOutline!.scene);
  return (
    <>
      <div className="board-actions">
        {Object.keys(info.goals).length > 0 && moves.length === 0 && (
          <Button
            icon={Puzzle}
            onPress={() => edit([{ op: 'set', pointer: '/goal', value: plainGoal(info) }])}
          >
            {strings.addGoal}
          </Button>
        )}
        {moves.length > 0 && (
          <>
            <Button onPress={() => setPlaying(true)}>{strings.replay(moves.length)}</Button>
            <Button
              variant="quiet"
              onPress={() =>
                edit(['/moves', '/notation', '/record'].map((pointer) => ({ op: 'remove', pointer })))
              }
            >
              {strings.dropMoves}
            </Button>
          </>
        )}
      </div>
      {info.hasDice && <Regions scene={scene} />}
      <p className="board-note">{info.hint}</p>
    </>
  );
}

/** A puzzle's lines. For free play: the regions, and the way to a replay or a goal. */
export function BoardParts(): ReactNode {
  const board = useStudio((studio) => studio.board);
  const info = useStudio(infoOf);
  const isStale = useStudio((studio) => studio.stale);
  return (
    <>
      <header className="pane-header">
        <h2>{board && !board.goal ? strings.freePlay : strings.solution}</h2>
      </header>
      <div className="sidebar-list" data-stale={isStale || undefined}>
        {board && info && (board.goal ? <PuzzleParts info={info} /> : <FreePlayParts {...{ board, info }} />)}
      </div>
    </>
  );
}
