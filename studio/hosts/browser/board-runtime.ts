import { BOARD_METHODS, type BoardRuntime } from '../../engine/board/protocol';
import { connect } from '../../engine/runtime/port';
// Inline, so that the same code runs from a single HTML file.
import BoardWorker from './board.worker?worker&inline';
import { portTo } from './worker-port';

export interface WorkerBoardRuntime extends BoardRuntime {
  dispose(): void;
}

/** Starts a runtime in a worker of its own. One holds one open board, and one search. */
export function startBoardRuntime(): WorkerBoardRuntime {
  const worker = new BoardWorker();
  return { ...connect<BoardRuntime>(portTo(worker), BOARD_METHODS), dispose: () => worker.terminate() };
}
