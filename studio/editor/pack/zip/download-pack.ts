import { packSchema } from '../../../engine/registry/pack-schema';
import { messageOf } from '../../../engine/wording';
import { downloadBlob, safeFileName } from '../../../hosts/browser/files';
import { KINDS } from '../../kinds';
import { notify } from '../../notices/notices';
import { usePlugins } from '../../plugins/plugin-store';
import { useStudio } from '../../store';
import { KIND_NAMES } from '../../store/kind';
import { packFiles, usePack, type PackFile } from '../../workspace/pack';
import { strings } from '../strings';
import { standingAlone } from './standing-alone';
import { kindOfFile, writeZip, type Schemas } from './write-zip';

/** The studio's own, which know the pack's plugins. The work still leaves if an engine will not start. */
async function schemasFor(files: readonly PackFile[]): Promise<Schemas> {
  const held = new Set(files.map(kindOfFile));
  const schemas: Schemas = { pack: packSchema };
  await Promise.allSettled(
    KIND_NAMES.filter((kind) => held.has(kind)).map(async (kind) => {
      await KINDS[kind].start();
      schemas[kind] = await KINDS[kind].schema(useStudio.getState());
    }),
  );
  return schemas;
}

export async function downloadPack(): Promise<void> {
  try {
    const files = standingAlone(packFiles(), usePlugins.getState().plugins);
    const name = safeFileName(
      /[\p{L}\p{N}]/u.test(usePack.getState().name) ? usePack.getState().name : 'pack',
      'zip',
    );
    const zip = writeZip(name.slice(0, -'.zip'.length), files, await schemasFor(files));
    downloadBlob(name, new Blob([zip as Uint8Array<ArrayBuffer>], { type: 'application/zip' }));
  } catch (failure) {
    notify({ message: strings.zip.notMade, detail: messageOf(failure), isError: true });
  }
}
