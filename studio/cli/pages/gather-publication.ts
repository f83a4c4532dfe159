// From the path that a user names to what is published, by way of every document's verdict.
import { availableParallelism } from 'node:os';
import type { BoardDocument } from '../../engine/board/document';
import { withPackPhysics } from '../../engine/document/read-pack';
import type { LevelDocument, Witness } from '../../engine/level/document';
import type { Report } from '../../hosts/node/check';
import { createChecker } from '../../hosts/node/checker';
import type { Entry } from '../../hosts/node/gather';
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
import { pluginsNamedIn } from './plugins';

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
  const { scripts, ...plugins } = await pluginsNamedIn(session, judged);
  return assemble({
    ...plugins,
    pack: packOf(judged),
    items,
    sources: [...sourcesOf(judged), ...scripts],
    studioUrl: judged.entries[0].folderPack?.pack?.playerUrl,
  });
}
