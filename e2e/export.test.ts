import { readFileSync } from 'node:fs';
import axe from 'axe-core';
import { strFromU8, unzipSync } from 'fflate';
import { expect, test } from 'vitest';
import { site, useBrowser } from './support/browser';

const newPage = useBrowser();
const poll = (read) => expect.poll(read, { timeout: 60_000 });
const button = (page, name) => page.getByRole('button', { name, exact: true });
const NAME = '</script><img src=x onerror=alert(1)>';

const TWO_FILES = `import { definePlugin } from 'playproof/plugin';
export default definePlugin({ name: 'out', apiVersion: 1, exporters: [{
  name: 'pair', title: 'Pair', description: 'Two files.', kind: 'level',
  options: { count: { type: 'integer', title: 'Count', minimum: 0, maximum: 9, default: 1 } },
  write({ options: { count }, layout }) {
    if (count === 0) throw new Error('<b>none</b>');
    return [{ name: 'a.txt', contents: 'a'.repeat(count), notes: ['<i>Little</i> is kept.'] }, { name: 'in/b.txt', contents: String(layout.window.w) }];
  } }] });`;

const LEVEL = {
  ...JSON.parse(readFileSync('plugins/examples/portal/here-and-there.json', 'utf8')),
  name: NAME,
  theme: 'slate',
  extras: [{ kind: 'solid', rect: { ax: 1, ox: -40, ow: 40, oh: 40 }, when: { minW: 700 } }],
};

const drop = (page, name, text) =>
  page.evaluate(
    ([name, text]) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([text], name));
      document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true }));
    },
    [name, text],
  );

async function download(page) {
  const [file] = await Promise.all([page.waitForEvent('download'), button(page, 'Download').click()]);
  return { name: file.suggestedFilename(), bytes: readFileSync(await file.path()) };
}

async function type(page, name, text) {
  await page.getByRole('dialog').getByRole('textbox', { name, exact: true }).fill(text);
  await page.keyboard.press('Enter');
}

async function expectAccessible(page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => window.axe.run('[role=dialog]', { preload: false }));
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
}

test('the Export dialog writes a level in built-in formats and in a plugin’s', async () => {
  const page = await newPage({ reducedMotion: 'reduce' });
  page.setDefaultTimeout(60_000);
  const dialog = page.getByRole('dialog');
  const says = (words) => poll(() => dialog.innerText()).toMatch(words);
  await page.goto(site.url);
  await button(page, 'Share').click();
  await page.getByRole('tab', { name: 'Export' }).click();
  await button(page, 'Export…').click();
  await says(/\.tmj[^]*What this format does not hold/);
  await expectAccessible(page);
  await page.keyboard.press('Escape');

  // A built-in format, for a level with a plugin's mechanic: both run in the sandbox.
  await drop(page, 'portal.ts', readFileSync('plugins/examples/portal/portal.ts', 'utf8'));
  await drop(page, 'out.ts', TWO_FILES);
  await drop(page, 'level.json', JSON.stringify(LEVEL));
  await poll(() => page.title()).toContain(NAME);
  await button(page, 'Menu').click();
  await page.getByRole('menuitem', { name: 'Export for other tools…' }).click();
  await says(`Export “${NAME}”`);
  await type(page, 'Width', '20');
  await says('Use whole numbers, from 320 × 240');
  expect(await button(page, 'Download').isDisabled()).toBe(true);
  await type(page, 'Width', '640');
  await says(/Absent at 640 × \d+, and so left out: 1 block \(\/extras\/0\)/);
  const tiled = await download(page);
  const map = JSON.parse(String(tiled.bytes));
  expect([tiled.name, map.width * map.tilewidth]).toEqual([`${LEVEL.id}.tmj`, 640]);
  expect(map.layers.flatMap(({ objects }) => objects).map(({ type }) => type)).toContain('portal/gate');
  await says(`Downloaded ${LEVEL.id}.tmj`);

  await dialog.getByText('Two files.').click();
  await type(page, 'Count', '0');
  await says(/The export failed.*"out" threw.*<b>none<\/b>/);
  await expectAccessible(page);
  await type(page, 'Count', '3');
  await says('<i>Little</i> is kept.');
  const pair = Object.entries(unzipSync((await download(page)).bytes));
  expect(pair.map(([name, bytes]) => [name, strFromU8(bytes)])).toEqual([
    ['a.txt', 'aaa'],
    ['in/b.txt', '640'],
  ]);

  // One that paints waits to be asked.
  await dialog.getByText('3D model (GLB)').click();
  await type(page, 'Texture size', '32');
  const { name, bytes } = await download(page);
  const image = bytes.indexOf('IHDR');
  expect([name, bytes.toString('latin1', 0, 4), bytes.readUInt32BE(image + 4)]).toEqual([
    `${LEVEL.id}.glb`,
    'glTF',
    32,
  ]);
});
