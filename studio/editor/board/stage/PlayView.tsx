import { Paintbrush, Puzzle } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import type { BoardDocument } from '../../../engine/board/document';
import type { RulesetInfo } from '../../../engine/registry/ruleset';
import { TABLE_PARTS, type Table, type TablePart } from '../../../views/table';
import { useStudio, type Resolved } from '../../store';
import { Button } from '../../ui';
import { makePuzzle } from '../new-puzzle';
import { strings } from '../strings';
import { useBoardStage, type BoardStageState } from './board-stage-store';
import { BoardTable } from './BoardTable';

/** The top bar has the views. */
const IN_PLAY = TABLE_PARTS.filter((part) => part !== 'views');
const IN_PREVIEW: TablePart[] = ['camera', 'status', 'trays'];

/** Lays a line on the table as a variation, and steps into it. */
async function show(table: Table, line: NonNullable<BoardStageState['line']>): Promise<void> {
  await table.send({ type: 'show-line', line: line.moves });
  const { moves, update } = table.status;
  const move = line.moves
    .slice(0, line.played)
    .reduce(
      (last, action) => moves.find((each) => each.after === last && each.action === action)?.id ?? last,
      update!.shown,
    );
  if (useBoardStage.getState().line === line) await table.send({ type: 'go', move });
}

function paint(): void {
  useStudio.setState({ playing: false, view: '2d' });
}

interface PlayViewProps {
  board: BoardDocument;
  info: RulesetInfo;
  look: Resolved;
  children: ReactNode;
}

/** The open board on the table: with all that surrounds it in play, and with little when it is only looked at. */
export function PlayView({ board, info, look, children }: PlayViewProps): ReactNode {
  const playing = useStudio((studio) => studio.playing);
  const view = useStudio((studio) => studio.view);
  const line = useBoardStage((stage) => stage.line);
  const [opened, setOpened] = useState<{ table: Table }>();
  const [position, setPosition] = useState<BoardDocument['position']>();
  const [isOver, setOver] = useState(false);

  function onOpen(table: Table, opening: Promise<void>): () => void {
    const stops = [
      table.on('positionChanged', (event) => setPosition(event.position)),
      table.subscribe(({ update }) => setOver(update?.ending !== undefined)),
    ];
    void opening.then(() => stops.length > 0 && setOpened({ table }));
    return () => {
      stops.splice(0).forEach((stop) => stop());
      setOpened(undefined);
    };
  }
  useEffect(() => {
    // A move may be half typed by the time that a slow board has opened.
    if (playing && !document.activeElement?.closest('.pt-typed')) opened?.table.focus();
  }, [playing, opened?.table]);
  useEffect(() => void (opened && line && show(opened.table, line)), [opened, line]);

  return (
    <>
      <div className="stage-tools">
        <Button variant="quiet" icon={Paintbrush} onPress={paint}>
          {view === '2d' ? strings.paint : strings.paintIn2d}
        </Button>
        <span className="stage-spacer" />
        {Object.keys(info.goals).length > 0 && (
          <Button
            variant="quiet"
            icon={Puzzle}
            isDisabled={!opened || !position || isOver}
            onPress={() => makePuzzle(board, position, info)}
          >
            {strings.makePuzzle}
          </Button>
        )}
      </div>
      <div className="stage-area">
        <BoardTable
          key={String(playing)}
          {...{ board, look, view, onOpen }}
          parts={playing ? IN_PLAY : IN_PREVIEW}
          onView={useStudio.getState().setView}
        />
        {children}
      </div>
    </>
  );
}
