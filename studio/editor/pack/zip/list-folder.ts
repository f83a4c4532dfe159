import { refuseCount, type Entry } from './entries';

/** Never part of a pack, and often far larger than one. */
const isSkipped = ({ name }: FileSystemEntry): boolean => name.startsWith('.') || name === 'node_modules';

/** Every file in a folder that was dropped on the page. */
export async function listFolder(root: FileSystemDirectoryEntry): Promise<Entry[]> {
  const entries: Entry[] = [];

  async function visit(entry: FileSystemEntry, path: string): Promise<void> {
    if (entry.isFile) {
      const file = await new Promise<File>((resolve, reject) =>
        (entry as FileSystemFileEntry).file(resolve, reject),
      );
      refuseCount(
        entries.push({ path, size: file.size, read: async () => new Uint8Array(await file.arrayBuffer()) }),
      );
      return;
    }
    // A reader gives a hundred at a time.
    const reader = (entry as FileSystemDirectoryEntry).createReader();
    for (;;) {
      const batch = await new Promise<FileSystemEntry[]>((resolve, reject) =>
        reader.readEntries(resolve, reject),
      );
      if (batch.length === 0) return;
      await Promise.all(
        batch.filter((each) => !isSkipped(each)).map((each) => visit(each, `${path}/${each.name}`)),
      );
    }
  }

  await visit(root, '.');
  return entries;
}
