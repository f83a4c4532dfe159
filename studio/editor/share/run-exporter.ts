import { strToU8, zipSync } from 'fflate';
import type { LoadedPlugin } from '../../engine/plugin/module';
import type { ExportableDocument } from '../../engine/plugin/protocol';
import { pluginsUsedBy } from '../../engine/plugin/uses';
import type { ExportedFile } from '../../engine/registry/exporter';
import { downloadBlob, safeFileName } from '../../hosts/browser/files';
import { startSandbox } from '../../hosts/browser/plugins/sandbox';

const bytesOf = ({ contents }: ExportedFile): Uint8Array =>
  typeof contents === 'string' ? strToU8(contents) : contents;

/** Several files go in a zip, since browsers block a burst of downloads and flatten its folders. */
function asOneFile(files: readonly ExportedFile[], stem: string): { name: string; bytes: Uint8Array } {
  if (files.length === 1) return { name: files[0].name.split('/').at(-1)!, bytes: bytesOf(files[0]) };
  const entries = Object.fromEntries(files.map((file) => [file.name, bytesOf(file)]));
  return { name: safeFileName(stem, 'zip'), bytes: zipSync(entries) };
}

/** The sandbox refuses any file name that is not plain, so none can leave the zip's folder. */
export async function downloadExport(
  key: string,
  document: ExportableDocument,
  plugins: readonly LoadedPlugin[],
): Promise<void> {
  const [owner, exporter] = key.split('/');
  const names = [owner, ...pluginsUsedBy(document)];
  const sandbox = startSandbox(
    plugins.filter(({ info }) => names.includes(info.name)).map(({ module }) => module),
  );
  try {
    const { name, bytes } = asOneFile(
      await sandbox.tools.export(key, document),
      `${document.id} ${exporter}`,
    );
    downloadBlob(name, new Blob([bytes as BlobPart], { type: 'application/octet-stream' }));
  } finally {
    sandbox.dispose();
  }
}
