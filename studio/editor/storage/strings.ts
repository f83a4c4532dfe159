import { translated } from '../../views/language';

const counted = (count: number, one: string, many: string): string => `${count} ${count === 1 ? one : many}`;

export const strings = translated('editor/storage', {
  firstPack: 'My pack',
  commands: {
    packs: 'Switch pack…',
    newPack: 'New pack…',
    history: 'Version history…',
    recover: 'Recover a deleted document…',
  },
  switcher: (name: string) => `Pack: ${name}`,
  switcherHelp: 'Open, make, rename or delete a pack',
  packForked: 'Another tab changed the same pack setting. Yours stays, and theirs is in the version history.',
  pluginForked: (file: string) =>
    `“${file}” was changed in another tab too. Both are kept: theirs is now a copy, switched off.`,
  troubles: {
    full: {
      message: 'Your latest changes are not saved: this browser’s storage is full.',
      detail: 'Download them, or make room by deleting a pack. The last saved copy is safe.',
    },
    blocked: {
      message: 'Your work is not saved: this browser does not let the studio store it.',
      detail: 'Download it before you leave, or allow this site to store data.',
    },
    deleted: {
      message: 'Your work is not saved: this pack was deleted in another tab, or cleared by the browser.',
      detail: 'This tab still has all of it.',
    },
  },
  download: 'Download',
  keepPack: 'Keep the pack',
  managePacks: 'Packs…',
  packs: {
    title: 'Packs',
    list: 'Packs in this browser',
    isOpen: 'Open now',
    rename: (name: string) => `Rename “${name}”`,
    delete: (name: string) => `Delete “${name}”`,
    documents: (count: number) => counted(count, 'document', 'documents'),
    folder: 'Folder on disk',
    servedFolder: 'The served folder',
    name: 'Pack name',
    newName: 'Name of a new pack',
    create: 'New pack',
    untitled: 'Untitled pack',
    save: 'Rename',
    cancel: 'Cancel',
    confirm: (name: string) =>
      `Delete “${name}”, with its documents, plugins and version history? This cannot be undone.`,
    confirmed: 'Delete pack',
    lasting: 'Packs are kept in this browser, until you clear its data for this site.',
    fleeting: 'The browser may clear packs when its disk runs low. Download those that you want to keep.',
    failed: 'This browser would not store the pack: its storage is full or blocked.',
    unreadable: 'This browser does not let the studio read its packs.',
    invalid: (line: number, message: string) => `Its pack.json is not valid. Line ${line}: ${message}`,
    wouldLose: 'The open pack has changes that are not saved. Download them first.',
  },
  history: {
    title: 'Version history',
    subject: 'Show',
    subjects: { document: 'This document', deleted: 'Deleted', pack: 'Pack settings' },
    versions: (name: string) => `Versions of ${name}`,
    deletedDocuments: 'Deleted documents',
    deletedAt: (time: string) => `Deleted ${time}`,
    then: 'This version',
    now: 'Now',
    first: 'The earliest kept',
    isSame: 'This version is the same as what you have now.',
    layoutOnly: 'Layout or comments',
    broken: 'Half-typed JSON',
    changed: (parts: string[]) => `Changed: ${parts.join(', ')}`,
    added: (part: string, count: number) => `${part} (${count} added)`,
    removed: (part: string, count: number) => `${part} (${count} removed)`,
    restore: 'Restore',
    recover: 'Recover',
    forget: 'Delete for good',
    forgetSure: 'Really delete for good',
    undo: 'Undo',
    restoreHelp: 'Restoring is an edit like any other, so you can undo it.',
    recoverHelp: 'It comes back with its versions.',
    restored: (time: string) => `Restored the version of ${time}.`,
    recovered: (name: string) => `Recovered “${name}”.`,
    empty: {
      document: {
        title: 'No earlier versions yet',
        help: 'Versions are kept here as you edit this document.',
      },
      deleted: {
        title: 'Nothing has been deleted',
        help: 'A document that you delete can be recovered here.',
      },
      pack: {
        title: 'No earlier settings yet',
        help: 'Versions are kept here as you change the pack’s settings.',
      },
    },
    unreadable: {
      title: 'The history cannot be read',
      help: 'This browser does not let the studio store it.',
    },
  },
});
