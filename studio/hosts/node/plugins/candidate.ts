// A plugin that the user or a pack has named, and why it cannot be used, if it cannot.
import { join } from 'node:path';
import { quote } from '../../../engine/document/problem';
import { error, type Finding } from '../../../engine/finding';
import { faultFinding } from '../../../engine/plugin/blame';
import { nameTaken } from '../../../engine/plugin/check-info';
import type { PluginFault } from '../../../engine/plugin/fault';
import type { PluginInfo } from '../../../engine/plugin/module';
import { PACK_FILE } from '../foreign';
import type { FolderPack } from '../packs';
import { shownPath, type PluginBundle } from './bundle';
import type { ListedPlugin } from './listed';

export interface Candidate {
  /** Known once it has loaded, or from its fault or its pack. */
  name?: string;
  bundle?: PluginBundle;
  /** Set when it has loaded, and can be used. */
  info?: PluginInfo;
  fault?: PluginFault;
  /** The rest are for one that a pack lists. */
  listed?: ListedPlugin;
  unreadable?: string;
  isUntrusted?: boolean;
}

export const packFileOf = ({ folder }: FolderPack): string => shownPath(join(folder, PACK_FILE));

/** Neither of two plugins with one name is used, as a document cannot say which it means. */
export function withoutClashes(candidates: readonly Candidate[]): Candidate[] {
  return candidates.map((candidate) => {
    const { name, bundle, info } = candidate;
    const rivals = candidates.filter((other) => other.info && other.name === name);
    const [first] = rivals;
    const second = rivals.find((other) => other.bundle!.hash !== first.bundle!.hash);
    if (!info || !second) return candidate;
    const later = bundle!.hash === first.bundle!.hash ? second : candidate;
    const fault = nameTaken(info.name, later.bundle!.module.file, first.bundle!.module.file);
    return { ...candidate, info: undefined, fault };
  });
}

const HOW_TO_TRUST = 'Read its code. Then pass --trust, or run this on a terminal and agree when asked.';

/** What keeps it from running, told at `pointer`. */
export function obstacleOf(candidate: Candidate, pointer: string): Finding | undefined {
  const { fault, unreadable, isUntrusted, bundle } = candidate;
  if (fault) return { ...faultFinding(fault), pointer };
  if (unreadable)
    return error('plugin/missing', pointer, unreadable, `Correct its path in ${PACK_FILE}, or install it.`);
  if (!isUntrusted) return undefined;
  const cause = `The pack lists the plugin ${bundle!.module.file}, which was not run: you have not agreed to it.`;
  return error('plugin/missing', pointer, cause, HOW_TO_TRUST);
}

/** Says why a plugin that a document names is `missing`, as far as the candidates tell. */
export function explainMissing(missing: Finding, name: string, candidates: readonly Candidate[]): Finding[] {
  const { pointer, cause } = missing;
  const named = candidates.filter((candidate) => candidate.name === name);
  if (named.some(({ info }) => info)) return [missing];
  const certain = named.map((candidate) => obstacleOf(candidate, pointer)).find(Boolean);
  if (certain?.code === 'plugin/missing') return [{ ...certain, cause: `${cause} ${certain.cause}` }];
  if (certain) return [certain];
  const url = named.find(({ listed }) => listed?.url)?.listed?.url;
  const download = `Playproof fetches nothing: download ${url}, read it, and pass it with --plugin.`;
  if (url) return [{ ...missing, fix: download }];

  // Any plugin that has not got as far as to give its name may be the one.
  const nameless = candidates.filter((candidate) => candidate.name === undefined);
  const suspects = nameless.flatMap((candidate) => obstacleOf(candidate, pointer) ?? []);
  const faults = suspects.filter(({ code }) => code !== 'plugin/missing');
  const absences = suspects.filter(({ code }) => code === 'plugin/missing');
  const untrusted = nameless.flatMap(({ isUntrusted, bundle }) => (isUntrusted ? bundle!.module.file : []));
  if (untrusted.length > 1) {
    const why = `The pack lists plugins that were not run, as you have not agreed to them: ${untrusted.join(', ')}.`;
    return [{ ...missing, cause: `${cause} ${why}`, fix: HOW_TO_TRUST.replace('its', 'their') }, ...faults];
  }
  if (absences.length > 0) return [{ ...absences[0], cause: `${cause} ${absences[0].cause}` }, ...faults];
  if (faults.length > 0) return faults;

  const fix = `Pass the plugin ${quote(name)} with --plugin, or list it under "plugins" in ${PACK_FILE}.`;
  return [{ ...missing, fix }];
}
