// What a parent and its worker process tell each other.
import type { PluginFault, PluginSite } from '../../../engine/plugin/fault';
import type { PluginModule } from '../../../engine/plugin/module';

export interface Call {
  name: string;
  args: readonly unknown[];
}

/** The job whose arguments are calls, and whose value is theirs. */
export const BATCH = 'batch';

export interface JobRequest extends Call {
  /** The hashes of the plugins that the job may use. */
  plugins: string[];
  /** By hash: those of them that this process has not been sent yet. */
  modules: Record<string, PluginModule>;
}

export type JobReply =
  | { value: unknown }
  | { fault: PluginFault }
  | { failure: { name: string; message: string; stack?: string } };

/** A line of JSON on `NOTES_FD`, which works while the job's thread is stuck, and as the process ends. */
export interface Note {
  /** Whose code was entered last. */
  site?: PluginSite;
  /** Set when the process is about to end. */
  stop?: Pick<PluginFault, 'deed' | 'stack'> & {
    code: 'plugin/timeout' | 'plugin/out-of-memory' | 'plugin/threw';
  };
}

export const NOTES_FD = 3;

export interface Limits {
  /** Of CPU time, for one call of a plugin's function. */
  seconds: number;
  /** Resident, for the whole process. */
  megabytes: number;
}

/** The cells of the array that a job's thread shares with its watchdog. */
export const PULSE = { progress: 0, turns: 1, site: 2, length: 3 } as const;

/** How often the watchdog looks, and the job's event loop counts a turn. */
export const PULSE_MS = 25;

/** What a plugin's code is called in a stack. */
export const scriptName = (hash: string): string => `plugin:${hash}`;
export const PLUGIN_FRAME = /plugin:([0-9a-f]{64}):(\d+):(\d+)/;
