// Runs jobs in a worker process, one at a time, and replaces the process when one of them ends it.
import { PluginError, type PluginFault } from '../../../engine/plugin/fault';
import { PathError } from '../files';
import { InvalidInput } from '../invalid-input';
import type { PluginBundle } from '../plugins/bundle';
import { sourceLineOf, withSourceLine } from '../plugins/source-line';
import { Child, ensureWorkerIsBuilt, type Ending } from './child';
import type { Limits } from './protocol';

export interface JobOrder {
  name: string;
  args: readonly unknown[];
  /** The only plugins that it can use. */
  bundles: readonly PluginBundle[];
  /** Who is blamed when it is not known whose code ran. Left out, the bundles' files. */
  suspects?: readonly string[];
}

export interface RunnerOptions {
  /** Gets each line that a plugin prints, up to a limit. The text is the plugin's own. */
  onLog?(line: string): void;
}

const MOST_LINES = 100;
const LONGEST_LINE = 1000;

function limitsNow(): Limits {
  const setting = (name: string, usual: number): number => {
    const value = Number(process.env[name]);
    return value > 0 && Number.isFinite(value) ? value : usual;
  };
  return {
    seconds: setting('PLAYPROOF_PLUGIN_SECONDS', 5),
    megabytes: setting('PLAYPROOF_PLUGIN_MEGABYTES', 2048),
  };
}

export class JobRunner {
  private child?: Child;
  private queue: Promise<unknown> = Promise.resolve();
  private isDisposed = false;
  private lines = 0;

  constructor(
    private readonly options: RunnerOptions = {},
    /** For Node. */
    private readonly flags?: readonly string[],
  ) {}

  /** Rejects with a PluginError when a plugin misbehaves. The process starts with the first job. */
  run<Result>(order: JobOrder): Promise<Result> {
    const result = this.queue.then(() => this.perform(order));
    this.queue = result.catch(() => undefined);
    return result as Promise<Result>;
  }

  async dispose(): Promise<void> {
    this.isDisposed = true;
    await this.child?.kill();
  }

  private async perform(order: JobOrder): Promise<unknown> {
    const { name, args, bundles, suspects = bundles.map(({ module }) => module.file) } = order;
    await ensureWorkerIsBuilt();
    if (this.isDisposed) throw new Error('The worker process has been shut down.');
    if (!this.child || this.child.hasEnded)
      this.child = new Child(limitsNow(), (line) => this.log(line), this.flags);
    const { child } = this;
    const unsent = bundles.filter(({ hash }) => !child.plugins.has(hash));
    const outcome = await child.ask({
      name,
      args,
      plugins: bundles.map(({ hash }) => hash),
      modules: Object.fromEntries(unsent.map(({ hash, module }) => [hash, module])),
    });
    if ('value' in outcome) return outcome.value;
    if ('fault' in outcome) throw new PluginError(withSourceLine(outcome.fault, bundles));

    const blame = (fault: Omit<PluginFault, 'plugin'>): PluginFault =>
      withSourceLine({ plugin: suspects.join('" or "'), ...fault }, bundles);
    if ('ending' in outcome) {
      const { site, stop } = outcome.ending;
      if (this.isDisposed || mayBeAnothers(outcome.ending, child, bundles)) return this.perform(order);
      if (bundles.length === 0) throw new Error(`A job ${stop.deed}.`);
      throw new PluginError(blame({ ...site, ...stop }));
    }
    const { name: type, message, stack } = outcome.failure ?? new Error('Its answer cannot be read');
    if (type === 'PathError') throw new PathError(message);
    if (type === InvalidInput.NAME) throw new InvalidInput(message);
    if (bundles.length === 0 || child.hasEnded) throw Object.assign(new Error(message), { stack });
    // The guards check each result alone, and the engine can still trip over two that disagree.
    const deed = `led the engine into an error: ${message.replace(/\.$/, '')}`;
    throw new PluginError(blame({ code: 'plugin/bad-result', deed, stack }));
  }

  private log(line: string): void {
    if (++this.lines <= MOST_LINES) this.options.onLog?.(line.slice(0, LONGEST_LINE));
    else if (this.lines === MOST_LINES + 1) this.options.onLog?.('… and more, which is not shown.');
  }
}

/** An earlier job's plugin may have left a timer behind, or kept most of the memory. */
const mayBeAnothers = ({ stop }: Ending, child: Child, bundles: readonly PluginBundle[]): boolean =>
  child.plugins.size > bundles.length &&
  (stop.code === 'plugin/out-of-memory' || !sourceLineOf(stop.stack, bundles));
