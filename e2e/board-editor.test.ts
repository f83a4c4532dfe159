import { expect, test } from 'vitest';
import { site, useBrowser } from './support/browser';
import { storedJson } from './support/stored';

const newPage = useBrowser();
const eventually = (read) => expect.poll(read, { timeout: 60_000 });

const title = (page) => page.getByRole('heading', { level: 1 }).textContent();
const button = (page, name) => page.getByRole('button', { name, exact: true });
const verdict = (page) => page.getByRole('region', { name: 'Verdict' }).textContent();
/** The newest draft, as it is stored. */
const draft = async (page) => (await storedJson(page)).at(-1);

async function visit() {
  const page = await newPage();
  page.setDefaultTimeout(60_000);
  // With the JSON out of sight, Monaco is never fetched.
  await page.goto(site.url);
  return page;
}

async function choose(page, label, option) {
  await page.getByRole('button', { name: label }).click();
  await page.getByRole('option', { name: option, exact: true }).click();
}

test('a symmetric board is painted past its edge, given a goal, and undone stroke by stroke', async () => {
  const page = await visit();
  await page.getByRole('tab', { name: 'Boards' }).click();
  await button(page, 'New board…').click();
  await page.getByRole('button', { name: /^Marbles/ }).click();
  await eventually(() => verdict(page)).toContain('Accepted · free play');
  const { grid: start } = await eventually(() => draft(page))
    .toBeTruthy()
    .then(() => draft(page));

  // From the centre, with the keyboard: six cells past the corners, which touch nothing.
  await choose(page, /Symmetry$/, 'Turn 6-fold');
  await page.getByRole('radio', { name: 'Cell', exact: true }).click();
  const canvas = page.getByRole('application');
  for (let presses = 0; presses < 7; presses++) await canvas.press('ArrowRight');
  await canvas.press('Enter');
  await eventually(() => verdict(page)).toMatch(/Rejected.*cut off/);
  await canvas.press('Shift+ArrowLeft');
  await eventually(() => verdict(page)).toContain('Accepted');
  await eventually(async () => (await draft(page)).grid.join('').match(/o/g).length).toBe(61 + 12);
  expect((await draft(page)).position.black).toContain('c3');

  // One drag from the centre, through the three cells east of it.
  await choose(page, /Symmetry$/, 'Mirror left–right');
  await page.getByRole('radio', { name: 'Black marble' }).click();
  const { x, y, width, height } = await canvas.boundingBox();
  await button(page, 'Show the whole board').click();
  await page.mouse.move(x + width / 2, y + height / 2);
  await page.mouse.down();
  for (let right = 0; !(await page.locator('.board-place').textContent()).startsWith('g10'); right += 20)
    await page.mouse.move(x + width / 2 + right, y + height / 2);
  await page.mouse.up();
  await eventually(async () => (await draft(page)).position.black.slice(14)).toEqual([
    'g7',
    'g8',
    'g9',
    'g10',
  ]);
  expect((await draft(page)).position.white.slice(14)).toEqual(['g6', 'g5', 'g4']);

  await choose(page, /Type$/, 'Win');
  await eventually(() => verdict(page)).toMatch(/Rejected.*no way to force this: Black wins/);
  await page
    .getByRole('option', { name: /refuted by/ })
    .first()
    .click();
  await eventually(() => page.locator('.pt-table').textContent()).toContain('1 move left');
  await button(page, 'Stop').click();

  for (let edits = 0; edits < 4; edits++) await page.keyboard.press('Control+z');
  await eventually(async () => (await draft(page)).grid).toEqual(start);
  expect(await button(page, 'Undo').isDisabled()).toBe(true);
  await eventually(() => verdict(page)).toContain('Accepted · free play');
});

const game = (name, moves) => `[Event "${name}"]
[Date "2020.01.01"]
[Black "One"]
[White "Two"]
[Variant "custom"]
[Result "*"]
[Notation "Aba-Pro"]
[SetUp "1"]
[Position "5/6/7/8/5bb1w/8/7/6/w4 b"]

${moves} *

`;

test('a game file opens with its bad game named, and a replayed position becomes a puzzle to share', async () => {
  const page = await visit();
  const [chooser] = await Promise.all([
    page.waitForEvent('filechooser'),
    button(page, 'Open a file…').click(),
  ]);
  const text = game('Good', '1. e6e7 a1a2 2. e7e8') + game('Bad', '1. a1a2');
  await chooser.setFiles({ name: 'club.apgn', mimeType: 'text/plain', buffer: Buffer.from(text) });
  await page.getByText(/The game 2.* was left out/).waitFor();
  await button(page, 'Replay 3 moves').click();
  await page.locator('.pt-table').getByRole('button', { name: /a1a2/ }).click();
  await page.locator('.pt-table[data-lock="replay"]').waitFor();
  await button(page, 'Make a puzzle from here').click();

  await eventually(() => title(page)).toMatch(/puzzle$/);
  await page.getByLabel('Within').fill('1');
  await page.keyboard.press('Enter');
  await eventually(() => verdict(page)).toMatch(/Accepted · one solution.*starting with e7e8/);
  await eventually(() => draft(page)).toMatchObject({
    position: { black: ['e7', 'e8'], white: ['a2', 'e9'], turn: 'black' },
    goal: { type: 'eject', within: 1 },
  });

  await button(page, 'Share').click();
  const other = await newPage();
  await other.goto(await page.getByRole('textbox', { name: 'Link to edit' }).inputValue());
  await eventually(() => title(other)).toBe(await page.locator('h1').textContent());
});
