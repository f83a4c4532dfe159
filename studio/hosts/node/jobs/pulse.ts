// The signs of life that a job's thread gives its watchdog.
import { Worker } from 'node:worker_threads';
import type { PluginSite } from '../../../engine/plugin/fault';
import type { Tracer } from '../../../engine/plugin/tracer';
import { inPackage } from '../package-root';
import { PULSE, PULSE_MS, type Limits } from './protocol';

export interface Pulse {
  /** Each call of a plugin's function is a sign of life, so the time limit is on one call and never on a search. */
  tracer: Tracer;
  /** For the engine's own long work. */
  beat(): void;
  lastSite(): PluginSite | undefined;
}

export function startPulse(limits: Limits, parent: number, isIdle: () => boolean): Pulse {
  const pulse = new Int32Array(new SharedArrayBuffer(4 * PULSE.length));
  const watchdog = new Worker(inPackage('dist/node/watchdog.js'), { workerData: { pulse, limits, parent } });
  const beat = (): void => void pulse[PULSE.progress]++;
  setInterval(() => (isIdle() ? beat() : pulse[PULSE.turns]++), PULSE_MS);

  const numbersByText = new Map<string, number>();
  const numbers = new WeakMap<PluginSite, number>();
  function enrol(site: PluginSite): number {
    const text = JSON.stringify(site);
    if (!numbersByText.has(text)) {
      numbersByText.set(text, numbersByText.size + 1);
      watchdog.postMessage(site);
    }
    numbers.set(site, numbersByText.get(text)!);
    return numbers.get(site)!;
  }

  let last: PluginSite | undefined;
  const tracer: Tracer = {
    wants: () => true,
    enter(site) {
      pulse[PULSE.progress]++;
      if (site !== last) pulse[PULSE.site] = numbers.get((last = site)) ?? enrol(site);
    },
    reset() {
      [last, pulse[PULSE.site]] = [undefined, 0];
      beat();
    },
  };
  return { tracer, beat, lastSite: () => last };
}
