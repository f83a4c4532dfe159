// The map alone, on a blank page.
import { build } from 'esbuild';
import { beforeAll, describe, expect, it } from 'vitest';
import { useBrowser } from './support/browser';

const newPage = useBrowser();
let script;

const PAGE = `
  import world from './levels/boards/the-far-isles.json';
  import { mountMap } from './studio/views/map';
  import { pictureOf } from './studio/views/text/pictures.fixtures';
  const [taps, looks] = [[], []];
  const box = document.querySelector('div');
  const map = mountMap(box, { tap: (cell) => taps.push(cell), look: (part) => looks.push(part), steer() {} });
  const settled = async () => {
    while (box.querySelector('[aria-busy=true]')) await new Promise(requestAnimationFrame);
  };
  async function pixels() {
    await settled();
    const canvas = box.querySelector('canvas');
    return canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
  }
  Object.assign(window, {
    map, taps, looks, world, settled,
    async show(board) {
      map.draw((window.picture = { ...(await pictureOf(board)), hints: [], showsCoordinates: false }));
      await settled();
    },
    async colorAt(cell) {
      const [{ data, width }, { x, y }] = [await pixels(), map.pointOf(cell)];
      const at = 4 * (Math.floor(y * devicePixelRatio) * width + Math.floor(x * devicePixelRatio));
      return [...data.slice(at, at + 4)];
    },
    /** Pixels that differ plainly from those of the same view painted whole. */
    async stalePixels() {
      const { data } = await pixels();
      map.draw((picture = { ...picture, scene: { ...picture.scene } }));
      const fresh = (await pixels()).data;
      return data.filter((value, at) => Math.abs(value - fresh[at]) > 48).length;
    },
  });
`;

beforeAll(async () => {
  const stdin = { contents: PAGE, resolveDir: process.cwd(), loader: 'ts' };
  script = (await build({ stdin, bundle: true, write: false })).outputFiles[0].text;
});

async function open(board, options = {}) {
  const page = await newPage({ viewport: { width: 600, height: 400 }, ...options });
  await page.setContent('<body style="margin:0"><div style="height:100vh"></div>');
  await page.addScriptTag({ content: script });
  await page.evaluate((board) => show(board ?? world), board);
  return page;
}

const pointOf = (page, cell) => page.evaluate(async (cell) => (await settled(), map.pointOf(cell)), cell);
const near = (x, y) => ({ x: expect.closeTo(x, 0), y: expect.closeTo(y, 0) });
const pitchOf = async (page) =>
  (await pointOf(page, { q: 1, r: 0 })).x - (await pointOf(page, { q: 0, r: 0 })).x;

async function drag(page, [x, y], [dx, dy], button = 'left') {
  await page.mouse.move(x, y);
  await page.mouse.down({ button });
  await page.mouse.move(x + dx, y + dy, { steps: 3 });
  await page.mouse.up({ button });
}

