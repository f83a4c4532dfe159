// How the plugins in use bear on a document.
import { neededBy } from '../../engine/document/needs';
import type { Problem } from '../../engine/document/problem';
import type { LoadedPlugin } from '../../engine/plugin/module';
import { pluginUses, type PluginUse } from '../../engine/plugin/uses';
import type { StudioState } from './state';
import { useStudio } from './studio-store';
import { jsonIn } from './syntax';

/** The versions of the plugins that a JSON text names. What is worked out from it holds while this is the same. */
export const pluginPrint = (text: string): string =>
  useStudio
    .getState()
    .plugins.flatMap(({ info, hash }) => (text.includes(`"${info.name}/`) ? [hash] : []))
    .join();

export const isProvided = (part: string, plugins: readonly LoadedPlugin[]): boolean =>
  plugins.some(({ info }) =>
    [...info.mechanics, ...info.layers, ...info.rulesets].some(({ key }) => key === part),
  );

const isMissing = ({ code }: Problem): boolean => code === 'plugin/missing';

export const lacksPlugin = ({ problems }: Pick<StudioState, 'problems'>): boolean => problems.some(isMissing);

/** Whether nothing else is wrong with a document, which can then be shown and edited. */
export const lacksOnlyPlugins = (problems: readonly Problem[]): boolean =>
  problems.length > 0 && problems.every(isMissing);

/** What the open document names and no plugin in use has. A theme may inherit such a layer. */
export const missingParts = ({ text, resolved, plugins }: StudioState): PluginUse[] =>
  pluginUses([jsonIn(text), resolved]).filter(({ part }) => !isProvided(part, plugins));

/** What no plugin in use has, of the theme and the skin that the open level or board wears. */
export function missingWornParts({ kind, level, board, library, plugins }: StudioState): PluginUse[] {
  const wearer = kind === 'level' ? level : kind === 'board' ? board : undefined;
  // A level has no marbles.
  const worn =
    wearer && neededBy(wearer, library).filter((each) => kind === 'board' || each.kind === 'theme');
  return pluginUses(worn).filter(({ part }) => !isProvided(part, plugins));
}
