import { counted } from '../../engine/wording';
import type { FolderTrouble } from '../../hosts/folder-protocol';
import { translated } from '../../views/language';

export const strings = translated('editor/folder', {
  unnamed: 'Folder',
  saveHelp: (state: 'saved' | 'saving' | 'failed', file = 'a new file') =>
    ({
      saved: `Saved as ${file}.`,
      saving: `Saving to ${file}.`,
      failed: 'Some changes are not on disk. Download them to keep a copy.',
    })[state],
  link: {
    down: {
      message: 'The server has stopped, so nothing is being saved.',
      detail: 'Run “playproof studio” again. Your changes are kept, and are saved when it is back.',
    },
    locked: {
      message: 'This tab has no key to the folder, so nothing is being saved.',
      detail: 'Open the address that “playproof studio” printed. Your changes are kept.',
    },
  },
  notSaved: 'Not saved.',
  keepsTrying: 'Your changes are kept, and saving is tried again.',
  notDeleted: (path: string) => `${path} was not deleted.`,
  deletedOnDisk: (path: string) => `${path} was deleted on disk.`,
  recovered: (paths: string[]) => `Changes that were not saved last time are back: ${paths.join(', ')}.`,
  bundled: (file: string) => `${file} cannot be changed here. Edit its files in your own editor.`,
  troubles: {
    skipped: (paths: string[]) =>
      paths.length === 1 ? 'A file is left out.' : `${paths.length} files are left out.`,
    pack: (paths: string[]) => `${paths.join(', ')} is not valid, so its last good settings stay in use.`,
    broken: (paths: string[]) => `${paths.join(', ')} does not build.`,
    stale: (paths: string[]) => `${paths.join(', ')} does not build, so its last good version stays in use.`,
    untrusted: (paths: string[]) => `Not run, since you have not trusted it: ${paths.join(', ')}.`,
    remote: (paths: string[]) => `Not run, since the folder has no copy of it: ${paths.join(', ')}.`,
  } satisfies Record<FolderTrouble['kind'], (paths: string[]) => string>,
  conflict: {
    changed: (path: string) => `${path} changed on disk while you had unsaved changes.`,
    deleted: (path: string) => `${path} was deleted on disk while you had unsaved changes.`,
    detail: 'Neither version is lost, and it is not saved until you choose.',
    compare: 'Compare…',
    title: (path: string) => `Two versions of ${path}`,
    ours: 'Yours',
    theirs: 'On disk',
    gone: 'The file was deleted.',
    same: (count: number) => counted(count, 'unchanged line'),
    keep: { ours: 'Keep mine', theirs: 'Use the disk’s', both: 'Keep both' },
    bothHelp: 'With both, yours becomes a new document.',
  },
});
