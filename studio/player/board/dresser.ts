import { connect } from '../../engine/runtime/port';
import { portTo } from '../../hosts/browser/worker-port';
import { patientWorker, type Patient } from '../dress/patience';
import type { BoardDresser } from './dresser.worker';
import DresserWorker from './dresser.worker?worker';

const METHODS: (keyof BoardDresser)[] = ['recipes', 'paint', 'reliefs'];

/** For one painting of a link's theme. */
export const startDresser = (signal: AbortSignal): Patient<BoardDresser> =>
  patientWorker<BoardDresser>(new DresserWorker(), METHODS, signal);

/** Keeps its layers from one painting to the next, for a theme that is being edited. */
export function startLastingDresser(signal: AbortSignal): BoardDresser {
  const worker = new DresserWorker();
  signal.addEventListener('abort', () => worker.terminate());
  return connect<BoardDresser>(portTo(worker), METHODS);
}
