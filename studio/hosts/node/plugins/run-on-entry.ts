// Runs a job on a document where it belongs: here if it uses no plugin, or else in the worker with just those.
import { inTextOrder, type Problem } from '../../../engine/document/problem';
import type { Finding } from '../../../engine/finding';
import { faultFinding } from '../../../engine/plugin/blame';
import { faultIn, type PluginFault } from '../../../engine/plugin/fault';
import { valueAt } from '../../../engine/document/pointer';
import type { Entry } from '../gather';
import { dataOf, entryOf, type EntryData } from '../jobs/entry-data';
import type { JobRunner } from '../jobs/runner';
import type { Job } from '../jobs/serve';
import type { Kit } from '../kit';
import { explainMissing, type Candidate } from './candidate';
import { pluginsNeededBy } from './needs';
import { supplyOf, type PluginSession, type Supply } from './session';

interface Outcome {
  problems: Problem[];
}

export interface EntryJob<Args extends unknown[], Result extends Outcome> {
  /** Its key in the worker's table. */
  name: string;
  /** With no plugin in the kit, it must still give a result, whose problems say that they are missing. */
  run(kit: Kit, entry: Entry, ...args: Args): Result | Promise<Result>;
  /** Plugins that it needs beside the document's own. */
  alsoNeeds?(...args: Args): string[];
}

/** Its row in the worker's table. */
export const servedAs = <Args extends unknown[]>({ name, run }: EntryJob<Args, Outcome>): [string, Job] => [
  name,
  ((kit: Kit, data: EntryData, ...args: Args) => run(kit, entryOf(data), ...args)) as unknown as Job,
];

/** A `plugin/missing` problem quotes the plugin's name, or that of its part, before anything else. */
const missingIn = ({ code, cause }: Finding): string | undefined =>
  code === 'plugin/missing' ? /"([a-z][a-z0-9-]*)/.exec(cause)?.[1] : undefined;

function explained(problems: Problem[], candidates: readonly Candidate[]): Problem[] {
  const told = new Set<string>();
  return problems.flatMap((problem) => {
    const name = missingIn(problem);
    if (name === undefined) return problem;
    return explainMissing(problem, name, candidates).flatMap(({ code, cause, fix }) => {
      // A fault is the plugin's, however many times the document names it.
      if (code !== 'plugin/missing' && told.has(cause)) return [];
      told.add(cause);
      return { ...problem, code, cause, fix, message: `${cause} ${fix}` };
    });
  });
}

/** A theme that names no plugin itself has it from its parent or its skin. */
function blame({ source }: Entry, fault: PluginFault): Problem[] {
  const finding = faultFinding(fault, source.value);
  const heirs = ['/extends', '/skin'].filter((pointer) => valueAt(source.value, pointer) !== undefined);
  return source.place([{ ...finding, pointer: finding.pointer || (heirs[0] ?? '') }]);
}

/** The plugins that a document gets, and all that it could have had. It may ask the user. */
export async function provisionsFor(
  session: PluginSession,
  entry: Entry,
  alsoNeeded: readonly string[] = [],
): Promise<{ candidates: Candidate[]; supply: Supply }> {
  const own = (): string[] =>
    pluginsNeededBy(entry.source.value, () => session.kit.surroundingsOf(entry).own);
  const names = session.hasAnyFor(entry.folderPack) ? [...new Set([...own(), ...alsoNeeded])] : [];
  const candidates = names.length > 0 ? await session.candidatesIn(entry.folderPack) : [];
  return { candidates, supply: supplyOf(names, candidates) };
}

/** Where jobs run. A document that uses no plugin never shares a process with one. */
export interface Venue {
  /** For those that use plugins. */
  runner: JobRunner;
  /** For the others, if they are not to run in this process. Undefined when it could not. */
  runPlain?(name: string, args: readonly unknown[]): Promise<unknown>;
}

export const runOnEntry = <Args extends unknown[], Result extends Outcome>(
  session: PluginSession,
  job: EntryJob<Args, Result>,
  entry: Entry,
  ...args: Args
): Promise<Result & { fault?: PluginFault }> => runAt(session, session, job, entry, ...args);

/** When a plugin is stopped, the result is what the job gives without plugins, with the fault among its problems. */
export async function runAt<Args extends unknown[], Result extends Outcome>(
  venue: Venue,
  session: PluginSession,
  job: EntryJob<Args, Result>,
  entry: Entry,
  ...args: Args
): Promise<Result & { fault?: PluginFault }> {
  const { kit } = session;
  const { candidates, supply } = await provisionsFor(session, entry, job.alsoNeeds?.(...args));
  const sent = [dataOf(entry), ...args];
  try {
    const result =
      supply.bundles.length > 0
        ? await venue.runner.run<Result>({ name: job.name, args: sent, ...supply })
        : (((await venue.runPlain?.(job.name, sent)) as Result | undefined) ??
          (await job.run(kit, entry, ...args)));
    return { ...result, problems: explained(result.problems, candidates) };
  } catch (failure) {
    const fault = faultIn(failure);
    if (!fault) throw failure;
    const result = await job.run(kit, entry, ...args);
    const others = result.problems.filter((problem) => !supply.suspects.includes(missingIn(problem) ?? ''));
    const problems = inTextOrder([...explained(others, candidates), ...blame(entry, fault)]);
    return { ...result, problems, fault };
  }
}
