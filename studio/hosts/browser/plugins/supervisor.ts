// Sees calls through a sandbox: starts it when needed, believes nothing that it says, and replaces it when it must be stopped.
import { stoppedFault } from '../../../engine/plugin/blame';
import { PluginError, type PluginFault, type PluginSite } from '../../../engine/plugin/fault';
import type { PluginModule } from '../../../engine/plugin/module';
import { readMessage, type Reply } from './check-messages';
import { replyFlaw, type Request } from './check-replies';
import { dropSpares, takeFrame, type Frame } from './frame';
import { locate } from './locate';
import type { BuiltIns, LogLine } from './messages';
import { LONGEST_CALL_MINUTES, Watchdog, type Alarm } from './watchdog';

interface Call extends Request {
  /** The document that it is about. */
  subject: unknown;
  hasBegun: boolean;
  resolve(value: unknown): void;
  reject(failure: unknown): void;
}

/** One frame, from its start to its removal. */
interface Life {
  frame?: Frame;
  watchdog?: Watchdog;
  isReady: boolean;
  site?: PluginSite | null;
  /** Whether a crash may be the doing of another sandbox's plugins. */
  hasRival: boolean;
  /** How many more notices it may send, as of a time. */
  allowance: { notices: number; at: number };
}

/** Far more than an honest worker sends, even when the page has been too busy to read them. */
const MOST_NOTICES = 30_000;
const NOTICES_A_MS = 2;
/** Live play traces up to 50 for each call, 60 times a second. */
const NOTICES_A_CALL = 100;

const living = new Set<Supervisor>();
/** After a crash with several suspects, each runs again alone. */
let trials: Promise<void> = Promise.resolve();

export class Supervisor {
  /** Set once a frame has started. */
  builtIns: BuiltIns | undefined;
  /** How many frames it has lost, each with whatever was open in it. */
  losses = 0;
  private readonly calls = new Map<number, Call>();
  private lastId = 0;
  private life: Life | undefined;
  private failedStarts = 0;
  private trial: { isWaiting: boolean; end?: () => void } | undefined;
  private isDisposed = false;

  constructor(
    private readonly modules: readonly PluginModule[],
    private readonly onLog?: (line: LogLine) => void,
    private readonly canWait = false,
  ) {}

  call(request: Request, subject: unknown): Promise<unknown> {
    return new Promise((resolve, reject) => {
      if (this.isDisposed) return;
      this.calls.set(++this.lastId, { ...request, subject, hasBegun: false, resolve, reject });
      this.life?.watchdog?.expect(this.lastId);
      if (this.life?.isReady) this.send(this.life, this.lastId);
      else this.resume();
    });
  }

  /** Calls that are waiting never settle, as with a worker that is terminated. */
  dispose(): void {
    this.isDisposed = true;
    this.calls.clear();
    this.end();
    this.resume();
  }

  /** Starts a frame if calls are waiting for one. */
  private resume(): void {
    if (this.calls.size === 0) {
      this.trial?.end?.();
      this.trial = undefined;
    } else if (!this.life && !this.trial?.isWaiting)
      this.start().catch((failure: unknown) => this.stop(failure, [...this.calls.values()]));
  }

  private async start(): Promise<void> {
    const life: Life = (this.life = {
      isReady: false,
      hasRival: false,
      allowance: { notices: MOST_NOTICES, at: 0 },
    });
    living.add(this);
    const frame = await takeFrame(this.canWait);
    if (this.life !== life) return frame.remove();
    life.frame = frame;
    life.watchdog = new Watchdog(frame.pings, (alarm) => this.onAlarm(life, alarm));
    for (const id of this.calls.keys()) life.watchdog.expect(id);
    this.builtIns = await frame.ready;
    if (this.life !== life) return;
    life.isReady = true;
    life.watchdog.progress('rules');
    frame.calls.onmessage = ({ data }) => this.receive(life, data);
    frame.calls.onmessageerror = () => this.receive(life, undefined);
    frame.calls.postMessage(this.modules.map(({ file, code }) => ({ file, code })));
    for (const id of [...this.calls.keys()]) this.send(life, id);
  }

  private send(life: Life, id: number): void {
    const { service, method, args, reject } = this.calls.get(id)!;
    try {
      life.frame!.calls.postMessage({ id, method: 'call', args: [service, method, args] });
    } catch (failure) {
      reject(failure);
      this.forget(id);
    }
  }

  private forget(id: number): void {
    this.calls.delete(id);
    this.life?.watchdog?.answered(id);
    this.resume();
  }

