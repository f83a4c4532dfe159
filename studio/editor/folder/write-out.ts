// From the store to the disk.
import type { FolderChange } from '../../hosts/folder-protocol';
import { notify } from '../notices/notices';
import { useStudio, type StudioDocument } from '../store';
import type { Connection, Reply } from './connection';
import { newPathFor, pathByIdOf } from './file-names';
import { entryFor, type Ledger } from './ledger';
import { strings } from './strings';

export interface Writer {
  /** Sends nothing if the disk has it already. Resolves to why it was refused, if it was. */
  save(document: StudioDocument): Promise<string | undefined>;
  delete(key: string): Promise<void>;
}

export function createWriter({ bases, sent }: Ledger, connection: Connection): Writer {
  /** Names that belong to something which is no document. */
  const refused = new Set<string>();

  /** Many disks do not tell capitals apart. */
  function isTaken(path: string): boolean {
    const taken = [...refused, ...connection.files.keys(), ...[...bases.values()].map((base) => base.path)];
    return taken.some((each) => each.toLowerCase() === path.toLowerCase());
  }

  async function send(change: FolderChange): Promise<Reply> {
    const reply = await connection.send(change);
    if (reply?.note) notify({ message: reply.note, isError: true });
    return reply;
  }

  async function write(document: StudioDocument): Promise<string | undefined> {
    const { key, text } = document;
    const base = bases.get(key);
    const path = base?.path ?? newPathFor(document, useStudio.getState().documents, isTaken);
    sent.set(key, text);
    const reply = await send({ op: 'write', path, base: base?.version ?? null, text });
    if (!reply) return undefined;
    sent.delete(key);
    const theirs = connection.files.get(path);
    if (!reply.refusal) {
      // Something else may have written it since, and the next comparison then finds that.
      const file = { path, text, version: theirs?.text === text ? theirs.version : 'replaced' };
      bases.set(key, base ? { ...base, ...file } : entryFor(file, document));
    } else if (reply.refusal.code === 'taken') {
      if (theirs?.text === text) return undefined;
      refused.add(path);
      return write(document);
    } else if (reply.refusal.code !== 'changed') return reply.refusal.message;
    return undefined;
  }

  /** A file that cannot be renamed keeps its name. */
  async function rename(document: StudioDocument): Promise<void> {
    const base = bases.get(document.key);
    if (base?.text !== document.text || !base.followsId()) return;
    const to = pathByIdOf(document, base.path);
    if (!to || isTaken(to)) return;
    const reply = await send({ op: 'move', path: base.path, base: base.version, to });
    if (reply && !reply.refusal) bases.set(document.key, { ...base, path: to });
  }

  return {
    async save(document) {
      const failure = await write(document);
      if (!failure) await rename(document);
      return failure;
    },

    async delete(key) {
      const { path, version } = bases.get(key)!;
      const reply = await send({ op: 'delete', path, base: version });
      if (!reply) return;
      // If the file is still there, it comes back as a new document.
      bases.delete(key);
      if (reply.refusal && connection.files.has(path))
        notify({ message: strings.notDeleted(path), detail: reply.refusal.message, isError: true });
    },
  };
}
