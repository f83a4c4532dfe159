// The 2D view alone, on a blank page with the real engine.
import { build } from 'esbuild';
import { beforeAll, describe, expect, it } from 'vitest';
import { useBrowser } from './support/browser';

const newPage = useBrowser();
let script;

const PAGE = `
  import { mountCanvasView } from './studio/views/canvas';
  import { extra, openLevel, roomWith } from './studio/views/canvas/scenes.fixtures';
  const holder = document.querySelector('div');
  const view = mountCanvasView(holder);
  const canvas = holder.firstChild;
  let session, scene;
  Object.assign(window, {
    view, canvas, holder, extra,
    open(extras, changes) {
      session = openLevel(roomWith(extras, changes));
      scene = session.update().scene;
    },
    show(seconds, action = { type: 'advance', ticks: 0, keys: 0 }) {
      const { current, events } = session.act(action);
      view.draw({ scene, snapshot: current, events, seconds });
      return view.busy;
    },
    colourAt: (x, y) => [...canvas.getContext('2d').getImageData(x, y, 1, 1).data],
  });`;

beforeAll(async () => {
  const stdin = { contents: PAGE, resolveDir: process.cwd() };
  script = (await build({ stdin, bundle: true, write: false })).outputFiles[0].text;
});

async function blankPage(options = {}) {
  const page = await newPage(options);
  await page.setContent('<div style="width: 320px; height: 240px"></div>');
  await page.addScriptTag({ content: script });
  return page;
}

describe('the 2D view', () => {
  it('has a pixel for each of the screen, and repaints itself in a container that is resized and rotated', async () => {
    const page = await blankPage({ deviceScaleFactor: 1.5 });
    await page.evaluate(() => {
      open([extra('solid', { x: 100, y: 100, w: 120, h: 14 }, { ice: true })]);
      show(0);
    });
    expect(await page.evaluate(() => [canvas.width, canvas.height])).toEqual([480, 360]);
    await page.evaluate(() => (holder.style.cssText = 'width: 640px; height: 480px; rotate: 90deg'));
    await page.waitForFunction(() => canvas.width === 960 && canvas.height === 720);
    const [sky, frost] = await page.evaluate(() => [colourAt(480, 299), colourAt(480, 300)]);
    expect(frost).toEqual([0xf2, 0xfc, 0xff, 255]);
    expect(sky[1]).toBeLessThan(100);
    expect(await page.evaluate(() => [view.blockAt(0.5, 0.44), view.blockAt(0.5, 0.2)])).toEqual([
      1,
      undefined,
    ]);
    expect(await page.evaluate(() => (view.dispose(), holder.childElementCount))).toBe(0);
  });

  it('is busy only while an effect or a fade plays', async () => {
    const page = await blankPage();
    const busy = await page.evaluate(() => {
      open([extra('spike', { x: 80, y: 224, w: 96, h: 16 })], { levers: ['scheme'] });
      const flip = [show(0), show(1, { type: 'scheme', scheme: 'light' }), show(2)];
      return [...flip, show(3, { type: 'advance', ticks: 120, keys: 2 }), show(3.5), show(6)];
    });
    expect(busy).toEqual([false, true, false, true, true, false]);
  });

  it('puts a deadly floor on whichever side is down', async () => {
    const page = await blankPage();
    const hotSides = await page.evaluate(() => {
      open([], { floor: 'deadly', start: { x: 100, up: 100 }, levers: ['turn'] });
      const sides = [
        [160, 239],
        [0, 120],
        [160, 0],
        [319, 120],
      ];
      return [0, 1, 2, 3].map((quarter) => {
        show(quarter * 2 + 1);
        const hot = sides.flatMap(([x, y], side) => (colourAt(x, y)[0] > 220 ? side : []));
        show(quarter * 2 + 2, { type: 'turn', turn: 1 });
        return hot;
      });
    });
    expect(hotSides).toEqual([[0], [1], [2], [3]]);
  });

  it.each([
    ['reduce', 1],
    ['no-preference', 2],
  ])('with reduced motion at "%s" shows %i picture(s) of an idle level', async (reducedMotion, count) => {
    const page = await blankPage({ reducedMotion });
    const pictures = await page.evaluate(() => {
      open([extra('orb', { x: 200, y: 100, w: 16, h: 16 })], { floor: 'deadly', start: { x: 100, up: 100 } });
      return [1, 2].map(
        (seconds) => (show(seconds, { type: 'advance', ticks: 50, keys: 0 }), canvas.toDataURL()),
      );
    });
    expect(new Set(pictures).size).toBe(count);
  });
});
