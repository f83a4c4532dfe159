import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { playproof } from '../studio/cli/cli.fixtures';
import { decodeLink } from '../studio/engine/document/link';
import { build } from '../studio/engine/level/levels.fixtures';
import { proveLevel } from '../studio/engine/solver/prove';
import { site, useBrowser } from './support/browser';
import { playRun } from './support/play-run';

const newPage = useBrowser();
const poll = (read) => expect.poll(read, { timeout: 30_000 });

test('the command, the player and the studio give the same level', async () => {
  const printed = async (tier) => (await playproof('generate', '--seed', '42', '--tier', tier)).out;
  const level = JSON.parse(await printed('2'));
  const page = await newPage({ viewport: { width: 800, height: 700 }, reducedMotion: 'reduce' });
  const title = () => page.getByRole('heading', { level: 1 }).textContent();

  await page.goto(`${site.url}play/?p=42-0`);
  await page.getByText('There is no tier “0”.').waitFor();
  await page.goto(`${site.url}play/?p=42-2`);
  await page.locator('.pp-frame canvas').waitFor();
  await playRun(page, proveLevel(build(level)).witness);
  const remix = await page.getByRole('link', { name: 'Remix' }).getAttribute('href');
  expect(decodeLink(remix).value).toEqual({ ...level, remixedFrom: level.id });
  await page.getByRole('link', { name: 'Next level' }).click();
  await poll(title).toBe('Endless 42-3');
  expect(page.url()).toBe(`${site.url}play/?p=42-3`);
  await page.goBack();
  await poll(title).toBe('Endless 42-2');

  async function downloaded() {
    const [file] = await Promise.all([page.waitForEvent('download'), page.keyboard.press('ControlOrMeta+s')]);
    return readFileSync(await file.path(), 'utf8');
  }
  await page.goto(`${site.url}?p=42-2`);
  await poll(title).toBe('Endless 42-2');
  expect(await downloaded()).toBe(await printed('2'));
  expect(page.url()).toBe(site.url);

  await page.getByRole('button', { name: 'Menu', exact: true }).click();
  await page.getByRole('menuitem', { name: 'Generate a level' }).click();
  const field = (name) => page.getByRole('textbox', { name, exact: true });
  const add = page.getByRole('button', { name: 'Add level' });
  await field('Seed').fill('4.2');
  await field('Tier').fill('9');
  expect(await add.isDisabled()).toBe(true);
  await field('Seed').fill('42');
  expect(await field('Link to play').inputValue()).toBe(`${site.url}play/?p=42-9`);
  await field('Seed').press('Enter');
  await poll(title).toBe('Endless 42-9');
  expect(await downloaded()).toBe(await printed('9'));
});
