import { strToU8, zipSync } from 'fflate';
import { neededBy } from '../../engine/document/needs';
import type { Size } from '../../engine/maths/geometry';
import type { ExportableDocument } from '../../engine/plugin/protocol';
import type { ExportedFile, ExporterInfo } from '../../engine/registry/exporter';
import type { RecipeDocument } from '../../engine/theme/protocol';
import { runExport } from '../../hosts/browser/export-runtime';
import { downloadBlob, safeFileName } from '../../hosts/browser/files';
import { openDocumentOf, useStudio } from '../store';
import { splitLibrary } from '../store/library';

export interface ExportRequest {
  exporter: Pick<ExporterInfo, 'key' | 'usesTheme'>;
  document: ExportableDocument;
  window?: Size;
  options?: Record<string, unknown>;
}

/** Only the author's themes that it needs, so that no other theme's plugin runs. */
function libraryOf(document: ExportableDocument): RecipeDocument[] {
  const state = useStudio.getState();
  const { own, builtIns } = splitLibrary(state);
  return [...(openDocumentOf(state).builtIn ? [] : neededBy(document, own, builtIns)), ...builtIns];
}

export function runExporter(
  { exporter, document, window, options }: ExportRequest,
  signal: AbortSignal,
): Promise<ExportedFile[]> {
  const library = exporter.usesTheme ? libraryOf(document) : [];
  return runExport(
    [exporter.key, document, window, { options, library }],
    useStudio.getState().plugins,
    signal,
  );
}

export const bytesOf = ({ contents }: ExportedFile): Uint8Array =>
  typeof contents === 'string' ? strToU8(contents) : contents;

/** Several files go in a zip, since browsers block a burst of downloads and flatten its folders. */
function asOneFile(files: readonly ExportedFile[], stem: string): { name: string; bytes: Uint8Array } {
  if (files.length === 1) return { name: files[0].name.split('/').at(-1)!, bytes: bytesOf(files[0]) };
  // Packing a large image again would freeze the page, and save nothing.
  const entries = files.map((file) => [
    file.name,
    [bytesOf(file), { level: file.name.endsWith('.png') ? 0 : 6 }],
  ]);
  return { name: safeFileName(stem, 'zip'), bytes: zipSync(Object.fromEntries(entries)) };
}

/** The sandbox refuses any file name that is not plain, so none can leave the zip's folder. Gives the name saved. */
export function downloadExport(
  { exporter, document }: ExportRequest,
  files: readonly ExportedFile[],
): string {
  const { name, bytes } = asOneFile(files, `${document.id} ${exporter.key.split('/').at(-1)}`);
  downloadBlob(name, new Blob([bytes as BlobPart], { type: 'application/octet-stream' }));
  return name;
}
