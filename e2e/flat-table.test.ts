// The 2D view of a game, alone on a blank page.
import { build } from 'esbuild';
import { beforeAll, describe, expect, it } from 'vitest';
import { useBrowser } from './support/browser';

const newPage = useBrowser();
let script;

const PAGE = `
  import { mountFlatTable } from './studio/views/board';
  import { openTable } from './studio/views/board/table.fixtures';
  const box = document.querySelector('div');
  const material = { roughness: 0.6, metalness: 0, clearcoat: 0, iridescence: 0 };
  const plain = (color, more) => ({ recipe: { base: [color], stops: [color], layers: [], material, ...more }, size: 0, maps: {} });
  const palette = {
    frame: [[60, 60, 60, 1]], gutter: [[90, 90, 90, 1]], trim: [[200, 200, 200, 1]],
    move: [[0, 200, 0, 1]], push: [[255, 0, 0, 1]],
  };
  const trail = { colors: [[255, 0, 255, 1]], core: [[255, 0, 255, 1]], particles: 40, burst: 16, seconds: 0.2 };
  const dressing = {
    theme: plain([150, 150, 150, 1], { palette, trail }),
    skin: { black: plain([20, 20, 160, 1]), white: plain([0, 220, 220, 1]) },
  };
  const request = requestAnimationFrame;
  const pixels = () => {
    const canvas = box.querySelector('canvas');
    return canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height).data;
  };

  Object.assign(window, {
    box,
    painted: 0,
    requestAnimationFrame: (paint) => request(() => (paint(), painted++, window.afterFrame?.())),
    rest: async () => {
      while (box.querySelector('[aria-busy=true]')) await new Promise(request);
    },
    async start(board, settings) {
      window.table = await openTable(mountFlatTable, box, board, settings);
      table.view.dress(dressing);
      await rest();
    },
    pointOf: (name) => table.view.pointOf(table.hexOf(name)),
    /** Offsets are in CSS px. */
    colorAt(name, dx = 0, dy = 0) {
      const { x, y } = typeof name === 'string' ? pointOf(name) : table.view.pointOf(name);
      const canvas = box.querySelector('canvas');
      const { left, top } = canvas.getBoundingClientRect();
      const at = [x + dx - left, y + dy - top].map((part) => part * devicePixelRatio);
      return [...canvas.getContext('2d').getImageData(...at, 1, 1).data];
    },
    /** How many pixels are within 40 of a colour. */
    count(...color) {
      let found = 0;
      for (let at = 0, data = pixels(); at < data.length; at += 4)
        if (data[at + 3] > 200 && color.every((part, channel) => Math.abs(data[at + channel] - part) < 40)) found++;
      return found;
    },
    picture: () => box.querySelector('canvas').toDataURL(),
  });`;

beforeAll(async () => {
  const stdin = { contents: PAGE, resolveDir: process.cwd() };
  script = (await build({ stdin, bundle: true, write: false })).outputFiles[0].text;
});

const PUSH = { ruleset: 'marbles', position: { black: ['e7', 'e8', 'c1'], white: ['e9', 'c2', 'c3'] } };

async function open(board, settings, options) {
  const page = await newPage({ viewport: { width: 500, height: 400 }, ...options });
  await page.setContent('<body style="margin:20px"><div style="width:440px;height:320px"></div>');
  await page.addScriptTag({ content: script });
  await page.evaluate(([board, settings]) => start(board, settings), [board, settings]);
  return page;
}

const pointOf = (page, name) => page.evaluate((name) => pointOf(name), name);

async function click(page, ...names) {
  for (const name of names) {
    const { x, y } = await pointOf(page, name);
    await page.mouse.click(x, y);
  }
  await page.evaluate(() => rest());
}

