// One painter: the studio's own worker must paint what the command line does.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { encodeLink } from '../studio/engine/document/link';
import { createLibrary } from '../studio/engine/theme/document';
import { createThemeRuntime } from '../studio/engine/theme/local-runtime';
import { MAP_NAMES } from '../studio/engine/theme/paint/painter';
import { resolveTheme } from '../studio/engine/theme/resolve';
import { builtInLayers, builtInLayerTypes } from '../studio/hosts/built-in-layers';
import { nodePaintHost } from '../studio/hosts/node/paint-host';
import { site, useBrowser } from './support/browser';

const SIZE = 192;
/** A height map is saved with this many levels to the px, or fewer. */
const LEVELS_PER_PX = 255 / 16;

// With every compiler on, since the browser's arithmetic is what is compared.
const newPage = useBrowser({ args: [] });
const node = createThemeRuntime(builtInLayers, nodePaintHost);
const themeOf = (parts) => ({ kind: 'theme', version: 1, id: 'sample', ...parts });
const recipeOf = (document, night = false) =>
  resolveTheme(document, createLibrary([]), builtInLayerTypes, { night }).theme;

/** Each feeds every map. */
const FINISH = { height: 3, roughness: 0.9, metalness: 0.8, glow: 0.6 };
const examples = builtInLayerTypes.flatMap(({ key, example }) =>
  [false, true].map((tile) => [
    tile ? `${key}, tiled` : key,
    recipeOf(themeOf({ tile, layers: [{ type: key, ...example, ...FINISH }] })),
  ]),
);
const builtIns = ['wood', 'marble', 'volcanic', 'gold', 'nacre', 'stardust'].map((id) => [
  `the theme ${id}`,
  recipeOf(JSON.parse(readFileSync(`recipes/themes/${id}.json`, 'utf8')), id === 'volcanic'),
]);

/** Finds the worker by opening a theme, and starts another on a page that does nothing else. */
async function startBrowserPainter() {
  const page = await newPage();
  const started = page.waitForEvent('worker', (worker) => worker.url().includes('theme.worker'));
  await page.goto(encodeLink(themeOf({}), site.url, 'edit'));
  const url = (await started).url();
  await page.route('**/blank.html', (route) => route.fulfill({ contentType: 'text/html', body: '' }));
  await page.goto(new URL('blank.html', site.url).href);
  const worker = await page.evaluateHandle((url) => new Worker(url, { type: 'module' }), url);
  return async (recipe) => {
    const encoded = await worker.evaluate(
      (worker, args) =>
        new Promise((resolve, reject) => {
          worker.onerror = () => reject(new Error('The worker did not start.'));
          worker.onmessage = ({ data }) =>
            data.failure ? reject(new Error(data.failure)) : resolve(data.value);
          worker.postMessage({ id: 1, method: 'paint', args });
        }).then((maps) =>
          Promise.all(
            args[2].map(
              (name) =>
                new Promise((resolve) => {
                  const reader = new FileReader();
                  reader.onload = () => resolve(reader.result.split(',')[1]);
                  reader.readAsDataURL(new Blob([maps[name]]));
                }),
            ),
          ),
        ),
      [recipe, SIZE, MAP_NAMES],
    );
    const buffers = encoded.map((text) => new Uint8Array(Buffer.from(text, 'base64')).buffer);
    return Object.fromEntries(
      MAP_NAMES.map((name, at) => [name, new (name === 'height' ? Float32Array : Uint8Array)(buffers[at])]),
    );
  };
}

/** Out of 255. Alpha is always full, and would only thin the figure. */
function meanDifference(one, other) {
  expect(other.length).toBe(one.length);
  const hasAlpha = one.length === SIZE * SIZE * 4;
  let sum = 0;
  for (let at = 0; at < one.length; at++) sum += Math.abs(one[at] - other[at]);
  return (sum / (SIZE * SIZE * (hasAlpha ? 3 : 1))) * (one instanceof Float32Array ? LEVELS_PER_PX : 1);
}

test('the browser and Node differ by a mean under 2/255, in every map of every layer type and of built-in themes', async () => {
  const paintInBrowser = await startBrowserPainter();
  const bare = await node.paint(recipeOf(themeOf({})), SIZE, MAP_NAMES);
  const figures = [];
  for (const [name, recipe] of [...examples, ...builtIns]) {
    const [there, here] = await Promise.all([paintInBrowser(recipe), node.paint(recipe, SIZE, MAP_NAMES)]);
    for (const map of MAP_NAMES) figures.push({ name, map, mean: meanDifference(here[map], there[map]) });
    // Two blank pictures would agree too.
    expect(meanDifference(bare.picture, there.picture), name).toBeGreaterThan(0.2);
  }
  const worst = figures.reduce((worst, each) => (each.mean > worst.mean ? each : worst));
  console.log(
    `The worst of ${figures.length} maps is ${worst.mean.toFixed(3)}/255 apart: ${worst.map} of ${worst.name}.`,
  );
  expect(figures.filter(({ mean }) => !(mean < 2))).toEqual([]);
});
