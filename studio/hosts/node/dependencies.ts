// What a document's verdict depends on, for a check that runs again when any of it changes.
import { createHash } from 'node:crypto';
import { dirname } from 'node:path';
import { isRecipeKind } from '../../engine/document/header';
import { valueAt } from '../../engine/document/pointer';
import { preparePlugins } from './checker';
import { isOwnPack, kindOfEntry, type Entry } from './gather';
import { listedFiles } from './packs';
import type { PluginSession } from './plugins/session';
import { requirementsOf } from './required';

function themesOf({ kit }: PluginSession, entry: Entry): unknown {
  if (isRecipeKind(kindOfEntry(entry))) return kit.surroundingsOf(entry).neighbours;
  const named = ['/theme', '/skin'].flatMap((pointer) => valueAt(entry.source.value, pointer) ?? []);
  if (named.length === 0) return undefined;
  // The others' ids are offered in place of one that is misspelt.
  return kit.surroundingsOf(entry).own.map((each) => (named.includes(each.id) ? each : [each.kind, each.id]));
}

async function pluginStateOf(session: PluginSession, entry: Entry): Promise<unknown> {
  const { candidates, supply } = await preparePlugins(session, entry);
  const all = isOwnPack(entry) ? await session.candidatesIn(entry.folderPack) : candidates;
  const broken = all.filter(({ info }) => !info);
  return [
    supply.bundles.map(({ hash }) => hash),
    broken.map(({ fault, unreadable, isUntrusted }) => [fault, unreadable, isUntrusted]),
  ];
}

/** Stays the same while its report would. */
export async function fingerprintOf(session: PluginSession, entry: Entry): Promise<string> {
  const { file, source, warnings, findings, folderPack } = entry;
  const pack = folderPack?.pack;
  const inputs = [
    [source.text, source.problems, warnings, findings],
    [folderPack?.folder, pack && [pack.physics, pack.plugins]],
    pack && isOwnPack(entry) && listedFiles(dirname(file), pack).findings,
    await requirementsOf(session, entry),
    await pluginStateOf(session, entry),
    themesOf(session, entry),
  ];
  return createHash('sha256').update(JSON.stringify(inputs)).digest('hex');
}
