// The verdict on each document of a run, with the plugins that it needs.
import { dirname, resolve } from 'node:path';
import { isRecipeKind } from '../../engine/document/header';
import { inTextOrder, verdictWithout, type Problem } from '../../engine/document/problem';
import { hasError } from '../../engine/finding';
import { pluginsUsedBy } from '../../engine/plugin/uses';
import { checkJob, type CheckOptions, type CheckResult } from './check';
import { PACK_FILE } from './foreign';
import type { Entry } from './gather';
import { obstacleOf } from './plugins/candidate';
import { runOnEntry } from './plugins/run-on-entry';
import type { PluginSession } from './plugins/session';

/** What keeps each plugin that a pack lists from running. */
async function listingProblems(
  session: PluginSession,
  { file, source, folderPack }: Entry,
): Promise<Problem[]> {
  if (!folderPack || resolve(dirname(file), PACK_FILE) !== resolve(file)) return [];
  const candidates = await session.candidatesIn(folderPack);
  return source.place(
    candidates.flatMap((each) => (each.listed && obstacleOf(each, each.listed.pointer)) ?? []),
  );
}

export function createChecker(
  session: PluginSession,
  { strict, budget, window }: CheckOptions,
): (entry: Entry) => Promise<CheckResult> {
  // A theme or a skin that has stopped a plugin would stop it again for each of its neighbours.
  let hasRecipeFailed = false;

  async function judge(entry: Entry): Promise<CheckResult> {
    const isAlone = hasRecipeFailed;
    const { fault, ...result } = await runOnEntry(session, checkJob, entry, {
      strict,
      budget,
      window,
      isAlone,
    });
    if (!fault || isAlone || !isRecipeKind(result.kind)) return result;
    hasRecipeFailed = true;
    // It may have been a neighbour that stopped the plugin.
    const { own, neighbours } = session.kit.surroundingsOf(entry);
    const others = entry.carried ? own : neighbours.map(({ document }) => document);
    return pluginsUsedBy(others).length > 0 ? judge(entry) : result;
  }

  return async (entry) => {
    const result = await judge(entry);
    const listing = result.kind === 'pack' ? await listingProblems(session, entry) : [];
    const problems = listing.length > 0 ? inTextOrder([...result.problems, ...listing]) : result.problems;
    const lacksPlugin = hasError(problems.filter(({ code }) => code.startsWith('plugin/')));
    return lacksPlugin ? { ...result, verdict: verdictWithout(problems), problems, witness: null } : result;
  };
}
