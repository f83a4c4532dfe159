// From the path that a user names to what is published, by way of every document's verdict.
import { availableParallelism } from 'node:os';
import type { BoardDocument } from '../../engine/board/document';
import { withPackPhysics } from '../../engine/document/read-pack';
import type { LevelDocument, Witness } from '../../engine/level/document';
import { isAddress } from '../../engine/plugin/address';
import type { PluginAddress, PluginModule } from '../../engine/plugin/module';
import { pluginsUsedBy } from '../../engine/plugin/uses';
import type { Report } from '../../hosts/node/check';
import { createChecker } from '../../hosts/node/checker';
import { decodeLink } from '../../engine/document/link';
import type { Entry } from '../../hosts/node/gather';
import { listedPlugins } from '../../hosts/node/plugins/listed';
import { runOnEntry } from '../../hosts/node/plugins/run-on-entry';
import type { PluginSession } from '../../hosts/node/plugins/session';
import { checkAll } from '../../hosts/node/pool/check-all';
import { WitnessCache } from '../../hosts/node/witness-cache';
import { assemble } from '../../publish/assemble';
import { withLooks, type Look, type Wearer } from '../../publish/looks';
import { PublishError, type Publication, type PublishHost } from '../../publish/publication';
import { startProgress } from '../check-progress';
import type { Channel } from '../terminal';
import { isPlayable, libraryOf, packOf, recipesBeyond, sourcesOf, type Contents } from './contents';
import { lookJob } from './look-job';

/** A report for each entry, in order. */
export interface Judged extends Contents {
  reports: Report[];
}

export const isAccepted = ({ verdict }: Report): boolean => verdict === 'accepted';

/** As `check` does, with the audits that publishing requires, and with the themes and skins from elsewhere. */
export async function judgeContents(
  session: PluginSession,
  contents: Contents,
  err: Channel,
): Promise<Judged> {
  const cache = WitnessCache.open();
  const check = createChecker(session, {}, { cache, publishing: true });
  async function judge(entries: Entry[]): Promise<Report[]> {
    const { show, hide } = startProgress(err, entries.length);
    const options = { jobs: availableParallelism(), onProgress: show, onReport() {} };
    return checkAll(session, entries, check, options).finally(hide);
  }
  const reports = await judge(contents.entries).finally(() => cache?.tidy());
  const beyond = reports.every(isAccepted) ? recipesBeyond(session.kit, contents.entries) : [];
  const entries = [...contents.entries, ...beyond];
  return { ...contents, entries, reports: [...reports, ...(await judge(beyond))] };
}

async function pluginsFor(
  session: PluginSession,
  wearers: readonly (Wearer & { entry: Entry })[],
): Promise<{ plugins: Map<string, PluginModule>; addresses: PluginAddress[] }> {
  const plugins = new Map<string, PluginModule>();
  const addresses = new Map<string, PluginAddress>();
  for (const { entry, document, library } of wearers) {
    const used = pluginsUsedBy([document, library]);
    if (used.length === 0) continue;
    const candidates = await session.candidatesIn(entry.folderPack);
    for (const { info, bundle } of candidates) {
      if (!info || !used.includes(info.name)) continue;
      if ((plugins.get(info.name) ?? bundle!.module).code !== bundle!.module.code)
        throw new PublishError(
          `Two packs here have different plugins named "${info.name}". Export one at a time.`,
        );
      plugins.set(info.name, bundle!.module);
    }
    const link = entry.carried && decodeLink(entry.file);
    const published: unknown[] = [
      ...((link && 'addresses' in link && link.addresses) || []),
      ...listedPlugins(entry.folderPack),
      ...candidates.map(({ listed, name }) => ({ ...listed, name })),
    ];
    for (const address of published.filter(isAddress)) addresses.set(address.name, address);
  }
  return { plugins, addresses: [...addresses.values()] };
}

/** For contents that are all accepted. */
export async function publicationOf(
  session: PluginSession,
  judged: Judged,
  host: PublishHost,
): Promise<Publication> {
  const wearers = judged.entries.flatMap((entry, at) => {
    if (!isPlayable(entry)) return [];
    const written = entry.source.value as LevelDocument | BoardDocument;
    const library = libraryOf(session.kit, entry);
    if (written.kind === 'board') return { entry, library, document: written };
    const witness = judged.reports[at].witness as Witness;
    return { entry, library, document: withPackPhysics(written, entry.folderPack?.pack), witness };
  });
  async function paint({ entry, document, library }: Wearer & { entry: Entry }): Promise<Look> {
    const { problems, fault, ...look } = await runOnEntry(session, lookJob, entry, { document, library });
    if (fault)
      throw new PublishError(`The theme of ${document.id} cannot be painted. ${problems[0].message}`);
    return look;
  }
  const items = (await withLooks(wearers, paint, host)).map(({ entry, ...item }) => item);
  return assemble({
    ...(await pluginsFor(session, wearers)),
    pack: packOf(judged),
    items,
    sources: sourcesOf(judged),
    studioUrl: judged.entries[0].folderPack?.pack?.playerUrl,
  });
}