describe('the map', () => {
  it('opens on the focus, tells a tap from a drag, and pans and zooms by mouse, keys and buttons', async () => {
    const page = await open();
    const hero = await page.evaluate(() => picture.snapshot.focus);
    expect(await pointOf(page, hero)).toEqual(near(300, 200));
    await drag(page, [300, 200], [10, 0]);
    await drag(page, [300, 200], [90, 30]);
    expect(await page.evaluate(() => taps)).toEqual([hero]);
    expect(await pointOf(page, hero)).toEqual(near(390, 230));

    await page.keyboard.down('Control');
    await page.mouse.wheel(0, -100);
    await page.keyboard.up('Control');
    await expect.poll(() => pitchOf(page)).toBeGreaterThan(50);
    expect(await pointOf(page, hero)).toEqual(near(390, 230));
    await page.mouse.wheel(40, 30);
    await expect.poll(() => pointOf(page, hero)).toEqual(near(350, 200));
    await page.keyboard.press('ArrowRight');
    expect(await pointOf(page, hero)).toEqual(near(254, 200));

    await page.keyboard.press('0');
    expect(await pitchOf(page)).toBeLessThan(0.5);
    expect(await page.evaluate(() => looks.at(-1).height)).toBeGreaterThan(1000);
    await page.getByRole('button', { name: 'Back to your piece' }).click();
    expect(await pointOf(page, hero)).toEqual(near(300, 200));
    expect(await page.evaluate(() => looks.at(-1).height)).toBeLessThan(100);
  });

  it('follows the focus, and asks for the cells that come into sight', async () => {
    const page = await open({ ruleset: 'wander', grid: Array(99).fill('g*99') });
    const focus = { q: 85, r: 20 };
    await page.evaluate(
      (focus) => map.draw({ ...picture, glides: true, snapshot: { ...picture.snapshot, focus } }),
      focus,
    );
    const { x, y } = await pointOf(page, focus);
    expect(Math.hypot(x - 300, y - 200)).toBeLessThan(110);
    const { q, r, width, height } = await page.evaluate(() => looks.at(-1));
    expect([q < 75, q + width > 95, r < 15, r + height > 25]).toEqual([true, true, true, true]);
  });

  it('pinches about two fingers, even when one belongs to its owner', async () => {
    const page = await open({ ruleset: 'wander' }, { hasTouch: true });
    await page.evaluate(() => map.leaveDrags(true));
    const [middle, pitch] = [{ q: 5, r: 5 }, await pitchOf(page)];
    const session = await page.context().newCDPSession(page);
    const touch = (type, ...xs) =>
      session.send('Input.dispatchTouchEvent', { type, touchPoints: xs.map((x, id) => ({ x, y: 200, id })) });
    await touch('touchStart', 200);
    await touch('touchMove', 250);
    await touch('touchStart', 250, 350);
    await touch('touchMove', 200, 400);
    await touch('touchEnd');
    await expect.poll(() => pitchOf(page)).toBeCloseTo(2 * pitch, 1);
    expect(await pointOf(page, middle)).toEqual(near(300, 200));
    expect(await page.evaluate(() => taps)).toEqual([]);
  });

  it.each([1, 1.25, 2])(
    'at a pixel ratio of %s, is sharp and draws each cell where it says',
    async (ratio) => {
      const page = await open(
        { ruleset: 'wander', grid: ['www', 'wsw', 'wwg'], position: { hero: 'a3' } },
        { deviceScaleFactor: ratio },
      );
      expect(await page.locator('canvas').evaluate(({ width }) => width)).toBe(600 * ratio);
      expect(await page.evaluate(() => colorAt({ q: 1.3, r: 1 }))).toEqual([0xee, 0xdf, 0xae, 255]);
      expect(await page.evaluate(() => colorAt({ q: -1, r: 1 }))).toEqual([0, 0, 0, 0]);
      expect(await page.evaluate(() => map.cellAt(map.pointOf({ q: 1.3, r: 1 })))).toEqual({ q: 1, r: 1 });
    },
  );

  it('shows after pans and patches what a whole repaint would, near and far', async () => {
    const page = await open(undefined, { reducedMotion: 'reduce' });
    await page.evaluate(() => map.leaveDrags(true));
    for (const factor of [1, 0.3, 0.3]) {
      await page.evaluate((factor) => (map.zoom(factor), settled()), factor);
      await drag(page, [300, 200], [170, -90], 'middle');
      await drag(page, [300, 200], [-230, 140], 'middle');
      const stale = await page.evaluate(async () => {
        await settled();
        const { q, r } = map.cellAt({ x: 300, y: 200 });
        const cells = [0, 1, 2, 3].map((step) => ({ q: q + step, r: r - step }));
        for (const cell of cells) picture.scene.grid.terrains[cell.r * 1000 + cell.q] = 'w'.charCodeAt(0);
        map.patch(cells);
        return stalePixels();
      });
      // Clipping changes how a few edge pixels are smoothed.
      expect(stale).toBeLessThan(20);
    }
  });

  it("is an editor's canvas: it names cells past the edge, leaves drags, and stays still as the grid grows", async () => {
    const page = await open({ ruleset: 'wander', grid: ['gg', 'gg'] });
    const outside = () => page.evaluate(() => map.cellAt(map.pointOf({ q: -1, r: -1 })));
    expect(await outside()).toBeUndefined();
    await page.evaluate(() => (map.setLattice(true), map.leaveDrags(true)));
    expect(await outside()).toEqual({ q: -1, r: -1 });
    const { x, y } = await pointOf(page, { q: 0, r: 0 });
    await drag(page, [x, y], [80, 0]);
    await page.evaluate(() => (map.shift(2, 1), show({ ruleset: 'wander', grid: ['gggg', 'gggg', 'gggg'] })));
    expect(await pointOf(page, { q: 2, r: 1 })).toEqual(near(x, y));
  });

  it("lays cups on the theme's picture, and fits another board even while its box is hidden", async () => {
    const page = await open();
    const colors = await page.evaluate(async () => {
      const marble = (color) => {
        const material = { roughness: 0.5, metalness: 0, clearcoat: 0, iridescence: 0 };
        return { recipe: { base: [color], stops: [color], layers: [], material }, size: 0, maps: {} };
      };
      // The top half is orange, and the bottom half teal.
      const rows = Array.from({ length: 64 }, (_, at) =>
        at < 32 ? [200, 120, 60, 255] : [60, 140, 140, 255],
      );
      const theme = {
        recipe: { palette: { frame: [[0, 0, 0, 1]] } },
        size: 8,
        maps: { picture: Uint8ClampedArray.from(rows.flat()) },
      };
      map.setLattice(true);
      map.dress({ theme, skin: { black: marble([200, 0, 0, 1]), white: marble([0, 0, 200, 1]) } });
      await show({ position: { black: ['e5'], white: ['a1'] } });
      document.body.hidden = true;
      map.fit();
      document.body.hidden = false;
      const between = [await colorAt({ q: 5.33, r: 1.33 }), await colorAt({ q: 3.33, r: 6.33 })];
      return { between, marble: await colorAt({ q: 4, r: 4 }) };
    });
    expect(colors.between).toEqual([
      [200, 120, 60, 255],
      [60, 140, 140, 255],
    ]);
    expect(colors.marble[0]).toBeGreaterThan(2 * colors.marble[2]);
  });
});
