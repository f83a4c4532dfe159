import { useCallback, useEffect, useRef, useState, type ReactNode } from 'react';
import type { BoardDocument } from '../../../../engine/board/document';
import type { BoardRuntime } from '../../../../engine/board/protocol';
import { mountTable, type Table, type TablePart, type TableRuntime } from '../../../../views/table';
import { useLook } from '../../../board/look';
import { useDressing } from '../../../board/stage/use-dressing';
import { useStudio } from '../../../store';
import { summariseBoard } from '../../../verdict/board-summary';
import { VerdictBarView } from '../../../verdict/VerdictBarView';
import { noting } from '../bench-store';
import type { PaneProps } from './trial';
import { faultFindings, useAnswer } from './use-answer';

const PARTS: TablePart[] = ['status', 'seats', 'trays', 'moves'];

function PlayableBoard({ rules, board }: { rules: BoardRuntime; board: BoardDocument }): ReactNode {
  const host = useRef<HTMLDivElement>(null);
  const [table, setTable] = useState<Table>();
  useDressing(table, host, useLook(board));
  useEffect(() => {
    const runtime: TableRuntime = {
      rulesets: () => rules.rulesets(),
      open: (board, options) => noting(rules.open(board, options)),
      input: (input) => noting(rules.input(input)),
    };
    const mounted = mountTable(host.current!, { runtime, parts: PARTS, isBroadcast: false });
    void mounted.open(board);
    setTable(mounted);
    return () => mounted.dispose();
  }, [rules, board]);
  return <div className="bench-view" ref={host} />;
}

export function BoardPane({ trial: { sandbox, reading, text }, onOpen }: PaneProps): ReactNode {
  const board = reading.board!;
  const hasThemes = useStudio(({ library, layerTypes }) => library.length > 0 && layerTypes.length > 0);
  const answer = useAnswer(
    useCallback(
      async () => ({ outline: await sandbox.board.outline(board), proof: await sandbox.board.prove(board) }),
      [sandbox, board],
    ),
  );
  const { value, failure, isPending } = answer;
  const proof = (!isPending && !failure && value?.proof) || undefined;
  const problems = reading.place(proof?.findings ?? faultFindings(answer, board));
  const summary = summariseBoard({
    ...{ stale: false, problems, failure, proofPending: isPending },
    ...{ boardOutline: value && { ...value.outline, text }, boardProof: proof },
  });
  return (
    <>
      <div className="bench-stage">{hasThemes && <PlayableBoard rules={sandbox.board} board={board} />}</div>
      <VerdictBarView summary={summary} problems={problems} onReveal={onOpen} />
    </>
  );
}
