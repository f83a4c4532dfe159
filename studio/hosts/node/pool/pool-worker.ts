// One worker of a pool: a process for plain documents and another for those with plugins, each started when needed.
import { setImmediate } from 'node:timers/promises';
import { BATCH, type Call } from '../jobs/protocol';
import type { JobRunner } from '../jobs/runner';
import type { Venue } from '../plugins/run-on-entry';
import type { PluginSession } from '../plugins/session';

export class PoolWorker implements Venue {
  readonly runner: JobRunner;
  private readonly plain: JobRunner;
  private batch?: { calls: Call[]; values: Promise<unknown[]> };

  constructor(session: PluginSession, hasSpareCores: boolean) {
    this.runner = session.createRunner();
    // With no core to spare, the collector's helper threads only take turns with the workers, and at a cost.
    this.plain = session.createRunner(hasSpareCores ? [] : ['--single-threaded-gc']);
  }

  /** Calls that are made in one turn of the event loop travel together. */
  async runPlain(name: string, args: readonly unknown[]): Promise<unknown> {
    const { calls, values } = (this.batch ??= this.openBatch());
    const at = calls.push({ name, args }) - 1;
    return (await values)[at];
  }

  async dispose(): Promise<void> {
    await Promise.all([this.runner.dispose(), this.plain.dispose()]);
  }

  private openBatch(): NonNullable<PoolWorker['batch']> {
    const calls: Call[] = [];
    const send = async (): Promise<unknown[]> => {
      await setImmediate();
      this.batch = undefined;
      // If the process is killed, or cannot start, the main one does the work, and meets any real error itself.
      return this.plain.run<unknown[]>({ name: BATCH, args: calls, bundles: [] }).catch(() => []);
    };
    return { calls, values: send() };
  }
}
