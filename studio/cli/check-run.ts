// One pass of `check` over some documents.
import { availableParallelism } from 'node:os';
import type { CheckOptions, Report } from '../hosts/node/check';
import { createChecker } from '../hosts/node/checker';
import { gatherEntries, type Entry } from '../hosts/node/gather';
import type { PluginSession } from '../hosts/node/plugins/session';
import { checkAll } from '../hosts/node/pool/check-all';
import { WitnessCache } from '../hosts/node/witness-cache';
import { printResult } from './check-output';
import { startProgress } from './check-progress';
import type { Shard } from './options';
import type { PluginOptions } from './plugin-options';
import type { Terminal } from './terminal';

export interface Options extends CheckOptions, PluginOptions {
  json?: boolean;
  shard?: Shard;
  jobs?: number;
  cache: boolean;
  junit?: string;
  github?: boolean;
  fixes?: boolean;
  watch?: boolean;
}

export const NOTHING_FOUND = 'No Playproof documents were found.';

/** The order of a folder's documents is the same on every machine, so shards are too. */
export function gatherShard(
  paths: readonly string[],
  { index, count }: Shard = { index: 1, count: 1 },
): { entries: Entry[]; found: number } {
  const all = gatherEntries(paths);
  return { entries: all.filter((_, at) => at % count === index - 1), found: all.length };
}

/** Prints each report as soon as those before it are in, unless they are for `--json`. */
export async function checkEntries(
  { out, err }: Terminal,
  session: PluginSession,
  entries: readonly Entry[],
  options: Options,
): Promise<Report[]> {
  const { json, fixes, jobs = availableParallelism() } = options;
  const cache = options.cache ? WitnessCache.open() : undefined;
  const progress = startProgress(err, entries.length);
  try {
    return await checkAll(session, entries, createChecker(session, options, { fixes, cache }), {
      jobs,
      onProgress: progress.show,
      onReport(report, { source }) {
        if (json) return;
        progress.hide();
        printResult(out, report, source.text);
      },
    });
  } finally {
    progress.hide();
    cache?.tidy();
  }
}
