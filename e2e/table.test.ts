import { describe, expect, test } from 'vitest';
import { encodeLink } from '../studio/engine/document/link';
import { site, useBrowser } from './support/browser';
import { BOARD, button, click, heard, openBoard, poll, typeMove } from './support/table';

const newPage = useBrowser();

/** Black wins with the third move. */
const ENDGAME = {
  ...BOARD,
  position: { black: ['e6', 'e7'], white: ['e9', 'a1'], turn: 'black', ejected: { white: 5 } },
};
const PUZZLE = {
  ...BOARD,
  position: { black: ['e7', 'e8'], white: ['e9', 'a1'], turn: 'black' },
  goal: { type: 'eject', count: 1, within: 1 },
};

const headline = (page) => page.locator('.pt-headline').textContent();
const listed = (page) => page.locator('.pt-move').allTextContents();
const marblesInText = async (page) =>
  (await page.locator('.pp-text-field').innerText()).match(/[O@]/g).join('');

async function show(page, view) {
  await button(page, view).click();
  await poll(() => button(page, view).getAttribute('aria-pressed')).toBe('true');
}

test('a game is played by clicks in each view, and a projector that joins late follows it', async () => {
  const page = await openBoard(
    await newPage({ viewport: { width: 700, height: 420 }, reducedMotion: 'reduce' }),
    ENDGAME,
  );
  await show(page, 'Text');
  await click(page, 'e6', 'e7', 'e8');
  await poll(() => listed(page)).toEqual(['e6e7']);

  const [projector] = await Promise.all([
    page.context().waitForEvent('page'),
    button(page, 'Open a projector').click(),
  ]);
  await poll(() => projector.getByRole('status').last().textContent()).toBe('White to move');
  expect(await marblesInText(projector)).toBe('OO@@');

  await show(page, '2D');
  await click(page, 'a1', 'b2');
  await poll(() => projector.getByRole('status').last().textContent()).toBe('Black to move');

  await show(page, '3D');
  await click(page, 'e7', 'e8', 'e9');
  await poll(() => listed(page)).toEqual(['e6e7', 'a1b2', 'e7e8']);
  expect(await headline(page)).toContain('Black wins');
  await poll(() => projector.locator('.pt-score').allTextContents()).toEqual(['6', '0']);
  expect(await heard(page, 'movePlayed')).toMatchObject([
    { cue: 'move' },
    { seat: 1 },
    { cue: 'eject', scores: [6, 0] },
  ]);
  expect(await heard(page, 'gameOver')).toMatchObject([{ winners: [0] }]);

  await page.close();
  await projector.getByText('Nothing to follow yet').waitFor();
});

test('a projector stays with one of two tabs, and takes the other when that one closes', async () => {
  const projector = await newPage({ viewport: { width: 500, height: 400 } });
  await projector.goto(`${site.url}play/?projector=1d`);
  await projector.getByText('Nothing to follow yet').waitFor();
  const scores = () => projector.locator('.pt-score').allTextContents();
  const first = await openBoard(await projector.context().newPage(), ENDGAME);
  await poll(scores).toEqual(['5', '0']);
  const second = await openBoard(await projector.context().newPage(), PUZZLE);
  await typeMove(second, 'e7e8');
  await typeMove(first, 'e6e7');
  await poll(() => projector.getByRole('status').last().textContent()).toBe('White to move');
  expect(await scores()).toEqual(['5', '0']);
  await first.close();
  await poll(scores).toEqual(['1', '0']);
});

describe('the lock', () => {
  test('holds in a replay for taps, keys and typed moves, until a variation is explored', async () => {
    const page = await openBoard(await newPage(), { ...ENDGAME, moves: ['e6e7', 'a1b2'] });
    await button(page, 'Previous move').click();
    await poll(() => headline(page)).toBe('White to move');
    await click(page, 'a1', 'a2');
    await page.getByText('This is a replay').waitFor();
    await page.keyboard.press('Enter');
    await page.keyboard.press('Enter');
    await typeMove(page, 'a1a2');
    await poll(() => page.getByLabel('Type a move').inputValue()).toBe('a1a2');
    expect(await heard(page, 'movePlayed')).toEqual([]);

    await button(page, 'Explore from here').click();
    await click(page, 'a1', 'a2');
    await poll(() => page.locator('.pt-line').allTextContents()).toEqual(['a1a2']);
    await button(page, 'Back to the game').click();
    await button(page, 'Last move').click();
    await poll(() => page.locator('.pt-move[aria-current=true]').textContent()).toBe('a1b2');
  });

  test('lets the computer take its turn, and takes both moves back', async () => {
    const page = await openBoard(await newPage(), BOARD);
    await page.getByLabel('Computer plays').selectOption('White');
    await page.getByLabel('Strength').selectOption('Gentle');
    await typeMove(page, 'c3d4');
    await poll(async () => (await heard(page, 'movePlayed')).map(({ seat }) => seat)).toEqual([0, 1]);
    await page.getByText('Statistics').click();
    await poll(() => page.getByRole('row', { name: 'Moves' }).locator('td').allTextContents()).toEqual([
      '1',
      '1',
    ]);
    await button(page, 'Take back').click();
    await poll(() => listed(page)).toEqual([]);
  });
});

test('a puzzle is failed, retried, and solved', async () => {
  const page = await openBoard(await newPage(), PUZZLE);
  await page.getByText('1 move left').waitFor();
  await click(page, 'e7', 'e6');
  await poll(() => headline(page)).toBe('Failed');
  await click(page, 'e8');
  await page.getByText('The game is over.').waitFor();
  await button(page, 'Retry').click();
  await click(page, 'e7', 'e8', 'e9');
  await poll(() => headline(page)).toBe('Solved');
  expect((await heard(page, 'gameOver')).map(({ winners }) => winners)).toEqual([[], [0]]);
});

test('the arrows follow the rotation, and each step is spoken', async () => {
  const page = await openBoard(await newPage({ reducedMotion: 'reduce' }), PUZZLE);
  const spoken = () => page.locator('.pt-table > [aria-live]').textContent();
  await page.getByLabel('Camera').first().click();
  await button(page, 'Far seat').click();
  await page.locator('.pt-box [aria-busy=false]').waitFor();
  await page.getByRole('application').focus();
  for (const key of ['ArrowLeft', 'ArrowLeft', 'ArrowLeft']) await page.keyboard.press(key);
  expect(await spoken()).toBe('e7, Black marble, can be picked');
  for (const key of ['Enter', 'ArrowLeft', 'Space', 'ArrowLeft', 'Enter']) await page.keyboard.press(key);
  await poll(spoken).toBe('Black played e7e8. Solved');
});

test('a board that is not valid is refused, with the place of the fault', async () => {
  const page = await newPage();
  for (const [change, words] of [
    [{ position: { turn: 'green' } }, 'the fault is at /position/turn'],
    [{ ruleset: 'chess/hex' }, 'This board needs a plugin'],
    [{ moves: ['a1a9'] }, 'Move 1, "a1a9", is not legal'],
  ]) {
    await page.goto(encodeLink({ ...BOARD, ...change }, site.url, 'play'));
    await page.getByText(words).waitFor();
  }
});
