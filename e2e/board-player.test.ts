import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, onTestFinished, test } from 'vitest';
import { buildFile } from '../studio/publish/file';
import { decodeLink } from '../studio/engine/document/link';
import { site, useBrowser } from './support/browser';
import { BOARD, button, click, heard, openBoard, PLAIN_THEME, poll, typeMove } from './support/table';

const newPage = useBrowser();
const SMALL = { viewport: { width: 760, height: 520 }, reducedMotion: 'reduce' };

/** Whether the 2D board is red between the two middle cells. */
const isRed = (page) =>
  page
    .locator('.pt-box canvas')
    .first()
    .evaluate((canvas) => {
      const [red, green] = canvas
        .getContext('2d')
        .getImageData(canvas.width * 0.539, canvas.height / 2, 1, 1).data;
      return red > 120 && green < 70;
    });

test("a link's own theme dresses the board and its projector, and Remix keeps it", async () => {
  const page = await openBoard(await newPage(SMALL), BOARD);
  await poll(() => isRed(page)).toBe(true);
  const remix = decodeLink(await page.getByRole('link', { name: 'Remix' }).getAttribute('href'));
  expect(remix).toMatchObject({ value: { remixedFrom: BOARD.id }, library: [PLAIN_THEME, { kind: 'skin' }] });

  const projector = await page.context().newPage();
  await projector.goto(`${site.url}play/?projector=2d`);
  await poll(() => isRed(projector)).toBe(true);
});

test('a theme that is not valid is named, and the board still plays', async () => {
  const page = await openBoard(await newPage(SMALL), BOARD, [{ ...PLAIN_THEME, seed: 'x' }]);
  await page.getByText('A theme is not valid, at "/seed".').waitFor();
  await typeMove(page, 'c3d4');
  await poll(() => heard(page, 'movePlayed')).toMatchObject([{ action: 'c3d4' }]);
});

test("an estate is played from its trays, and a neighbour's can be seen", async () => {
  const estate = JSON.parse(readFileSync('levels/boards/millbrook.json', 'utf8'));
  const page = await openBoard(await newPage(SMALL), { ...estate, theme: BOARD.theme });
  const seats = page.locator('.pt-seat');
  const workers = async () => Number(/Workers (\d+)/.exec(await seats.first().textContent())[1]);
  const before = await workers();
  await seats.last().click();
  await poll(() => seats.last().getAttribute('aria-pressed')).toBe('true');
  await page.locator('.pt-item[data-hint=able]').first().click();
  await page
    .getByRole('button', { name: /^Hire 2 workers/ })
    .and(page.locator('[data-hint=move]'))
    .click();
  await poll(workers).toBe(before + 2);
  await poll(() => seats.first().getAttribute('aria-pressed')).toBe('true');
});

test('keys step the hero of a large board', async () => {
  const world = { ...BOARD, ruleset: 'wander', grid: Array(30).fill('g*30'), position: { hero: 'p15' } };
  const page = await openBoard(await newPage(SMALL), world);
  const actions = async () => (await heard(page, 'movePlayed')).map(({ action }) => action);
  for (const [count, key] of ['KeyD', 'KeyW', 'KeyZ'].entries()) {
    await page.keyboard.press(key);
    await poll(actions).toHaveLength(count + 1);
  }
  expect(await actions()).toEqual(['E', 'NW', 'SW']);
});

test('a playable file plays a puzzle from disk, whatever its title', async () => {
  const puzzle = {
    ...BOARD,
    name: '</script><!-- "$&" <i>水</i>',
    position: { black: ['e7', 'e8'], white: ['e9', 'a1'] },
    goal: { type: 'eject', within: 1 },
  };
  const folder = mkdtempSync(join(tmpdir(), 'playproof-file-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const asset = async (path) => new Uint8Array(await (await fetch(site.url + path)).arrayBuffer());
  const publication = { items: [{ document: puzzle, library: [] }], modules: [], addresses: [], sources: [] };
  writeFileSync(join(folder, 'trial.html'), (await buildFile(publication, { asset }))[0].contents);
  const page = await newPage({ ...SMALL, offline: true });
  await page.goto(pathToFileURL(join(folder, 'trial.html')).href);
  await page.getByRole('heading', { name: puzzle.name }).waitFor();
  await button(page, 'Text').click();
  await click(page, 'e7', 'e8', 'e9');
  await page.getByText('Solved', { exact: true }).waitFor();
});
