// Tells a host whose code is running, so that it can name the plugin that it has had to kill.
import type { PluginSite } from './fault';

export interface Tracer {
  /** Asked before each call: whether to `enter` it. One `caller` always has the same site. */
  wants(caller: object): boolean;
  enter(site: PluginSite): void;
  /** At the start of each request. */
  reset(): void;
}

/** A search calls hooks millions of times, so only the first changes of block are told, and then those of plugin. */
const TOLD_BY_BLOCK = 10;
const TOLD_IN_ALL = 48;

/** `post` gets null when it is no longer known whose code runs. */
export function createTracer(post: (site: PluginSite | null) => void): Tracer {
  let last: PluginSite | undefined;
  let told = 0;
  let isOn = true;
  return {
    wants: () => isOn,
    enter(site) {
      const isByBlock = told <= TOLD_BY_BLOCK;
      if (
        site.plugin === last?.plugin &&
        (!isByBlock || (site.part === last.part && site.pointer === last.pointer))
      )
        return;
      last = site;
      isOn = told < TOLD_IN_ALL;
      post(!isOn ? null : told < TOLD_BY_BLOCK ? site : { plugin: site.plugin });
      told++;
    },
    reset() {
      [last, told, isOn] = [undefined, 0, true];
    },
  };
}

export const NO_TRACER: Tracer = { wants: () => false, enter() {}, reset() {} };
