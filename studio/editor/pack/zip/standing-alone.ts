import { applyJsonEdits } from '../../../engine/document/edit';
import type { PluginFile } from '../../plugins/plugin-store';
import { jsonIn } from '../../store/syntax';
import { numbered } from '../../workspace/naming';
import { PACK_FILE, type PackFile } from '../../workspace/pack';

const isFromElsewhere = ({ file, isBundled }: PluginFile): boolean =>
  isBundled === true || /(^|\/)\.\.\//.test(file);

/**
 * A served folder may list a plugin of several files, or one from outside it. The zip holds its bundle, so the copy of
 * pack.json must list that. Any other pack's files stay as they are.
 */
export function standingAlone(
  files: readonly PackFile[],
  plugins: readonly PluginFile[],
): readonly PackFile[] {
  const pack = files.find(({ path }) => path === PACK_FILE);
  if (!pack || jsonIn(pack.text) === undefined || !plugins.some(isFromElsewhere)) return files;
  const others = files.filter((each) => each !== pack && !plugins.some(({ text }) => text === each.text));
  const taken = new Set(plugins.map(({ file }) => file));
  const scripts = plugins.map((plugin): PackFile => {
    if (!isFromElsewhere(plugin)) return { path: plugin.file, text: plugin.text };
    const [, stem, ending] = /([^/]*?)(\.\w+)?$/.exec(plugin.file)!;
    const pathFor = (number: number): string => `plugins/${numbered(stem, '-', number)}${ending ?? '.js'}`;
    let number = 1;
    while (taken.has(pathFor(number))) number++;
    taken.add(pathFor(number));
    return { path: pathFor(number), text: plugin.text };
  });
  const value = plugins.map(({ name, published }, at) => {
    const path = `./${scripts[at].path}`;
    return published ? { path, name, ...published } : path;
  });
  return [
    { ...pack, text: applyJsonEdits(pack.text, [{ op: 'set', pointer: '/plugins', value }]) },
    ...others,
    ...scripts,
  ];
}
