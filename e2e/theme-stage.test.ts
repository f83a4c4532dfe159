import { readFileSync } from 'node:fs';
import { decode, encode } from 'fast-png';
import { parse } from 'jsonc-parser';
import { expect, test } from 'vitest';
import { site, useBrowser } from './support/browser';

const newPage = useBrowser();
const eventually = (read) => expect.poll(read, { timeout: 40_000 });

const THEME = `{
  "kind": "theme", "version": 1, "id": "stage-test", "name": "Stage test",
  "palette": { "surface": "#4060c0" }, // the sea
  "night": { "palette": { "surface": "#102040" } },
  "layers": [
    { "type": "path", "id": "road", "points": [[100, 500], [300, 500], [500, 560]], "color": "#00ff00", "smooth": false },
    { "type": "text", "id": "word", "text": "I", "at": [320, 200], "size": 100, "color": "#ff0000" },
    { "type": "gradient", "id": "fade", "hidden": true, "colors": ["transparent", "white"], "from": [300, 40], "to": [340, 40] },
    { "type": "dust", "id": "snow", "mask": "fade", "count": 30 }
  ]
}`;
const SKIN = `{ "kind": "skin", "version": 1, "id": "stage-test", "name": "Stage test",
  "black": { "stops": ["#ff4040", "#c00000", "#400000"] }, "white": { "stops": ["#c0ffc0", "#40e040", "#108010"] } }`;

async function openStage(text, choices = {}, options = {}) {
  const page = await newPage({ reducedMotion: 'reduce', ...options });
  page.setDefaultTimeout(40_000);
  await page.addInitScript(
    (choices) => {
      localStorage['playproof:1:preference:theme-stage'] ??= JSON.stringify(choices);
    },
    { views: '2d', theme: 'texture', ...choices },
  );
  await page.goto(site.url);
  const chooser = page.waitForEvent('filechooser');
  await page.getByRole('main').waitFor();
  await page.keyboard.press('Control+o');
  await (await chooser).setFiles({ name: 'a.json', mimeType: 'application/json', buffer: Buffer.from(text) });
  const stage = page.locator('.recipe-stage');
  const sharp = () =>
    stage.locator('.recipe-picture:is([data-size="512"], [data-size="1024"])').first().waitFor();
  await sharp();

  /** From the texture's px to the page's. */
  async function onPage([x, y], pane = 0) {
    const box = await stage.getByRole('figure').nth(pane).boundingBox();
    const side = Math.min(box.width, box.height);
    return [
      box.x + (box.width - side) / 2 + (x / 640) * side,
      box.y + (box.height - side) / 2 + (y / 640) * side,
    ];
  }
  async function written() {
    const download = page.waitForEvent('download');
    await page.keyboard.press('Control+s');
    return readFileSync(await (await download).path(), 'utf8');
  }
  return {
    ...{ page, stage, onPage, written },
    layer: async (index) => parse(await written()).layers[index],
    button: (name) => stage.getByRole('button', { name, exact: typeof name === 'string' }),
    select: (name) => page.getByRole('grid', { name: 'Layers' }).getByRole('row', { name }).click(),
    undo: () => page.keyboard.press('Control+z'),
    /** Presses at the first place and moves through the rest. The caller lets go. */
    async pull(first, ...rest) {
      await page.mouse.move(...(await onPage(first)));
      await page.mouse.down();
      for (const place of rest) await page.mouse.move(...(await onPage(place)), { steps: 4 });
    },
    async colorAt(place, pane?) {
      const [x, y] = await onPage(place, pane);
      return [...decode(await page.screenshot({ clip: { x, y, width: 1, height: 1 } })).data.slice(0, 3)];
    },
  };
}

const [SEA, NIGHT_SEA, RED, GREEN] = [
  [64, 96, 192],
  [16, 32, 64],
  [255, 0, 0],
  [0, 255, 0],
];

test('a point, a size and an angle are dragged or nudged, and each drag is one undo entry', async () => {
  const { page, pull, select, layer, written, undo, colorAt, button } = await openStage(THEME);
  await select('word');
  await pull([320, 200], [200, 300]);
  await page.mouse.up();
  await pull([200, 250], [200, 200]);
  await page.mouse.up();
  await pull([310, 300], [200, 400]);
  await page.mouse.up();
  expect(await layer(1)).toMatchObject({ at: [200, 300], size: 200, angle: 90 });
  await eventually(() => colorAt([150, 300])).toEqual(RED);

  await button(/^At/).press('Shift+ArrowLeft');
  await page.keyboard.press('ArrowDown');
  await pull([190, 301], [500, 100]);
  await page.keyboard.press('Escape');
  await page.mouse.up();
  expect((await layer(1)).at).toEqual([190, 301]);
  for (let count = 0; count < 4; count++) await undo();
  expect(await written()).toBe(THEME);
});

