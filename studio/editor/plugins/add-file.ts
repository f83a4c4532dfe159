import { decodeSource } from '../../engine/document/decode';
import { LIMITS } from '../../engine/document/limits';
import { hashOf } from '../../engine/plugin/hash';
import { loadPlugin } from '../../hosts/browser/plugins/load';
import { notify } from '../notices/notices';
import { unused } from '../workspace/naming';
import { addPlugin, setPluginText, switchPlugin } from './actions';
import { strings } from './manager/strings';
import { pluginAt, showManager, usePlugins, type StudioPlugin } from './plugin-store';

async function textOf(file: File): Promise<string> {
  if (file.size > LIMITS.documentBytes)
    throw new Error(strings.tooLarge(Math.round(LIMITS.documentBytes / 1e6)));
  const bytes = new Uint8Array(await file.arrayBuffer());
  const text = decodeSource(bytes);
  if (text === undefined) throw new Error(strings.notText);
  // Links will carry the hash of the text.
  if (hashOf(text) !== hashOf(bytes))
    notify({ message: strings.converted(file.name), detail: strings.convertedHelp });
  return text;
}

/** Says what it brought or, by the manager, why it does not load. */
function announce(key: string): void {
  const stop = usePlugins.subscribe(({ isManagerOpen }) => {
    const plugin = pluginAt(key);
    if (plugin?.isLoading) return;
    stop();
    if (isManagerOpen) return;
    if (plugin?.fault) showManager(true);
    else if (plugin?.loaded)
      notify({ message: strings.added(plugin.loaded.info.name), detail: strings.gives(plugin.loaded.info) });
  });
}

function replace({ key, file, text: before }: StudioPlugin, text: string): void {
  setPluginText(key, text);
  switchPlugin(key, true);
  const action = { label: strings.undo, run: () => setPluginText(key, before) };
  notify(text === before ? { message: strings.held(file) } : { message: strings.updated(file), action });
}

/** A new version, with the file name and the name of a plugin in the pack, takes its place. Throws for a bad file. */
export async function addPluginFile(file: File): Promise<void> {
  const text = await textOf(file);
  const { plugins } = usePlugins.getState();
  const same = plugins.find((each) => each.text === text);
  if (same) return replace(same, text);
  const namesake = plugins.find((each) => each.file === file.name && !each.isBundled);
  if (namesake?.fault && !namesake.name) return replace(namesake, text);
  if (namesake) {
    const loaded = await loadPlugin(file.name, text).catch(() => undefined);
    if (loaded && loaded.info.name === (namesake.name ?? loaded.info.name)) return replace(namesake, text);
  }
  const ending = file.name.slice(file.name.lastIndexOf('.'));
  const stemOf = (name: string): string | undefined =>
    name.endsWith(ending) ? name.slice(0, -ending.length) : undefined;
  const stem = unused(
    stemOf(file.name)!,
    '-',
    plugins.map((each) => stemOf(each.file)),
  );
  announce(addPlugin(stem + ending, text));
}
