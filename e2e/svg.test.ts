import { decode } from 'fast-png';
import { chromium } from 'playwright-core';
import { expect, it, onTestFinished } from 'vitest';
import { findChromium } from '../scripts/find-chromium.js';
import { builtInLayerTypes } from '../studio/hosts/built-in-layers';
import { render } from '../studio/index';

const SIZE = 256;
const example = (type, keys = {}) => ({
  type,
  ...builtInLayerTypes.find(({ key }) => key === type).example,
  ...keys,
});

const THEMES = {
  light: { layers: [example('cells', { height: 8 }), example('cracks')] },
  tiled: {
    tile: true,
    layers: [
      { type: 'gradient', shape: 'radial', from: [100, 80], to: [300, 300], colors: ['red', 'transparent'] },
      example('blotches', { soften: 6, blend: 'multiply' }),
      example('text', { at: [600, 30] }),
      example('image', { angle: 30, size: 200, at: [30, 400] }),
    ],
  },
  masked: {
    layers: [
      { type: 'gradient', id: 'ramp', hidden: true },
      example('text', { id: 'letters', hidden: true, mask: 'ramp' }),
      example('noise', { id: 'clouds', mask: 'letters', invertMask: true }),
      example('dust', { mask: 'clouds', blend: 'difference' }),
    ],
  },
};

it('Chromium draws the SVG of a theme within a mean of 2/255 of its PNG', async () => {
  const browser = await chromium.launch({ executablePath: findChromium() });
  onTestFinished(() => browser.close());
  const page = await browser.newPage({ viewport: { width: SIZE, height: SIZE } });
  for (const [id, keys] of Object.entries(THEMES)) {
    const theme = { kind: 'theme', version: 1, id, ...keys };
    const svg = Buffer.from(await render(theme, { size: SIZE, format: 'svg' })).toString('base64');
    await page.setContent(`<body style="margin:0"><img src="data:image/svg+xml;base64,${svg}">`);
    const [drawn, painted] = [decode(await page.screenshot()), decode(await render(theme, { size: SIZE }))];
    let sum = 0;
    for (let at = 0; at < SIZE * SIZE; at++)
      for (const channel of [0, 1, 2])
        sum += Math.abs(
          drawn.data[at * drawn.channels + channel] - painted.data[at * painted.channels + channel],
        );
    expect(sum / (SIZE * SIZE * 3), id).toBeLessThan(2);
  }
});
