// Decides when a sandbox that owes an answer has hung, or has died.
import type { Work } from './messages';
import { onWorkTime } from './work-clock';

const TICK_MS = 250;
/** The work clock starts after so many ticks of silence. */
const GRACE_TICKS = 2;

/** Processor time without progress, in seconds. */
export const PATIENCE: Record<Work | 'starting', number> = {
  starting: 10,
  rules: 3,
  drawing: 10,
  tools: 10,
  painting: Infinity,
};
const DEAD_AFTER_MS = 1500;
/** Of any one call, however it progresses. Timers are counted, not read, so that a sleep adds nothing. */
export const LONGEST_CALL_MINUTES = 10;
const LONGEST_CALL_TICKS = (LONGEST_CALL_MINUTES * 60_000) / TICK_MS;

export type Alarm = { type: 'silent'; seconds: number } | { type: 'overlong' } | { type: 'dead' };

export class Watchdog {
  private work: keyof typeof PATIENCE = 'starting';
  private ticks = 0;
  /** The tick at which each call that is waiting was made, oldest first. */
  private readonly calls = new Map<number, number>();
  private silentTicks = 0;
  private silentMs = 0;
  /** Since the ping that has not been echoed. */
  private ping: { ticks: number; ms: number } | undefined;
  private timer: ReturnType<typeof setInterval> | undefined;
  private stopClock: (() => void) | undefined;

  constructor(
    private readonly pings: MessagePort,
    private readonly alarm: (alarm: Alarm) => void,
  ) {
    pings.onmessage = () => (this.ping = undefined);
  }

  expect(call: number): void {
    this.calls.set(call, this.ticks);
    this.timer ??= setInterval(() => this.tick(), TICK_MS);
  }

  answered(call: number): void {
    this.calls.delete(call);
    this.progress(this.calls.size === 0 && this.work !== 'starting' ? 'rules' : this.work);
    if (this.calls.size === 0) this.stop();
  }

  progress(work = this.work): void {
    this.work = work;
    this.silentTicks = this.silentMs = 0;
    this.ping = undefined;
    this.runClock(false);
  }

  stop(): void {
    clearInterval(this.timer);
    this.timer = undefined;
    this.runClock(false);
  }

  private tick(): void {
    const [oldest] = this.calls.values();
    if (++this.ticks - oldest > LONGEST_CALL_TICKS) return this.alarm({ type: 'overlong' });
    if (++this.silentTicks < GRACE_TICKS) return;
    if (this.ping) this.ping.ticks++;
    else this.pings.postMessage(null);
    this.ping ??= { ticks: 0, ms: 0 };
    this.runClock(this.work !== 'painting' || this.ping.ticks > 0);
  }

  private runClock(isOn: boolean): void {
    if (isOn) this.stopClock ??= onWorkTime((ms) => this.spend(ms));
    else {
      this.stopClock?.();
      this.stopClock = undefined;
    }
  }

  private spend(ms: number): void {
    const { ping, work } = this;
    this.silentMs += ms;
    if (ping) ping.ms += ms;
    if (ping && ping.ms >= DEAD_AFTER_MS && work !== 'starting') this.alarm({ type: 'dead' });
    // While a ping is out, it is not yet known which of the two it is.
    else if (this.silentMs >= PATIENCE[work] * 1000 && (!ping || work === 'starting'))
      this.alarm({ type: 'silent', seconds: PATIENCE[work] });
  }
}
