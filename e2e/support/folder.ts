// What the folder's browser tests and its benchmark share.
import type { Page } from 'playwright-core';
import type { Site } from '../../studio/hosts/node/server/site';

/** The studio's files from the site under test, be it a build or `npm start`. */
export const siteAt =
  (url: string): Site =>
  async ({ pathname, search }) => {
    const response = await fetch(new URL(`.${pathname}${search}`, url));
    const body = new Uint8Array(await response.arrayBuffer());
    return response.ok ? { type: response.headers.get('content-type')!, body } : undefined;
  };

export type Rgb = [number, number, number];

export const colourModule = (rgb: Rgb): string =>
  `export const colour = '#${Buffer.from(rgb).toString('hex')}';\n`;

/** Paints its step in the colour that `./colour` exports. */
export const PAINT_PLUGIN = `import { defineMechanic, definePlugin } from 'playproof/plugin';
import { colour } from './colour';

const coat = defineMechanic({
  name: 'coat',
  title: 'Coat',
  description: 'A coat of paint.',
  hint: 'It is only paint.',
  params: { type: 'object', properties: {} },
  on: ['solid'],
  reach: 'unchanged',
  hooks: {},
  look: ({ w }) => ({ shapes: [{ type: 'rect', x: 0, y: -40, w, h: 40, fill: colour }] }),
});

export default definePlugin({ name: 'paint', apiVersion: 1, mechanics: [coat] });
`;

/** Resolves to the time, by `Date.now`, of the first frame in which the stage shows a colour. */
export async function whenStageShows(page: Page, rgb: Rgb): Promise<number> {
  const shown = await page.waitForFunction((wanted) => {
    const stage = document.querySelector<HTMLCanvasElement>('.stage-host canvas');
    if (!stage?.width) return false;
    const copy = new OffscreenCanvas(160, 90).getContext('2d', { willReadFrequently: true })!;
    copy.drawImage(stage, 0, 0, 160, 90);
    const { data } = copy.getImageData(0, 0, 160, 90);
    for (let at = 0; at < data.length; at += 4)
      if (wanted.every((channel, index) => Math.abs(data[at + index] - channel) < 4)) return Date.now();
    return false;
  }, rgb);
  return (await shown.jsonValue()) as number;
}
