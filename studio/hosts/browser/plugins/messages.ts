// What passes between the page and the sandbox's worker, beside the calls of engine/runtime/port.ts.
import type { PluginSite } from '../../../engine/plugin/fault';
import type { PluginInfo } from '../../../engine/plugin/module';

export const LOG_LEVELS = ['log', 'info', 'warn', 'error', 'debug'] as const;

export interface LogLine {
  level: (typeof LOG_LEVELS)[number];
  text: string;
}

export const LONGEST_LOG_LINE = 2000;

/** What the worker is at, which decides how long it may stay silent. `painting` runs no plugin's code. */
export const WORKS = ['rules', 'drawing', 'tools', 'painting'] as const;
export type Work = (typeof WORKS)[number];

export type BuiltIns = Pick<PluginInfo, 'mechanics' | 'layers' | 'rulesets'>;

export type Notice =
  | { type: 'began'; call: number; work: Work }
  | { type: 'beat'; work: Work }
  | { type: 'site'; site: PluginSite | null }
  | ({ type: 'log' } & LogLine);

/** What stacks call the module at this index. Its first line is the wrapper's. */
export const scriptName = (index: number): string => `playproof-plugin-${index}.js`;