test("a path's points are moved, inserted, appended and removed, or drawn afresh", async () => {
  const { page, pull, select, layer, button, undo, colorAt } = await openStage(THEME);
  const points = async () => (await layer(0)).points;
  await select('road');
  await pull([100, 500], [100, 420]);
  await page.mouse.up();
  await pull([400, 530], [400, 400]);
  await page.mouse.up();
  await pull([600, 300]);
  await page.mouse.up();
  expect(await points()).toEqual([
    [100, 420],
    [300, 500],
    [400, 400],
    [500, 560],
    [600, 300],
  ]);
  await button(/^Point 2/).press('Delete');
  const edited = [
    [100, 420],
    [400, 400],
    [500, 560],
    [600, 300],
  ];
  expect(await points()).toEqual(edited);

  await button('Redraw').click();
  await pull([60, 60], [60, 360], [260, 360]);
  await page.mouse.up();
  expect(await points()).toEqual([
    [60, 60],
    [60, 360],
    [260, 360],
  ]);
  await eventually(() => colorAt([64, 200])).toEqual(GREEN);
  await undo();
  expect(await points()).toEqual(edited);
});

test("a masked layer tints what is hidden, and a finger moves its mask's handles", async () => {
  const { page, select, layer, button, colorAt, onPage } = await openStage(THEME, {}, { hasTouch: true });
  const isTinted = async (place) => (await colorAt(place))[0] > SEA[0] + 10;
  await select('snow');
  await eventually(() => isTinted([100, 100])).toBe(true);
  await button('Tint the mask').click();
  await eventually(() => isTinted([100, 100])).toBe(false);

  const input = await page.context().newCDPSession(page);
  for (const [type, place] of [
    ['touchStart', [340, 40]],
    ['touchMove', [400, 80]],
    ['touchMove', [500, 120]],
    ['touchEnd'],
  ]) {
    const [x, y] = place ? await onPage(place) : [];
    await input.send('Input.dispatchTouchEvent', { type, touchPoints: place ? [{ x, y }] : [] });
  }
  expect((await layer(2)).to).toEqual([500, 120]);
});

test('day and night stand together, maps and repeats are shown, and the choice outlasts a reload', async () => {
  const { page, stage, button, colorAt } = await openStage(THEME);
  await button('Day and night together').click();
  await eventually(async () => [await colorAt([80, 120], 0), await colorAt([80, 120], 1)]).toEqual([
    SEA,
    NIGHT_SEA,
  ]);
  await button('Day').click();
  await button(/^Repeat/).click();
  await eventually(() => colorAt([480, 420])).toEqual(RED);
  await button(/Map/).click();
  await page.getByRole('option', { name: 'Normal' }).click();
  await page.reload();
  await stage.waitFor();
  await eventually(() => colorAt([40, 60])).toEqual([128, 128, 255]);
  expect(await button(/^Repeat/).getAttribute('aria-pressed')).toBe('true');
});

test('a picked variation is one undo entry that keeps comments, and "more like this" goes on from it', async () => {
  const { stage, button, written, undo } = await openStage(THEME);
  await button('Variations').click();
  const cells = stage.getByRole('listitem');
  expect(await cells.count()).toBe(9);
  expect(await cells.nth(4).textContent()).toContain('Current');
  await button('More like variation 1').click();
  const first = await written();
  expect(parse(first).palette.surface).not.toBe('#4060c0');
  expect(first).toContain('// the sea');

  await button('Use variation 2').click();
  await stage.getByRole('figure').waitFor();
  expect(await written()).not.toBe(first);
  await undo();
  expect(await written()).toBe(first);
  await undo();
  expect(await written()).toBe(THEME);
});

test('a skin shows a large marble of each side, and has variations too', async () => {
  const { colorAt, button, written } = await openStage(SKIN);
  const [[red, notGreen], [notRed, green]] = [await colorAt([170, 320]), await colorAt([470, 320])];
  expect([red > notGreen + 60, green > notRed + 60]).toEqual([true, true]);
  await button('Variations').click();
  await button('Use variation 1').click();
  expect(parse(await written()).black.stops).not.toEqual(parse(SKIN).black.stops);
});

test("a theme that cannot be painted does not show the last document's board", async () => {
  const { page, stage } = await openStage(THEME, { theme: 'board' });
  const board = stage.locator('.recipe-picture canvas');
  expect(await board.isVisible()).toBe(true);
  const header = encode({ width: 2, height: 2, data: new Uint8Array(16) }).slice(0, 33);
  const src = `data:image/png;base64,${Buffer.from(header).toString('base64')}`;
  const torn = JSON.stringify({ kind: 'theme', version: 1, id: 'torn', layers: [{ type: 'image', src }] });
  const chooser = page.waitForEvent('filechooser');
  await page.getByRole('button', { name: 'Open a file…' }).click();
  await (await chooser).setFiles({ name: 'b.json', mimeType: 'application/json', buffer: Buffer.from(torn) });
  await stage.locator('.recipe-failure').waitFor({ timeout: 15_000 });
  expect(await board.isVisible()).toBe(false);
});
