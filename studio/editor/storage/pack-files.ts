import { applyJsonEdits } from '../../engine/document/edit';
import { newPathFor } from '../folder/file-names';
import { usePlugins } from '../plugins/plugin-store';
import { useShell } from '../shell/shell-state';
import { useStudio } from '../store';
import { isInPack, usePack, type PackFile } from '../workspace/pack';

/** The open pack as a folder, with what is not saved yet: its pack.json, its documents in order, and its plugins. */
export function packFiles(): PackFile[] {
  const { path, text, document } = usePack.getState();
  const own = useStudio.getState().documents.filter(isInPack);
  const taken = new Set([path, ...own.map(({ file }) => file)]);
  const documents = own.map((each) => {
    const file = each.file ?? newPathFor(each, own, (wanted) => taken.has(wanted));
    taken.add(file);
    return { path: file, text: each.text };
  });
  const { plugins } = usePlugins.getState();
  // A folder's pack.json lists its plugins already.
  if (useShell.getState().home)
    return [{ path, text }, ...documents, ...plugins.map((each) => ({ path: each.file, text: each.text }))];

  const scripts = plugins.map(({ file, text: source }) => {
    const wanted = file.includes('/') ? file : `plugins/${file}`;
    let free = wanted;
    for (let number = 2; taken.has(free); number++) free = wanted.replace(/(\.\w+)?$/, `-${number}$1`);
    taken.add(free);
    return { path: free, text: source };
  });
  const listed = [
    ...plugins.map(({ name, published }, at) => {
      const entry = `./${scripts[at].path}`;
      return published ? { path: entry, ...(name && { name }), ...published } : entry;
    }),
    // Those that came with an imported pack, and that the browser has no file for.
    ...(document.plugins ?? []),
  ];
  const packText =
    plugins.length > 0 ? applyJsonEdits(text, [{ op: 'set', pointer: '/plugins', value: listed }]) : text;
  return [{ path, text: packText }, ...documents, ...scripts];
}
