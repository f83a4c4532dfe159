// The two things that a publication becomes, as downloads.
import { strToU8, zip, type AsyncZippable } from 'fflate';
import type { ExportedFile } from '../../engine/registry/exporter';
import { safeFileName } from '../../hosts/browser/files';
import { startSandbox } from '../../hosts/browser/plugins/sandbox';
import { buildFile } from '../../publish/file';
import { PublishError, type Publication, type PublishHost } from '../../publish/publication';
import type { SiteHost } from '../../publish/site';
import type { TaskContext } from '../share/use-task';
import { strings } from './strings';

const hostFor = ({ signal, onProgress }: TaskContext): PublishHost => ({
  signal,
  onProgress,
  // The service worker holds every file of the built studio, so this works offline.
  async asset(path) {
    const response = await fetch(new URL(path, document.baseURI), { signal }).catch(() => undefined);
    if (!response?.ok) throw new PublishError(strings.notFetched(path));
    return new Uint8Array(await response.arrayBuffer());
  },
});

/** With no folder around the files, as static hosts want an upload. */
function zipOf(files: readonly ExportedFile[], signal: AbortSignal): Promise<Uint8Array> {
  const entries: AsyncZippable = {};
  for (const { name, contents } of files) {
    const bytes = typeof contents === 'string' ? strToU8(contents) : contents;
    entries[name] = [bytes, { level: /\.(png|jpe?g|woff2)$/.test(name) ? 0 : 6 }];
  }
  signal.throwIfAborted();
  return new Promise((resolve, reject) =>
    signal.addEventListener(
      'abort',
      zip(entries, (failure, bytes) => (failure ? reject(failure) : resolve(bytes))),
    ),
  );
}

export async function makePage(publication: Publication, context: TaskContext): Promise<File> {
  const [{ name, contents }] = await buildFile(publication, hostFor(context));
  return new File([contents as BlobPart], name, { type: 'text/html;charset=utf-8' });
}

export async function makeSite(
  publication: Publication,
  base: string | undefined,
  context: TaskContext,
): Promise<File> {
  const { buildSite } = await import('../../publish/site');
  const sandbox = startSandbox(publication.modules);
  const host: SiteHost = {
    ...hostFor(context),
    loadFont: async () => (await import('../../hosts/browser/paint-extras')).paintExtras.loadFont(),
    openWithPlugins: (each) => (each.kind === 'board' ? sandbox.board.open(each) : sandbox.level.open(each)),
  };
  const files = await buildSite(publication, host, { base }).finally(sandbox.dispose);
  const bytes = await zipOf(files, context.signal);
  const name = safeFileName(`${publication.pack!.id} site`, 'zip');
  return new File([bytes as BlobPart], name, { type: 'application/zip' });
}
