// `check --watch`: checks again each document that has changed, or that depends on something that has.
import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import type { Report } from '../hosts/node/check';
import { fingerprintOf } from '../hosts/node/dependencies';
import { PathError } from '../hosts/node/files';
import { Lookout } from '../hosts/node/lookout';
import type { PluginSession } from '../hosts/node/plugins/session';
import { writeJunit } from './check-junit';
import { printSummary } from './check-output';
import { checkEntries, gatherShard, NOTHING_FOUND, type Options } from './check-run';
import { usingPlugins } from './plugin-options';
import { shortName } from './report';
import { EXIT, printable, type Terminal } from './terminal';

type Known = Map<string, { fingerprint: string; report: Report }>;

/** The files of the plugins that were met, and of those that did not compile or were not there. */
async function pluginPlaces(session: PluginSession): Promise<string[]> {
  return (await session.candidatesSoFar()).flatMap(({ bundle, fault, listed, folder = '.' }) => [
    ...(bundle?.inputs ?? []),
    ...(fault?.at ? [fault.at.file] : []),
    ...(listed?.path ? [resolve(folder, listed.path)] : []),
  ]);
}

export async function watch(terminal: Terminal, paths: string[], options: Options): Promise<never> {
  const { out, err } = terminal;
  const lookout = new Lookout();
  const declined = new Set<string>();
  let known: Known | undefined;
  const sayWatching = (): void => err.line(err.paint('dim', 'Watching for changes. Ctrl+C stops.\n'));

  async function pass(session: PluginSession): Promise<void> {
    const { entries, found } = gatherShard(paths, options.shard);
    const fingerprints = new Map<string, string>();
    for (const entry of entries) fingerprints.set(entry.file, await fingerprintOf(session, entry));
    lookout.follow(
      entries.flatMap(({ file, folderPack, carried }) => (carried ? [] : [file, folderPack?.folder ?? file])),
    );
    lookout.follow(await pluginPlaces(session));

    const stale = entries.filter(({ file }) => known?.get(file)?.fingerprint !== fingerprints.get(file));
    const gone = [...(known?.keys() ?? [])].filter((file) => !fingerprints.has(file));
    if (known && stale.length + gone.length === 0) return;
    known ??= new Map();
    for (const file of gone) {
      known.delete(file);
      out.line(out.paint('dim', `- ${shortName(file)}  gone`));
    }
    const fresh = await checkEntries(terminal, session, stale, options);
    for (const report of fresh)
      known.set(report.file, { fingerprint: fingerprints.get(report.file)!, report });
    const reports = entries.map(({ file }) => known!.get(file)!.report);
    if (options.junit) writeJunit(options.junit, reports);
    if (found === 0) err.line(NOTHING_FOUND);
    if (reports.length > 0) printSummary(out, reports, fresh.at(-1) ?? null);
    sayWatching();
  }

  // A worker process ends by itself when its parent has gone.
  function stop(): void {
    err.status?.('');
    process.exit(EXIT.done);
  }
  process.once('SIGINT', stop);
  lookout.follow([...paths, ...(options.plugin ?? [])].filter((path) => existsSync(path)));
  for (let isFirst = true; ; isFirst = false) {
    lookout.mark();
    try {
      await usingPlugins(terminal, options, pass, declined);
    } catch (failure) {
      if (isFirst || !(failure instanceof PathError)) {
        process.off('SIGINT', stop);
        lookout.close();
        throw failure;
      }
      // A file may be gone only for a moment, as when a branch is switched. All is told afresh when it is back.
      err.line(`error: ${printable(failure.message)}`);
      sayWatching();
      known = undefined;
    }
    await lookout.changed();
  }
}
