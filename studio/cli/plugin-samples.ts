// The documents beside a plugin that `plugin test` tries it on.
import { statSync } from 'node:fs';
import { dirname } from 'node:path';
import { isRecipeKind, kindOf } from '../engine/document/header';
import type { Problem } from '../engine/document/problem';
import { createLevelReader } from '../engine/document/read';
import { createBoardReader } from '../engine/document/read-board';
import { withPackPhysics } from '../engine/document/read-pack';
import { createRecipeReader } from '../engine/document/read-recipe';
import type { PluginInfo } from '../engine/plugin/module';
import { pluginsUsedBy } from '../engine/plugin/uses';
import { describeMechanics } from '../engine/registry/registry';
import { builtInLayerTypes } from '../hosts/built-in-layers';
import { builtInRegistry } from '../hosts/built-in-registry';
import { builtInRulesetInfos } from '../hosts/built-in-rulesets';
import { entriesIn, type Entry } from '../hosts/node/gather';
import { shownPath, type PluginBundle } from '../hosts/node/plugins/bundle';

export interface Sample {
  entry: Entry;
  /** Set when it passes its schema. */
  document?: object;
  problems: Problem[];
}

/** All that a folder holds, or what lies next to a file. */
export function entriesNear(target: string, { entry }: PluginBundle): Entry[] {
  const isFolder = statSync(target, { throwIfNoEntry: false })?.isDirectory() === true;
  const entries = entriesIn(isFolder ? target : shownPath(dirname(entry)) || '.', isFolder);
  return entries.filter(({ source }) => kindOf(source.value) !== 'pack');
}

/** By its text too, so that one that no longer parses is reported, and not passed over. */
export const names = ({ source }: Entry, plugin: string): boolean =>
  pluginsUsedBy(source.value).includes(plugin) || (!source.isWhole && source.text.includes(`"${plugin}/`));

/** Reads by the schemas of the built-ins and of these plugins. */
export function createSampleReader(plugins: readonly PluginInfo[]): (entry: Entry) => Sample {
  const readLevel = createLevelReader([
    ...describeMechanics(builtInRegistry),
    ...plugins.flatMap((each) => each.mechanics),
  ]);
  const readBoard = createBoardReader([...builtInRulesetInfos, ...plugins.flatMap((each) => each.rulesets)]);
  const readRecipe = createRecipeReader([...builtInLayerTypes, ...plugins.flatMap((each) => each.layers)]);
  return (entry) => {
    const { source, folderPack } = entry;
    const kind = kindOf(source.value);
    if (kind === 'board') {
      const { board, problems } = readBoard(source);
      return { entry, document: board, problems };
    }
    if (isRecipeKind(kind)) {
      const { recipe, problems } = readRecipe(source);
      return { entry, document: recipe, problems };
    }
    const { level, problems } = readLevel(source);
    return { entry, document: level && withPackPhysics(level, folderPack?.pack), problems };
  };
}
