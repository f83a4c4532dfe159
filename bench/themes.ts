// The painter's speed on the built-in themes.
import { readdirSync, readFileSync } from 'node:fs';
import { createLibrary, type ThemeDocument } from '../studio/engine/theme/document';
import { createThemeRuntime } from '../studio/engine/theme/local-runtime';
import { MAP_NAMES, type MapName } from '../studio/engine/theme/paint/painter';
import type { ThemeRuntime } from '../studio/engine/theme/protocol';
import type { Recipe } from '../studio/engine/theme/recipe';
import { resolveTheme } from '../studio/engine/theme/resolve';
import { builtInLayers, builtInLayerTypes } from '../studio/hosts/built-in-layers';
import { nodePaintHost } from '../studio/hosts/node/paint-host';
import { cpuMsOf, median, row, sum, target } from './measure';

const FOLDER = 'recipes/themes';
const ROUNDS = 3;
const [DRAFT, SHARP] = [256, 1024];

const newRuntime = (): ThemeRuntime => createThemeRuntime(builtInLayers, nodePaintHost);

async function medianOf(measure: (round: number) => Promise<number>): Promise<number> {
  const times: number[] = [];
  for (let round = 0; round < ROUNDS; round++) times.push(await measure(round));
  return median(times);
}

/** With nothing cached. */
const fullPaintMs = (recipe: Recipe, size: number, maps: readonly MapName[] = ['picture']): Promise<number> =>
  medianOf(() => cpuMsOf(() => newRuntime().paint(recipe, size, maps)));

/** For each layer: a new seed, so that it is drawn afresh, several times running, as in a drag. */
async function repaintMs(recipe: Recipe, size: number): Promise<number[]> {
  const runtime = newRuntime();
  const times: number[] = [];
  for (const [index, layer] of recipe.layers.entries()) {
    await runtime.paint(recipe, size, ['picture']);
    const changed = (round: number): Recipe => ({
      ...recipe,
      layers: recipe.layers.with(index, { ...layer, seed: layer.seed + round + 1 }),
    });
    times.push(await medianOf((round) => cpuMsOf(() => runtime.paint(changed(round), size, ['picture']))));
  }
  return times;
}

export async function benchThemes(): Promise<void> {
  const documents = readdirSync(FOLDER).map((name): ThemeDocument =>
    JSON.parse(readFileSync(`${FOLDER}/${name}`, 'utf8')),
  );
  const library = createLibrary(documents);
  const themes = documents.map((each) => ({
    id: each.id,
    ...resolveTheme(each, library, builtInLayerTypes).theme,
  }));
  // One measure at a time, so that none pays for collecting what another left behind.
  const forEach = async <Result>(measure: (theme: Recipe) => Promise<Result>): Promise<Result[]> => {
    const results: Result[] = [];
    for (const theme of themes) results.push(await measure(theme));
    return results;
  };
  await forEach((theme) => fullPaintMs(theme, DRAFT));
  const draft = await forEach((theme) => fullPaintMs(theme, DRAFT));
  const sharp = await forEach((theme) => fullPaintMs(theme, SHARP));
  const allMaps = await forEach((theme) => cpuMsOf(() => newRuntime().paint(theme, SHARP, MAP_NAMES)));
  // Each beside a full paint of its own, since the machine's speed drifts.
  const sharpAndRepaints = await forEach(async (theme) => [
    await fullPaintMs(theme, SHARP),
    ...(await repaintMs(theme, SHARP)),
  ]);
  const layerShares = sharpAndRepaints.map(([full, ...repaints]) => repaints.map((ms) => ms / full));
  const share = layerShares.map((shares) => sum(shares) / shares.length);

  row('theme', 'layers', '256 px ms', '1024 px ms', 'all maps ms', 'one layer');
  themes.forEach(({ id, layers }, at) => {
    const times = [draft[at], sharp[at], allMaps[at]].map((ms) => ms.toFixed(0));
    row(id, String(layers.length), ...times, share[at].toFixed(2));
  });
  const spread = (times: number[]): string => `slowest ${Math.max(...times).toFixed(0)} ms`;
  const shares = layerShares.flat();
  console.log();
  target(
    median(draft) < 40,
    `median theme ${median(draft).toFixed(1)} ms at 256 px (under 40); ${spread(draft)}`,
  );
  target(
    median(sharp) < 300,
    `median theme ${median(sharp).toFixed(0)} ms at 1,024 px (under 300), and ${median(allMaps).toFixed(0)} ms with every map; ${spread(sharp)}`,
  );
  target(
    median(share) < 1 / 3,
    `one layer's change repaints in ${median(share).toFixed(2)} of a full paint in the median theme (under 0.33); ` +
      `${shares.filter((each) => each < 1 / 3).length} of ${shares.length} layers are under a third`,
  );
}