  private receive(life: Life, data: unknown): void {
    const message = readMessage(data);
    if (!message)
      return this.blame('plugin/bad-result', 'sent the page a message that is not part of any answer');
    if (!('type' in message)) return this.settle(life, message);
    const [{ notices, at }, now] = [life.allowance, performance.now()];
    life.allowance = { notices: Math.min(MOST_NOTICES, notices + (now - at) * NOTICES_A_MS) - 1, at: now };
    if (life.allowance.notices < 0) return this.blame('plugin/bad-result', 'flooded the page with messages');
    if (message.type === 'log') this.onLog?.({ level: message.level, text: message.text });
    else if (message.type === 'site') life.site = message.site;
    else life.watchdog!.progress(message.work);
    const call = message.type === 'began' && this.calls.get(message.call);
    if (!call || call.hasBegun) return;
    call.hasBegun = true;
    life.site = undefined;
    life.allowance.notices += NOTICES_A_CALL;
    this.failedStarts = 0;
  }

  private settle(life: Life, reply: Reply): void {
    const call = this.calls.get(reply.id);
    if (!call) return this.blame('plugin/bad-result', 'answered a call that was never made');
    if ('failure' in reply)
      call.reject(
        reply.fault ? new PluginError(locate(reply.fault, this.modules)) : new Error(reply.failure),
      );
    else {
      const flaw = replyFlaw(call, reply.value);
      // Whose code ran last says nothing of who spoilt the answer.
      if (flaw) life.site = undefined;
      if (flaw)
        return this.blame('plugin/bad-result', `spoilt the answer to "${call.method}": ${flaw}`, call);
      call.resolve(reply.value);
    }
    this.forget(reply.id);
  }

  private onAlarm(life: Life, alarm: Alarm): void {
    if (alarm.type === 'dead' || !life.isReady) return this.onCrash(life);
    const deed =
      alarm.type === 'silent'
        ? `was stopped after ${alarm.seconds} seconds with no progress`
        : `was stopped after ${LONGEST_CALL_MINUTES} minutes with no answer`;
    this.blame('plugin/timeout', deed);
  }

  private get running(): Call[] {
    return [...this.calls.values()].filter((call) => call.hasBegun);
  }

  /** A browser keeps all of a page's sandboxes in one process, so they die together. */
  private onCrash(life: Life): void {
    dropSpares();
    const isRunning = this.running.length > 0;
    for (const other of living) {
      if (other.calls.size === 0) other.end();
      else if (isRunning && other.running.length > 0 && !this.hasModulesOf(other))
        life.hasRival = other.life!.hasRival = true;
    }
    if (isRunning && (!life.hasRival || this.trial))
      return this.blame('plugin/out-of-memory', 'ran out of memory, and was stopped');
    if (!isRunning && ++this.failedStarts > 1) {
      this.failedStarts = 0;
      return this.stop(new Error('The sandbox for plugins does not start in this page.'), [
        ...this.calls.values(),
      ]);
    }
    if (isRunning) this.awaitTrial();
    this.stop(undefined, []);
  }

  private hasModulesOf({ modules }: Supervisor): boolean {
    return (
      modules.length === this.modules.length &&
      modules.every(({ code }, at) => code === this.modules[at].code)
    );
  }

  private awaitTrial(): void {
    const trial: Supervisor['trial'] = (this.trial = { isWaiting: true });
    trials = trials.then(async () => {
      if (this.trial !== trial) return;
      await new Promise<void>((end) => {
        Object.assign(trial, { isWaiting: false, end });
        this.resume();
      });
    });
  }

  /** Calls about another document, which were only waiting their turn, go on to the next frame. */
  private blame(code: PluginFault['code'], deed: string, culprit = this.running.at(-1)): void {
    const fault = { ...stoppedFault('plugin/timeout', deed, this.life?.site, culprit?.subject), code };
    fault.plugin ||= this.modules.map(({ file }) => file).join('" or "');
    const subject = JSON.stringify(culprit?.subject);
    const isLost = (call: Call): boolean =>
      !culprit || call.hasBegun || JSON.stringify(call.subject) === subject;
    this.stop(new PluginError(fault), [...this.calls.values()].filter(isLost));
  }

  private stop(failure: unknown, lost: Call[]): void {
    this.end();
    for (const [id, call] of this.calls) {
      call.hasBegun = false;
      if (!lost.includes(call)) continue;
      this.calls.delete(id);
      call.reject(failure);
    }
    this.resume();
  }

  private end(): void {
    if (!this.life) return;
    this.life.watchdog?.stop();
    this.life.frame?.remove();
    this.life = undefined;
    this.losses++;
    living.delete(this);
  }
}
