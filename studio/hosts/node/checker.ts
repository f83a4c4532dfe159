// The verdict on each document of a run, with the plugins and the audits that it needs.
import { isRecipeKind } from '../../engine/document/header';
import { valueAt } from '../../engine/document/pointer';
import { inTextOrder, verdictWithout, type Problem } from '../../engine/document/problem';
import { hasError } from '../../engine/finding';
import type { Witness } from '../../engine/level/document';
import { pluginsUsedBy } from '../../engine/plugin/uses';
import { checkJob, type CheckOptions, type Report } from './check';
import { isOwnPack, kindOfEntry, type Entry } from './gather';
import { obstacleOf } from './plugins/candidate';
import { pluginsOf } from './plugins/needs';
import { provisionsFor, runAt, type Venue } from './plugins/run-on-entry';
import type { PluginSession } from './plugins/session';
import { requirementsOf } from './required';
import type { WitnessCache } from './witness-cache';

/** What the command takes, and a script does not. */
interface Extras {
  fixes?: boolean;
  cache?: WitnessCache;
  /** Adds the audits that publishing requires. */
  publishing?: boolean;
}

/** Themes and skins must come one at a time, in order. Other documents may come at once. */
export type Checker = (entry: Entry, venue?: Venue) => Promise<Report>;

/** What keeps each plugin that a pack lists from running. */
async function listingProblems(session: PluginSession, entry: Entry): Promise<Problem[]> {
  if (!isOwnPack(entry)) return [];
  const candidates = await session.candidatesIn(entry.folderPack);
  return entry.source.place(
    candidates.flatMap((each) => (each.listed && obstacleOf(each, each.listed.pointer)) ?? []),
  );
}

/** Loads every plugin that checking it will need, so that the user is asked before any other output. */
export async function preparePlugins(session: PluginSession, entry: Entry): ReturnType<typeof provisionsFor> {
  if (isOwnPack(entry)) await session.candidatesIn(entry.folderPack);
  return provisionsFor(session, entry, pluginsOf((await requirementsOf(session, entry)).audits));
}

export function createChecker(
  session: PluginSession,
  { strict, budget, window }: CheckOptions,
  { fixes, cache, publishing }: Extras = {},
): Checker {
  // A theme or a skin that has stopped a plugin would stop it again for each of its neighbours.
  let hasRecipeFailed = false;

  async function judge(entry: Entry, venue: Venue, audits: string[], remembered?: Witness): Promise<Report> {
    const isAlone = hasRecipeFailed;
    const packAudits = entry.folderPack?.pack?.require ?? [];
    const run = { strict, budget, window, fixes, audits, packAudits, remembered, isAlone };
    const { fault, ...result } = await runAt(venue, session, checkJob, entry, run);
    // It may have been the cache that led the plugin astray.
    if (fault && remembered) return judge(entry, venue, audits);
    if (!fault || isAlone || !isRecipeKind(result.kind)) return result;
    hasRecipeFailed = true;
    // It may have been a neighbour that stopped the plugin.
    const { own, neighbours } = session.kit.surroundingsOf(entry);
    const others = entry.carried ? own : neighbours.map(({ document }) => document);
    return pluginsUsedBy(others).length > 0 ? judge(entry, venue, audits) : result;
  }

  /** A level that stores a witness is its own cache. */
  async function keyOf(entry: Entry): Promise<string | undefined> {
    const { source, folderPack } = entry;
    if (!cache || kindOfEntry(entry) !== 'level' || valueAt(source.value, '/witness')) return undefined;
    const plugins = (await provisionsFor(session, entry)).supply.bundles.map(({ hash }) => hash);
    return cache.keyOf([source.text, folderPack?.pack?.physics, plugins, budget, window]);
  }

  return async (entry, venue = session) => {
    const { audits, unknown } = await requirementsOf(session, entry, publishing);
    const key = await keyOf(entry);
    const noted = { ...entry, findings: [...entry.findings, ...unknown] };
    const result = await judge(noted, venue, audits, key ? cache?.read(key) : undefined);
    if (key && result.witness && !result.cached) cache?.write(key, result.witness as Witness);
    const listing = result.kind === 'pack' ? await listingProblems(session, entry) : [];
    const problems = listing.length > 0 ? inTextOrder([...result.problems, ...listing]) : result.problems;
    const lacksPlugin = hasError(problems.filter(({ code }) => code.startsWith('plugin/')));
    return lacksPlugin ? { ...result, verdict: verdictWithout(problems), problems, witness: null } : result;
  };
}
