// A plugin's fault, as a problem of the open document.
import { faultFinding } from '../../engine/plugin/blame';
import { faultIn } from '../../engine/plugin/fault';
import { pluginsUsedBy } from '../../engine/plugin/uses';
import type { StudioState } from './state';
import { useStudio, type StudioStore } from './studio-store';
import { jsonIn } from './syntax';

const isSameTrial = (now: StudioState, then: StudioState): boolean =>
  now.openKey === then.openKey && now.text === then.text && now.plugins === then.plugins;

const showsFault = ({ problems }: StudioState): boolean =>
  problems.some(({ code }) => code.startsWith('plugin/') && code !== 'plugin/missing');

/**
 * Gives whether `failure` is a plugin's fault. If so it is shown, whatever the examiner finds later, until the text
 * or a plugin changes. One is enough: the builder, the solver and the stage all meet the same.
 */
export function showFault(store: StudioStore, failure: unknown): boolean {
  const fault = faultIn(failure);
  if (!fault) return false;
  const met = store.getState();
  const finding = faultFinding(fault, jsonIn(met.text));
  function keep(): void {
    const now = store.getState();
    if (!isSameTrial(now, met)) return stop();
    const placed = showsFault(now) ? [] : (now.locator?.place([finding]) ?? []);
    if (placed.length > 0) store.setState({ problems: [...placed, ...now.problems] });
  }
  const stop = store.subscribe(keep);
  keep();
  return true;
}

/** The same runtime, whose faults are shown if the open document uses that plugin and has not changed meanwhile. */
export function showingFaults<Runtime extends object>(runtime: Runtime): Runtime {
  const watching =
    (method: (...given: unknown[]) => unknown) =>
    (...given: unknown[]): unknown => {
      const asked = useStudio.getState();
      const answer = method(...given);
      if (answer instanceof Promise)
        answer.catch((failure: unknown) => {
          const blamed = faultIn(failure)?.plugin;
          const used = pluginsUsedBy([jsonIn(asked.text), asked.resolved]);
          if (used.some((name) => blamed?.includes(name)) && isSameTrial(useStudio.getState(), asked))
            showFault(useStudio, failure);
        });
      return answer;
    };
  return Object.fromEntries(
    Object.entries(runtime).map(([name, method]) => [name, watching(method)]),
  ) as Runtime;
}
