import { build } from 'esbuild';
import { beforeAll, describe, expect, it } from 'vitest';
import { encodeLink } from '../studio/engine/document/link';
import { site, useBrowser } from './support/browser';

const newPage = useBrowser();
const eventually = (read) => expect.poll(read, { timeout: 20_000 });
const CLIPBOARD = { permissions: ['clipboard-read', 'clipboard-write'] };
const clipboardOf = (page) => page.evaluate(() => navigator.clipboard.readText());

/** The view alone, with the real engine: each tap is a pick. */
const PAGE = `
  import { HexGrid } from './studio/engine/board/grid';
  import { mountTextTable } from './studio/views/text';
  import { picks, pictureOf } from './studio/views/text/pictures.fixtures';
  const board = { position: { black: ['e7', 'e8'], white: ['e9', 'a1'], ejected: { black: 0, white: 5 } } };
  const tapped = [];
  let grid;
  async function show() {
    const picture = await pictureOf(board, picks(...tapped));
    grid = new HexGrid(picture.scene.grid);
    view.draw(picture);
  }
  const view = mountTextTable(document.querySelector('div'), {
    tap: ({ q, r }) => (tapped.push(grid.nameOf(grid.cellAt(q, r))), show()),
  });
  Object.assign(window, { show, tapped, pointOf: (name) => view.pointOf(grid.hexOf(grid.cellNamed(name))) });`;

const DIAGRAM = `    i . . . . .
   h . . . . . .
  g . . . . . . .
 f . . . . . . . .
e . . . . . . O O @
 d . . . . . . . . 9
  c . . . . . . . 8
   b . . . . . . 7
    a @ . . . . 6
       1 2 3 4 5`;

describe('a board as text', () => {
  let bundle;
  beforeAll(async () => {
    const stdin = { contents: PAGE, resolveDir: process.cwd() };
    bundle = (await build({ stdin, bundle: true, write: false, outdir: 'unused' })).outputFiles;
  });

  async function openBoard(options = {}) {
    const page = await newPage({ ...CLIPBOARD, ...options });
    // The clipboard needs a secure origin.
    const url = `${site.url}text-view`;
    const body = '<div style="width: 640px; height: 640px"></div>';
    await page.route(url, (route) => route.fulfill({ contentType: 'text/html', body }));
    await page.goto(url);
    await page.addStyleTag({ content: bundle[1].text });
    await page.addScriptTag({ content: bundle[0].text });
    await page.evaluate(() => show());
    return { page, at: (name) => page.evaluate((name) => pointOf(name), name) };
  }

  it('shifts nothing for a selection, an ejection or a lock, and takes clicks between the characters', async () => {
    const { page, at } = await openBoard({ deviceScaleFactor: 1.25 });
    const boxes = () =>
      page
        .locator('[data-cell], .label, .pp-text-ejected, .pp-text-legend, button')
        .evaluateAll((all) => all.map((one) => one.getBoundingClientRect().toJSON()));
    const [first, e7, e8] = [await boxes(), await at('e7'), await at('e8')];
    expect(first).toHaveLength(61 + 18 + 3);
    const drawn = await page.locator('[title^="e7"]').boundingBox();
    expect(Math.hypot(drawn.x + drawn.width / 2 - e7.x, drawn.y + drawn.height / 2 - e7.y)).toBeLessThan(1);

    await page.mouse.click(e7.x + (e8.x - e7.x) * 0.47, e7.y);
    await page.mouse.click(e7.x + (e8.x - e7.x) * 0.53, e7.y);
    await eventually(() => page.locator('.inverse').allTextContents()).toEqual(['O', 'O']);
    expect(
      await page
        .locator('.inverse')
        .first()
        .evaluate((cell) => getComputedStyle(cell).color),
    ).toBe('rgb(0, 0, 0)');
    expect(await boxes()).toEqual(first);

    const e9 = await at('e9');
    await page.mouse.click(e9.x, e9.y);
    await page.getByText('Read-only').waitFor();
    expect(await page.locator('.pp-text-ejected').textContent()).toContain('@ 6');
    expect(await boxes()).toEqual(first);
  });

  it('is copied as a diagram by a drag, which taps nothing, and by its button', async () => {
    const { page, at } = await openBoard();
    const { x, y, width, height } = await page.locator('.pp-text-cells').boundingBox();
    await page.mouse.move(x + 2, y + 20);
    await page.mouse.down();
    await page.mouse.move(x + width - 2, y + height - 20, { steps: 3 });
    await page.mouse.up();
    await page.keyboard.press('ControlOrMeta+c');
    expect((await clipboardOf(page)).trimEnd()).toBe(DIAGRAM);

    // Out and back is still a drag, and a click that slips is still a tap.
    const e7 = await at('e7');
    for (const path of [[60, 0], [8]]) {
      await page.evaluate(() => getSelection().removeAllRanges());
      await page.mouse.move(e7.x - 4, e7.y);
      await page.mouse.down();
      for (const across of path) await page.mouse.move(e7.x - 4 + across, e7.y);
      await page.mouse.up();
    }
    expect(await page.evaluate(() => [tapped, String(getSelection())])).toEqual([['e7'], '']);

    await page.getByRole('button', { name: 'Copy' }).click();
    await page.getByRole('button', { name: 'Copied' }).waitFor();
    expect(await clipboardOf(page)).toContain(`${DIAGRAM}\n\nBlack to move\nEjected  O 0   @ 5\n`);
  });
});

describe('a level as text', () => {
  const level = {
    kind: 'level',
    version: 1,
    id: 'text-test',
    reference: { w: 640, h: 420 },
    start: { x: 80, up: 0 },
    steps: [],
    extras: [{ kind: 'solid', rect: { ox: 400, oy: 280, ow: 96, oh: 14 } }],
    goal: { ay: 1, ox: 200, oy: -34, ow: 26, oh: 34 },
  };

  it('is edited, copied and won on the stage', async () => {
    const page = await newPage({ ...CLIPBOARD, reducedMotion: 'reduce' });
    await page.goto(encodeLink(level, site.url, 'edit'));
    await page.getByText('1D', { exact: true }).click();
    const grid = page.locator('.pp-text-grid');
    const ledge = grid.getByText('############');
    await ledge.waitFor();

    // The characters lie where the block does.
    const [drawn, block] = await Promise.all(
      [ledge, page.locator('.stage-overlay [data-pointer="/extras/0"]')].map((one) => one.boundingBox()),
    );
    const centreOf = ({ x, y, width, height }) => [x + width / 2, y + height / 2];
    expect(Math.hypot(...centreOf(drawn).map((at, axis) => at - centreOf(block)[axis]))).toBeLessThan(2);
    await page.mouse.click(...centreOf(drawn));
    await eventually(() => grid.locator('.inverse').allTextContents()).toEqual(['############']);

    const view = page.locator('.pp-text-level');
    await view.getByText('goal').waitFor();
    await view.getByRole('button', { name: 'Legend' }).click();
    await view.getByText('goal').waitFor({ state: 'hidden' });
    await view.getByRole('button', { name: 'Copy' }).click();
    await eventually(() => clipboardOf(page)).toMatch(/ {50}#{12}\n.*_\/\|\\_.*\|G\|_+\n\n@ you/s);

    await page.getByRole('button', { name: 'Play', exact: true }).first().click();
    await page.keyboard.down('ArrowRight');
    await eventually(() => page.locator('.pp-surface').getAttribute('data-outcome')).toBe('won');
    await eventually(() => grid.textContent()).toContain('\\@/');
  });
});
