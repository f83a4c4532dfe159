// Tells a host whose code is running, so that it can name the plugin that it has had to kill.
import type { PluginSite } from './fault';

export interface Tracer {
  /** False once nothing more will be told of this request. */
  isOn: boolean;
  enter(site: PluginSite): void;
  /** At the start of each request. */
  reset(): void;
}

/** A search calls hooks millions of times, so only the first changes of block are told, and then those of plugin. */
const TOLD_BY_BLOCK = 24;
const TOLD_IN_ALL = 48;

/** `post` gets null when it is no longer known whose code runs. */
export function createTracer(post: (site: PluginSite | null) => void): Tracer {
  let last: PluginSite | undefined;
  let told = 0;
  const tracer: Tracer = {
    isOn: true,
    enter(site) {
      const isByBlock = told <= TOLD_BY_BLOCK;
      if (
        site.plugin === last?.plugin &&
        (!isByBlock || (site.part === last.part && site.pointer === last.pointer))
      )
        return;
      last = site;
      tracer.isOn = told < TOLD_IN_ALL;
      post(!tracer.isOn ? null : told < TOLD_BY_BLOCK ? site : { plugin: site.plugin });
      told++;
    },
    reset() {
      [last, told, tracer.isOn] = [undefined, 0, true];
    },
  };
  return tracer;
}

export const NO_TRACER: Tracer = { isOn: false, enter() {}, reset() {} };
