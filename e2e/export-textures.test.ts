import { readdirSync, readFileSync } from 'node:fs';
import { decode } from 'fast-png';
import { strFromU8, unzipSync } from 'fflate';
import { expect, test } from 'vitest';
import { folderOf, playproof } from '../studio/cli/cli.fixtures';
import { keepConfigApart } from '../studio/cli/with-plugins.fixtures';
import { site, useBrowser } from './support/browser';

const newPage = useBrowser();
keepConfigApart();

const [PLUGIN, THEME] = ['truchet.ts', 'inlay.json'].map((name) => `plugins/examples/truchet/${name}`);

const drop = (page, path) =>
  page.evaluate(
    ([name, text]) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([text], name));
      document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true }));
    },
    [path.split('/').at(-1), readFileSync(path, 'utf8')],
  );

/** As a share of the full range. The two hosts' canvases may smooth an edge a little differently. */
function meanDifference(one, other) {
  const [a, b] = [one, other].map((bytes) => decode(bytes));
  expect([a.width, a.channels, a.depth]).toEqual([b.width, b.channels, b.depth]);
  const total = a.data.reduce((sum, value, at) => sum + Math.abs(value - b.data[at]), 0);
  return total / a.data.length / 2 ** a.depth;
}

test("the studio's texture set, painted with a plugin's layer in the sandbox, is the command's", async () => {
  const page = await newPage({ reducedMotion: 'reduce' });
  page.setDefaultTimeout(60_000);
  const dialog = page.getByRole('dialog');
  await page.goto(site.url);
  const menu = page.getByRole('button', { name: 'Menu', exact: true });
  await page.getByText('Accepted').first().waitFor();
  await drop(page, PLUGIN);
  await drop(page, THEME);
  await expect.poll(() => page.title(), { timeout: 60_000 }).toContain('Inlay');
  await menu.click();
  await page.getByRole('menuitem', { name: 'Export for other tools…' }).click();
  await dialog.getByRole('button', { name: /Engine/ }).click();
  await page.getByRole('option', { name: 'Unity (URP, HDRP)' }).click();
  await dialog.getByRole('textbox', { name: 'Texture size' }).fill('256');
  await page.keyboard.press('Enter');
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    dialog.getByRole('button', { name: 'Download', exact: true }).click(),
  ]);
  const files = unzipSync(readFileSync(await download.path()));

  const at = folderOf();
  const flags = ['--to', 'pbr', '--preset', 'unity', '--size', '256', '--plugin', PLUGIN];
  expect(await playproof('export', THEME, ...flags, '-o', at())).toMatchObject({ code: 0 });
  expect(Object.keys(files).sort()).toEqual(readdirSync(at()));
  expect(readdirSync(at())).toContain('inlay_emission.png');
  for (const [name, bytes] of Object.entries(files)) {
    if (name.endsWith('.png'))
      expect(meanDifference(bytes, readFileSync(at(name))), name).toBeLessThan(0.001);
    else expect(strFromU8(bytes)).toBe(readFileSync(at(name), 'utf8'));
  }
});
