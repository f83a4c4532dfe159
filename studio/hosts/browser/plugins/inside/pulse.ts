// Tells the page that work goes on. It beats only on progress, so a loop and a promise that never settles are silent.
import type { PluginSite } from '../../../../engine/plugin/fault';
import { createTracer, type Tracer } from '../../../../engine/plugin/tracer';
import type { Notice, Work } from '../messages';

const BEAT_MS = 200;
/** The clock costs more than most hooks, so it is read once in up to so many calls. */
const LONGEST_STRIDE = 512;

const now = Date.now;

export class Pulse implements Tracer {
  private readonly tracer: Tracer;
  /** False once the tracer has nothing more to tell. Calls are then only counted. */
  private isTracing = true;
  private hasToldPart = false;
  private caller: object = this;
  private work: Work = 'rules';
  /** That of the last call that does not paint, to which a search comes back after a breath. */
  private searchWork: Work = 'rules';

  private stride = 1;
  private callsLeft = 1;
  private readAt = 0;
  private beatAt = 0;

  constructor(
    private readonly post: (notice: Notice) => void,
    pluginCount: number,
  ) {
    this.tracer = createTracer((site) => {
      post({ type: 'site', site });
      // After the blocks, it goes on to tell only which plugin runs.
      const isTellingPlugins = site?.part === undefined && this.hasToldPart;
      this.hasToldPart ||= site?.part !== undefined;
      if (!site || (isTellingPlugins && pluginCount === 1)) this.isTracing = false;
    });
  }

  /** It counts the calls too. Entering each of them would slow a search by half. */
  wants(caller: object): boolean {
    const isDue = --this.callsLeft <= 0;
    if (caller === this.caller || !this.isTracing) return isDue;
    this.caller = caller;
    return true;
  }

  begin(call: number, work: Work): void {
    this.reset();
    this.work = work;
    if (work !== 'painting') this.searchWork = work;
    this.post({ type: 'began', call, work });
  }

  reset(): void {
    this.tracer.reset();
    this.isTracing = true;
    this.hasToldPart = false;
    this.caller = this;
    this.stride = this.callsLeft = 1;
  }

  enter(site: PluginSite): void {
    if (this.isTracing) this.tracer.enter(site);
    if (this.callsLeft <= 0) this.readClock();
  }

  beat(work = this.searchWork): void {
    if (work === this.work && now() - this.beatAt < BEAT_MS) return;
    this.work = work;
    this.beatAt = now();
    // The next call of a plugin's code ends the painter's leave to be silent.
    if (work === 'painting') this.callsLeft = 1;
    this.post({ type: 'beat', work });
  }

  during<Result>(work: Work, job: () => Result): Result {
    const before = this.work;
    this.beat(work);
    try {
      return job();
    } finally {
      this.beat(before);
    }
  }

  private readClock(): void {
    const time = now();
    this.callsLeft = this.stride = time - this.readAt < 10 ? Math.min(2 * this.stride, LONGEST_STRIDE) : 1;
    this.readAt = time;
    this.beat(this.work === 'painting' ? this.searchWork : this.work);
  }
}
