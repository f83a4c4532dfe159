import { startThemeRuntime } from '../../hosts/browser/theme-runtime';
import './plugins';

export const painter = startThemeRuntime();
export const layerTypes = await painter.layerTypes();

let last: Promise<unknown> = Promise.resolve();

/** One painting at a time, so that a gallery that has been left, or a slider's old value, costs nothing more. */
export function inTurn(stopped: AbortSignal, paint: () => Promise<void>): Promise<void> {
  const turn = last.then(() => (stopped.aborted ? undefined : paint()));
  last = turn.catch(() => {});
  return turn;
}
