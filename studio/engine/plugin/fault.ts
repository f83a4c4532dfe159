/** Whose code was running. */
export interface PluginSite {
  /** Its name, or its file if it never got as far as to give one. */
  plugin: string;
  /** `plugin/name`, of the mechanic, layer type, ruleset, audit or exporter. */
  part?: string;
  /** Of the step or extra that it was called on. */
  pointer?: string;
}

export const FAULT_CODES = [
  /** It does not compile, throws as it loads, or declares something wrongly. */
  'plugin/invalid',
  'plugin/api-version',
  'plugin/name-taken',
  'plugin/threw',
  /** NaN, too many shapes, or anything else that is not what its type says. */
  'plugin/bad-result',
  'plugin/timeout',
  'plugin/out-of-memory',
] as const;

/** Why a plugin was stopped, as plain data. */
export interface PluginFault extends PluginSite {
  code: (typeof FAULT_CODES)[number];
  /** Follows `The plugin "name" `, and has no full stop. */
  deed: string;
  /** As the host's engine wrote it. The host finds the author's line in it. */
  stack?: string;
  /** In the plugin's own source, from 1. A host sets it. */
  at?: { file: string; line: number; column: number };
}

export const describeFault = ({ plugin, deed, at }: PluginFault): string =>
  `The plugin "${plugin}" ${deed}${at ? ` (${at.file}:${at.line})` : ''}.`;

export class PluginError extends Error {
  constructor(readonly fault: PluginFault) {
    super(describeFault(fault));
  }
}

/** Looks through any error that wraps it. */
export const faultIn = (failure: unknown): PluginFault | undefined =>
  failure instanceof PluginError
    ? failure.fault
    : failure instanceof Error
      ? faultIn(failure.cause)
      : undefined;
