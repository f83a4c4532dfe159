// The painter's speed on the built-in themes.
import { readdirSync, readFileSync } from 'node:fs';
import { createLibrary, type ThemeDocument } from '../studio/engine/theme/document';
import { createThemeRuntime } from '../studio/engine/theme/local-runtime';
import { MAP_NAMES } from '../studio/engine/theme/paint/painter';
import type { ThemeRuntime } from '../studio/engine/theme/protocol';
import type { Recipe } from '../studio/engine/theme/recipe';
import { resolveTheme } from '../studio/engine/theme/resolve';
import { builtInLayers, builtInLayerTypes } from '../studio/hosts/built-in-layers';
import { nodePaintHost } from '../studio/hosts/node/paint-host';
import { costOf, median, row, sum, target } from './measure';

const FOLDER = 'recipes/themes';
const ROUNDS = 3;
const [DRAFT, SHARP] = [256, 1024];

const newRuntime = (): ThemeRuntime => createThemeRuntime(builtInLayers, nodePaintHost);

type Cost = Awaited<ReturnType<typeof costOf>>;

const medianCost = (costs: Cost[]): Cost => ({
  ms: median(costs.map(({ ms }) => ms)),
  cpuMs: median(costs.map(({ cpuMs }) => cpuMs)),
});

async function inRounds(work: (round: number) => Promise<unknown>): Promise<Cost> {
  const costs: Cost[] = [];
  for (let round = 0; round < ROUNDS; round++) costs.push(await costOf(() => work(round)));
  return medianCost(costs);
}

/** With nothing cached. */
const fullPaint = (recipe: Recipe, size: number): Promise<Cost> =>
  inRounds(() => newRuntime().paint(recipe, size, ['picture']));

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
    times.push((await inRounds((round) => runtime.paint(changed(round), size, ['picture']))).ms);
  }
  return times;
}

async function benchThemes(): Promise<void> {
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
  // The first pass lets the compiler do its work.
  await forEach((theme) => fullPaint(theme, DRAFT));
  const draft = await forEach((theme) => fullPaint(theme, DRAFT));
  const sharp = await forEach((theme) => fullPaint(theme, SHARP));
  const allMaps = await forEach((theme) => costOf(() => newRuntime().paint(theme, SHARP, MAP_NAMES)));
  // Each beside a full paint of its own, since the machine's speed drifts.
  const sharpAndRepaints = await forEach(async (theme) => [
    (await fullPaint(theme, SHARP)).ms,
    ...(await repaintMs(theme, SHARP)),
  ]);
  const layerShares = sharpAndRepaints.map(([full, ...repaints]) => repaints.map((ms) => ms / full));
  const share = layerShares.map((shares) => sum(shares) / shares.length);

  row('theme', 'layers', '256 px ms', '1024 px ms', 'all maps ms', 'one layer');
  themes.forEach(({ id, layers }, at) => {
    const times = [draft[at], sharp[at], allMaps[at]].map(({ ms }) => ms.toFixed(0));
    row(id, String(layers.length), ...times, share[at].toFixed(2));
  });
  const told = (costs: Cost[]): string =>
    `${medianCost(costs).ms.toFixed(0)} ms (${medianCost(costs).cpuMs.toFixed(0)} of CPU on all threads; slowest ${Math.max(...costs.map(({ ms }) => ms)).toFixed(0)})`;
  const shares = layerShares.flat();
  console.log();
  target(medianCost(draft).ms < 40, `the median theme at 256 px in under 40 ms: ${told(draft)}`);
  target(
    medianCost(sharp).ms < 300,
    `at 1,024 px in under 300 ms: ${told(sharp)}; with every map, ${told(allMaps)}`,
  );
  target(
    median(share) < 1 / 3,
    `one layer's change repaints in ${median(share).toFixed(2)} of a full paint in the median theme (under 0.33); ` +
      `${shares.filter((each) => each < 1 / 3).length} of ${shares.length} layers are under a third`,
  );
}

await benchThemes();
