// All that reading, proving and painting a document takes, with or without third parties' plugins.
import { builtInPlugins } from '../../../plugins';
import { audits } from '../../../plugins/audits';
import { exporters } from '../../../plugins/exporters';
import { surfaces } from '../../../plugins/layers';
import { games } from '../../../plugins/rulesets';
import { createLevelReader, type LevelReader } from '../../engine/document/read';
import { createBoardReader, type BoardReader } from '../../engine/document/read-board';
import { createRecipeReader, type RecipeReader } from '../../engine/document/read-recipe';
import type { PluginTools } from '../../engine/plugin/protocol';
import { createTools } from '../../engine/plugin/tools';
import type { LayerInfo } from '../../engine/registry/layer';
import {
  createRegistry,
  describeLayers,
  describeMechanics,
  describeRulesets,
  type Registry,
} from '../../engine/registry/registry';
import { createThemeRuntime } from '../../engine/theme/local-runtime';
import type { PaintHost } from '../../engine/theme/paint/host';
import type { ThemeRuntime } from '../../engine/theme/protocol';
import { builtInLayers, builtInLayerTypes } from '../built-in-layers';
import { builtInRulesetInfos, builtInRulesets } from '../built-in-rulesets';
import { createSurroundingsFinder, readRecipe, type SurroundingsFinder } from './library';
import { nodePaintHost } from './paint-host';

export interface Parts {
  mechanics: Registry;
  rulesets: Registry;
  layers: Registry;
  layerTypes: LayerInfo[];
  readLevel: LevelReader;
  readBoard: BoardReader;
  readRecipe: RecipeReader;
}

/** It lasts for one run, in which each folder is read once and each neighbour painted once. */
export interface Kit extends Parts {
  paintHost: PaintHost;
  themes: ThemeRuntime;
  tools: Pick<PluginTools, 'audit' | 'export'>;
  surroundingsOf: SurroundingsFinder;
  /** For between the slices of a search that is awaited. */
  breathe(): Promise<void>;
  /** Runs a search to its end. */
  finish<Result>(slices: Generator<unknown, Result>): Result;
}

/** An exporter may need any part: a board's ruleset, or the layers of its theme. */
const everyBuiltIn = createRegistry([...builtInPlugins, audits, surfaces, games, exporters]);

export const builtInParts: Parts = {
  mechanics: everyBuiltIn,
  rulesets: builtInRulesets,
  layers: builtInLayers,
  layerTypes: builtInLayerTypes,
  readLevel: createLevelReader(describeMechanics(everyBuiltIn)),
  readBoard: createBoardReader(builtInRulesetInfos),
  readRecipe,
};

export const partsOf = (registry: Registry): Parts => ({
  mechanics: registry,
  rulesets: registry,
  layers: registry,
  layerTypes: describeLayers(registry),
  readLevel: createLevelReader(describeMechanics(registry)),
  readBoard: createBoardReader(describeRulesets(registry)),
  readRecipe: createRecipeReader(describeLayers(registry)),
});

/** `beat` is called between the slices of a search. */
export const createKit = (
  parts = builtInParts,
  { paintHost = nodePaintHost, beat }: { paintHost?: PaintHost; beat?: () => void } = {},
): Kit => ({
  ...parts,
  paintHost,
  themes: createThemeRuntime(parts.layers, paintHost),
  tools: createTools(parts.mechanics, [], paintHost, async () => beat?.()),
  surroundingsOf: createSurroundingsFinder(parts.readRecipe),
  breathe: async () => beat?.(),
  finish(slices) {
    for (; ; beat?.()) {
      const slice = slices.next();
      if (slice.done) return slice.value;
    }
  },
});
