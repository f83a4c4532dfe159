import { Check, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button, ListBox, ListBoxItem } from 'react-aria-components';
import { MOST_FIRST_MOVES, type FirstMove } from '../lines';
import type { BoardStageState } from '../stage/board-stage-store';
import { strings } from '../strings';
import '../../sidebar/sidebar.css';
import '../board.css';

export interface LinesProps {
  solution: readonly string[] | undefined;
  /** Unset until they have been found. */
  firstMoves: readonly FirstMove[] | undefined;
  turnNoun: string;
  shown: BoardStageState['line'];
  onShow(moves: readonly string[], played: number): void;
}

function outcomeOf({ within, line }: FirstMove, turnNoun: string): string {
  if (within !== null) return strings.worksIn(within, turnNoun);
  return !line ? '' : line.length > 1 ? strings.refutedBy(line[1]) : strings.fails;
}

/** A puzzle's solution, move by move, and what becomes of every first move. */
export function Lines({ solution, firstMoves, turnNoun, shown, onShow }: LinesProps): ReactNode {
  const isOnSolution = shown !== undefined && shown.moves === solution;
  return (
    <>
      {solution && (
        <div className="board-solution" role="group" aria-label={strings.solution}>
          {solution.map((action, index) => (
            <Button
              key={index}
              aria-pressed={isOnSolution && shown.played === index + 1}
              onPress={() => onShow(solution, index + 1)}
            >
              {action}
            </Button>
          ))}
        </div>
      )}
      <h3 className="sidebar-heading board-heading">
        {strings.firstMoves}
        <span>
          {firstMoves
            ? strings.working(firstMoves.filter(({ within }) => within !== null).length, firstMoves.length)
            : strings.searching}
        </span>
      </h3>
      {firstMoves && (
        <ListBox
          aria-label={strings.firstMoves}
          items={firstMoves.slice(0, MOST_FIRST_MOVES)}
          selectionMode="single"
          selectedKeys={shown && !isOnSolution ? [shown.moves[0]] : []}
          onSelectionChange={([chosen = shown?.moves[0]]) => {
            const { action, within, line = [action] } = firstMoves.find((each) => each.action === chosen)!;
            onShow(line, within === null ? line.length : 1);
          }}
        >
          {(move) => (
            <ListBoxItem
              id={move.action}
              textValue={move.action}
              className="sidebar-row board-row"
              data-works={move.within !== null || undefined}
            >
              {move.within === null ? <X size={13} aria-hidden /> : <Check size={13} aria-hidden />}
              <code title={move.action}>{move.action}</code>
              <small>{outcomeOf(move, turnNoun)}</small>
            </ListBoxItem>
          )}
        </ListBox>
      )}
      {firstMoves && firstMoves.length > MOST_FIRST_MOVES && (
        <p className="board-note">{strings.more(firstMoves.length - MOST_FIRST_MOVES)}</p>
      )}
    </>
  );
}
