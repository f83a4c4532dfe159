// What `export --to site` needs of Node, beyond what the single file does.
import { InvalidArgumentError } from 'commander';
import type { Problem } from '../../engine/document/problem';
import type { ExportedFile } from '../../engine/registry/exporter';
import { withCanvasGlobals } from '../../hosts/node/canvas-globals';
import type { Entry } from '../../hosts/node/gather';
import type { Kit } from '../../hosts/node/kit';
import { nodePaintHost } from '../../hosts/node/paint-host';
import { runOnEntry } from '../../hosts/node/plugins/run-on-entry';
import type { PluginSession } from '../../hosts/node/plugins/session';
import { openingOf, type Opening } from '../../publish/opening';
import {
  PublishError,
  type Publication,
  type PublishedItem,
  type PublishHost,
} from '../../publish/publication';
import type { SiteHost } from '../../publish/site';
import { readBase } from '../../publish/site/base';
import { isPlayable } from './contents';

export const NO_BASE_NOTE =
  'With no --base, the site has no sitemap.xml, and its canonical, hreflang and share-image addresses are relative, ' +
  'which search engines and chat programs may ignore. Once you know its address, export again with --base URL.';

export function parseBase(text: string): string {
  try {
    return readBase(text);
  } catch (failure) {
    throw new InvalidArgumentError((failure as PublishError).message);
  }
}

export const openingJob = {
  name: 'opening',
  async run(
    kit: Kit,
    _: Entry,
    document: PublishedItem['document'],
  ): Promise<{ opening?: Opening; problems: Problem[] }> {
    // After a plugin's fault the job runs again without it, and the fault is what is told.
    return { opening: await openingOf(document, kit).catch(() => undefined), problems: [] };
  },
};

/** `entries` are those that the publication was made from. */
export async function siteOf(
  session: PluginSession,
  entries: readonly Entry[],
  publication: Publication,
  host: PublishHost,
  base: string | undefined,
): Promise<ExportedFile[]> {
  const playable = entries.filter(isPlayable);
  const openWithPlugins: SiteHost['openWithPlugins'] = async (document) => {
    const entry = playable[publication.items.findIndex((item) => item.document === document)];
    const { opening, problems } = await runOnEntry(session, openingJob, entry, document);
    if (opening) return opening;
    throw new PublishError(`${entry.file} cannot be drawn. ${problems[0]?.message ?? ''}`);
  };
  // Imported here, so that no other command waits for the HTML parser.
  const { buildSite } = await import('../../publish/site');
  return withCanvasGlobals(() =>
    buildSite(publication, { ...host, loadFont: nodePaintHost.loadFont, openWithPlugins }, { base }),
  );
}
