// The audits that a pack requires, and what is wrong with their names.
import { quote } from '../../engine/document/problem';
import { requiredAudits } from '../../engine/document/required-audits';
import { suggest } from '../../engine/document/suggest';
import { error, type Finding } from '../../engine/finding';
import type { PackDocument } from '../../engine/registry/pack-schema';
import { isOwnPack, kindOfEntry, type Entry } from './gather';
import type { Kit } from './kit';
import { packFileOf } from './plugins/candidate';
import { pluginsOf } from './plugins/needs';
import type { PluginSession } from './plugins/session';

export const requirePointer = (pack: PackDocument | undefined, key: string): string =>
  `/require/${pack?.require?.indexOf(key)}`;

export const missingAudits = (
  kit: Kit,
  keys: readonly string[],
  pointerOf: (key: string) => string,
): Finding[] =>
  keys
    .filter((key) => !kit.mechanics.audits.has(key))
    .map((key) =>
      error(
        'plugin/missing',
        pointerOf(key),
        `The audit ${quote(key)}, which the pack requires, is from a plugin that is not loaded.`,
        'Pass its plugin with --plugin, or list it under "plugins" in pack.json.',
      ),
    );

export interface Requirements {
  /** Those that exist, or whose plugin is not there to say. */
  audits: string[];
  /** One for each of the others. A level gets them too, so that a slip never lets it pass unaudited. */
  unknown: Finding[];
}

const PLUGIN_KEY = /^[a-z][a-z0-9-]*\/[a-z][a-z0-9-]*$/;

export async function requirementsOf(
  session: PluginSession,
  entry: Entry,
  publishing = false,
): Promise<Requirements> {
  const { folderPack } = entry;
  const isPack = isOwnPack(entry);
  const keys =
    isPack || kindOfEntry(entry) === 'level' ? requiredAudits(folderPack?.pack, { publishing }) : [];
  const builtIn = session.kit.mechanics.audits;
  if (keys.every((key) => builtIn.has(key))) return { audits: keys, unknown: [] };

  const loaded = (await session.candidatesIn(folderPack)).flatMap(({ info }) => info ?? []);
  const known = [...builtIn.keys(), ...loaded.flatMap(({ audits }) => audits.map(({ key }) => key))];
  const mayExist = (key: string): boolean =>
    known.includes(key) || (PLUGIN_KEY.test(key) && !loaded.some(({ name }) => name === pluginsOf([key])[0]));
  function refuse(key: string): Finding {
    const nearest = known.find((each) => each.endsWith(`/${key}`)) ?? suggest(key, known)?.word;
    const where = isPack ? '' : `, which ${packFileOf(folderPack!)} requires`;
    return error(
      'pack/unknown-audit',
      isPack ? requirePointer(folderPack?.pack, key) : '',
      `There is no audit named ${quote(key)}${where}${nearest ? `: did you mean ${nearest}?` : '.'}`,
      nearest ? `Change it to "${nearest}".` : `Choose from: ${known.join(', ')}.`,
    );
  }
  return { audits: keys.filter(mayExist), unknown: keys.filter((key) => !mayExist(key)).map(refuse) };
}