describe('the 2D table', () => {
  it('plays an ejection by clicks, with hints beside the marbles and a trail, and then rests', async () => {
    const page = await open(PUSH, {}, { deviceScaleFactor: 1.25 });
    const marbles = () => page.evaluate(() => [colorAt('e8', 3, 3), colorAt('e9', 3, 3)]);
    const unhinted = await marbles();
    await click(page, 'e7', 'e8');
    expect(await marbles()).toEqual(unhinted);
    expect(await page.evaluate(() => colorAt('e6'))).toEqual([0, 200, 0, 255]);

    await page.evaluate(() => (window.afterFrame = () => (window.sparks ||= count(255, 0, 255))));
    await click(page, 'e9');
    await page.mouse.move(0, 0);
    const seen = await page.evaluate(async () => {
      await rest();
      const [before, glided] = [painted, picture()];
      await new Promise((resolve) => setTimeout(resolve, 100));
      const [idleFrames, arrow] = [painted - before, count(255, 208, 92)];
      for (const to of ['first', 'last']) {
        table.shown.glides = false;
        await table.send({ type: 'step', to });
        await rest();
      }
      const isRebuiltAlike = picture() === glided;
      table.show({ showsMarks: false });
      await rest();
      return {
        sparks,
        idleFrames,
        arrow,
        isRebuiltAlike,
        left: [count(255, 0, 255), count(255, 208, 92), count(255, 0, 0)],
      };
    });
    expect(seen).toMatchObject({ idleFrames: 0, isRebuiltAlike: true, left: [0, 0, 0] });
    expect(seen.sparks).toBeGreaterThan(0);
    expect(seen.arrow).toBeGreaterThan(30);
    expect(await page.evaluate(() => (table.view.dispose(), box.children.length))).toBe(0);
  });

  it('tells a tap from a drag, which turns the board under a lamp that stays', async () => {
    const page = await open(PUSH);
    async function drag(from, to) {
      await page.mouse.move(from.x, from.y);
      await page.mouse.down();
      await page.mouse.move(to.x, to.y, { steps: 3 });
      await page.mouse.up();
      return page.evaluate(async () => (await rest(), [table.taps, Math.round(table.shown.camera.azimuth)]));
    }
    const [east, middle] = [await pointOf(page, 'e9'), await pointOf(page, 'e5')];
    const south = { x: middle.x, y: middle.y + east.x - middle.x };
    expect(await drag(east, { x: east.x - 17, y: east.y })).toEqual([['e9'], 0]);
    expect(await drag(east, south)).toEqual([['e9'], 90]);
    expect(await pointOf(page, 'e9')).toEqual({
      x: expect.closeTo(south.x, -0.5),
      y: expect.closeTo(south.y, -0.5),
    });
    const [marble, near, far] = await page.evaluate(() => [
      colorAt('e9', 2, 2),
      colorAt('e5', -4, -6),
      colorAt('e5', 4, 6),
    ]);
    expect(marble[1] - marble[0]).toBeGreaterThan(150);
    expect(near[0]).toBeLessThan(far[0] - 30);

    const lowest = await page.evaluate(async () => {
      let lowest = Infinity;
      window.afterFrame = () => (lowest = Math.min(lowest, pointOf('e9').x));
      table.show({ camera: { ...table.shown.camera, azimuth: 300 } });
      await rest();
      return lowest;
    });
    // The longer way would take it through the west.
    expect(lowest).toBeGreaterThan(middle.x - 3);
  });

  it('fills the box with a small board, whose hole is dark and cannot be tapped, and is still under reduced motion', async () => {
    const board = {
      ruleset: 'marbles',
      grid: ['.oo', 'o.o', 'oo'],
      position: { black: ['a1'], white: ['c3'] },
    };
    const page = await open(board, {}, { reducedMotion: 'reduce' });
    const seen = await page.evaluate(async () => {
      const hole = { q: 1, r: 1 };
      const [centre, edge, cell] = [
        colorAt(hole, -3, -3),
        colorAt(hole, 150),
        table.view.cellAt(table.view.pointOf(hole)),
      ];
      const before = painted;
      table.shown.camera = { ...table.shown.camera, azimuth: 180 };
      await table.send({ type: 'play', action: 'a1a2' });
      await rest();
      return { centre, edge, cell, frames: painted - before, moved: colorAt('a2', 0, 12) };
    });
    expect(Math.max(...seen.centre.slice(0, 3))).toBeLessThan(30);
    expect([seen.edge[3], seen.cell, seen.frames]).toEqual([255, undefined, 1]);
    expect(seen.moved[2] - seen.moved[0]).toBeGreaterThan(90);
  });

  it('draws an estate with a line between regions and none within one, and prices a hint', async () => {
    const page = await open({ ruleset: 'estates', grid: ['.A1A2', 'S3C6B4', 'S5B6'] });
    const seen = await page.evaluate(async () => {
      const half = (pointOf('c3').x - pointOf('c2').x) / 2;
      const lines = { within: colorAt('c2', half), between: colorAt('a1', half) };
      const bare = colorAt('c3', -0.25 * half, 0.88 * half);
      table.show({ hints: [{ ...table.hexOf('c3'), type: 'move', cost: { workers: 2 } }] });
      await rest();
      return { ...lines, bare, badge: colorAt('c3', -0.25 * half, 0.88 * half) };
    });
    expect(seen.within[1]).toBeGreaterThan(seen.between[1] + 60);
    expect(seen.badge[1]).toBeLessThan(seen.bare[1] - 60);
    const { x, y } = await pointOf(page, 'c3');
    await page.mouse.move(x, y);
    expect(await page.locator('canvas').getAttribute('title')).toContain('workers −2');
  });
});
