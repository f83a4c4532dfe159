// Calls a plugin's function so that whatever goes wrong bears its name.
import { faultIn, PluginError, type PluginSite } from './fault';
import { shown, type FlawFinder } from './rules';
import type { Tracer } from './tracer';

const OUT_OF_MEMORY =
  /allocation failed|Invalid (typed )?(array|string) length|maximum size exceeded|out of memory/i;

/** Anything can be thrown, with getters that throw in their turn. */
function read(thrown: unknown): { message: string; stack?: string } {
  try {
    if (!(thrown instanceof Error)) return { message: shown(thrown) };
    const message = `${thrown.name}: ${thrown.message}`.slice(0, 300).replace(/[\p{Cc}\p{Cf}]+/gu, ' ');
    return { message: message.replace(/\.$/, ''), stack: String(thrown.stack).slice(0, 4000) };
  } catch {
    return { message: 'something unreadable' };
  }
}

/** `where` follows "threw", as "in touch" does. */
export function thrownBy(site: PluginSite, where: string, thrown: unknown): PluginError {
  // An audit's search may have met another plugin's fault.
  const inner = faultIn(thrown);
  if (inner) return new PluginError(inner);
  const { message, stack } = read(thrown);
  return message.startsWith('RangeError') && OUT_OF_MEMORY.test(message)
    ? new PluginError({ ...site, code: 'plugin/out-of-memory', deed: `ran out of memory ${where}`, stack })
    : new PluginError({ ...site, code: 'plugin/threw', deed: `threw ${where}: ${message}`, stack });
}

export const badResult = (site: PluginSite, where: string, flaw: string): PluginError =>
  new PluginError({ ...site, code: 'plugin/bad-result', deed: `gave a bad result ${where}: ${flaw}` });

export const placeOf = (site: PluginSite, method: string): string => `in "${method}" of ${site.part}`;

type Call = (...args: never[]) => unknown;

/** Guards the functions of one part. */
export class Guard {
  constructor(
    readonly site: PluginSite,
    readonly tracer: Tracer,
  ) {}

  /** `holder[method]`, if there is one. */
  method<Holder, Name extends keyof Holder & string>(
    holder: Holder,
    method: Name,
    findFlaw?: FlawFinder,
  ): Holder[Name] {
    const call = holder[method];
    if (typeof call !== 'function') return call;
    const guarded: Call = (...args) => {
      if (this.tracer.wants(this)) this.tracer.enter(this.site);
      try {
        return this.checked(method, call.apply(holder, args), findFlaw);
      } catch (thrown) {
        throw thrownBy(this.site, placeOf(this.site, method), thrown);
      }
    };
    return guarded as Holder[Name];
  }

  /** For one that may give a promise. */
  awaited<Holder, Name extends keyof Holder & string>(
    holder: Holder,
    method: Name,
    findFlaw: FlawFinder,
  ): Holder[Name] {
    const call = this.method(holder, method) as Call;
    const guarded: Call = async (...args) => {
      try {
        return this.checked(method, await call(...args), findFlaw);
      } catch (thrown) {
        throw thrownBy(this.site, placeOf(this.site, method), thrown);
      }
    };
    return guarded as Holder[Name];
  }

  checked<Result>(method: string, result: Result, findFlaw?: FlawFinder): Result {
    const flaw = findFlaw?.(result);
    if (flaw) throw badResult(this.site, placeOf(this.site, method), flaw);
    return result;
  }
}
