import { BOARD_METHODS, type BoardRuntime } from '../../engine/board/protocol';
import { connect } from '../../engine/runtime/port';
// Inline, so that the same code runs from a single HTML file.
import BoardWorker from './board.worker?worker&inline';
import { portTo } from './worker-port';
import { routeByDocument, type Urgency } from './plugins/route';

export interface WorkerBoardRuntime extends BoardRuntime {
  dispose(): void;
}

/** Starts a runtime in a worker of its own. One holds one open board, and one search. */
export function startBoardRuntime(urgency?: Urgency): WorkerBoardRuntime {
  const worker = new BoardWorker();
  return routeByDocument(connect<BoardRuntime>(portTo(worker), BOARD_METHODS), () => worker.terminate(), {
    ...urgency,
    service: 'board',
    list: ['rulesets', 'rulesets'],
    input: 'input',
    searches: { prove: [0], prospects: null },
  });
}
