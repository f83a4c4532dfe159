// The folder as the place where the studio's plugins are kept.
import { shallow } from 'zustand/shallow';
import { readPreference, writePreference } from '../../hosts/browser/preferences';
import type { FolderChange, FolderPlugin } from '../../hosts/folder-protocol';
import { notify } from '../notices/notices';
import { addPlugin, keepPluginsIn, setPluginText } from '../plugins/actions';
import { pluginAt, usePlugins, type PluginFile } from '../plugins/plugin-store';
import { isUnwritten, savePlugin } from '../plugins/saving';
import { RETRY_MS } from '../workspace/keep-drafts';
import type { Connection, Reply } from './connection';
import { useFolder, type Conflict, type Unsaved } from './folder-store';
import type { Rescue } from './rescue';
import { strings } from './strings';

class ChangedOnDisk extends Error {}

export async function keepPlugins(connection: Connection, rescue: Rescue, folderId: string): Promise<void> {
  /** Each plugin as it was when the studio and the disk last agreed. One made here has a key that is not its id. */
  const bases = new Map<string, FolderPlugin>();
  const removed = new Set<string>();
  const failures = new Map<string, Error>();
  const offName = (id: string): string => `plugin-off:${folderId}:${id}`;
  let queue = Promise.resolve();
  let waiting = 0;
  let readAgain = (): void => undefined;
  let retry: ReturnType<typeof setTimeout> | undefined;

  const onDisk = (id: string): FolderPlugin | undefined =>
    connection.state?.plugins.find((plugin) => plugin.id === id);

  function read(): PluginFile[] {
    return (connection.state?.plugins ?? []).flatMap((plugin) => {
      const { id, file, text, version, published } = plugin;
      if (text === undefined) return [];
      const key = [...bases].find(([, base]) => base.id === id)?.[0] ?? id;
      if (!isUnwritten(key)) bases.set(key, plugin);
      const isOn = readPreference(offName(id)) === null;
      return [{ key, file, text, published, isOn, isBundled: version === undefined }];
    });
  }

  async function send(change: FolderChange): Promise<NonNullable<Reply>> {
    const reply = await connection.send(change);
    if (!reply) throw new Error(strings.link.down.message);
    if (reply.refusal)
      throw new (reply.refusal.code === 'changed' ? ChangedOnDisk : Error)(reply.refusal.message);
    if (reply.note) notify({ message: reply.note, isError: true });
    return reply;
  }

  async function writeText(key: string, text: string): Promise<void> {
    const base = bases.get(key)!;
    if (text === base.text) return;
    if (base.version === undefined) throw new Error(strings.bundled(base.file));
    if (text !== onDisk(base.id)?.text)
      await send({ op: 'write-plugin', id: base.id, base: base.version, text });
    const theirs = onDisk(base.id);
    bases.set(key, { ...base, text, version: theirs?.text === text ? theirs.version : base.version });
  }

  async function write(key: string, plugin: PluginFile | undefined): Promise<void> {
    if (plugin && !bases.has(key)) {
      const { id } = await send({ op: 'add-plugin', file: plugin.file, text: plugin.text });
      bases.set(key, onDisk(id!) ?? { id: id!, file: plugin.file, text: plugin.text });
    }
    const id = bases.get(key)?.id;
    if (id === undefined) return;
    if (!plugin) return void removed.add(await send({ op: 'remove-plugin', id }).then(() => key));
    if (removed.has(key)) removed.delete(await send({ op: 'restore-plugin', id }).then(() => key));
    writePreference(offName(id), plugin.isOn ? null : 'true');
    await writeText(key, plugin.text);
    const { name, published } = plugin;
    if (shallow(published, bases.get(key)!.published)) return;
    await send({ op: 'publish-plugin', id, name, published });
    bases.set(key, { ...bases.get(key)!, published });
  }

  function conflictOver(key: string): Conflict | undefined {
    const theirs = failures.get(key) instanceof ChangedOnDisk ? onDisk(bases.get(key)!.id) : undefined;
    if (theirs?.text === undefined || theirs.version === undefined) return undefined;
    const settle = (text?: string) => (): void => {
      bases.set(key, { ...bases.get(key)!, text: theirs.text, version: theirs.version });
      if (text !== undefined) setPluginText(key, text);
      savePlugin(key);
    };
    return { theirs: theirs.text, keep: { ours: settle(), theirs: settle(theirs.text) } };
  }

  function report(): void {
    const ahead = usePlugins.getState().plugins.filter(({ key, text }) => text !== bases.get(key)?.text);
    const work = ahead.map(({ key, file, text }) => {
      const { id = file, version } = bases.get(key) ?? {};
      return [key, { path: id, version, text }] as const;
    });
    rescue.keep(new Map(work));
    const plugins = [...failures].flatMap(([key, { message }]): Unsaved[] => {
      const plugin = pluginAt(key);
      const unsaved = plugin && { key, path: plugin.file, text: plugin.text };
      return unsaved ? [{ ...unsaved, failure: message, conflict: conflictOver(key) }] : [];
    });
    useFolder.setState({ plugins });
    clearTimeout(retry);
    const refused = plugins.find(({ conflict }) => !conflict);
    if (refused) retry = setTimeout(() => savePlugin(refused.key), RETRY_MS);
  }

  /** One at a time, and the folder is not read meanwhile, or a new plugin would be seen twice. */
  function enqueue(key: string, plugin: PluginFile | undefined): Promise<void> {
    waiting++;
    report();
    const writing = queue.then(() => write(key, plugin));
    queue = writing
      .then(
        () => void failures.delete(key),
        (failure: Error) => void failures.set(key, failure),
      )
      .then(() => {
        waiting--;
        // Once the studio has heard that the write is over.
        setTimeout(follow);
      });
    return writing;
  }

  function follow(): void {
    if (waiting === 0) readAgain();
    setTimeout(report);
  }

  function recover(): void {
    const recovered = rescue.claim().flatMap(([, { path = 'plugin.ts', version, text }]) => {
      const base = bases.get(path);
      if (base?.text === text) return [];
      if (base?.version === undefined || version === undefined) addPlugin(path, text);
      else {
        bases.set(path, { ...base, version });
        setPluginText(path, text);
      }
      return [path];
    });
    if (recovered.length > 0) notify({ message: strings.recovered(recovered) });
  }

  await keepPluginsIn({
    read,
    write: enqueue,
    watch(onChange) {
      readAgain = onChange;
      return connection.onChange(follow);
    },
  });
  if (connection.state) recover();
}
