// Drives a board on the player page.
import { expect } from 'vitest';
import { encodeLink } from '../../studio/engine/document/link';
import { site } from './browser';

export const BOARD = { kind: 'board', version: 1, id: 'trial', ruleset: 'marbles', theme: 'plain' };

/** These two have no layers, so that they are quick to paint. */
export const PLAIN_THEME = {
  kind: 'theme',
  version: 1,
  id: 'plain',
  skin: 'bare',
  palette: { surface: '#dd1111' },
};
const BARE_SKIN = {
  kind: 'skin',
  version: 1,
  id: 'bare',
  black: { stops: ['#555', '#222', '#000'] },
  white: { stops: ['#fff', '#ddd', '#aaa'] },
};

export const poll = (read) => expect.poll(read, { timeout: 30_000, interval: 30 });
export const button = (page, name) => page.getByRole('button', { name, exact: true });

/** The public events of one type, as the page has heard them. */
export const heard = (page, type) =>
  page.evaluate((wanted) => window.heard.filter((event) => event.type === wanted), type);

export async function openBoard(page, board, library = [PLAIN_THEME, BARE_SKIN]) {
  await page.addInitScript(() => {
    window.heard = [];
    for (const type of ['movePlayed', 'positionChanged', 'gameOver'])
      addEventListener(type, ({ detail }) => window.heard.push(detail));
  });
  await page.goto(encodeLink(board, site.url, 'play', library));
  await page.locator('.pt-headline').waitFor();
  return page;
}

/** Clicks cells by name, where the view says that they are. */
export async function click(page, ...names) {
  await page.locator('.pt-box [aria-busy=false]').waitFor();
  for (const name of names) {
    const { x, y } = await page.locator('.pt-table').evaluate(({ table }, [row, ...digits]) => {
      const r = table.status.scene.grid.height - 1 - (row.charCodeAt(0) - 97);
      return table.pointOf({ q: Number(digits.join('')) - 1, r });
    }, name);
    await page.mouse.click(x, y);
  }
}

export async function typeMove(page, action) {
  await page.getByRole('application').focus();
  await page.keyboard.type(action);
  await page.keyboard.press('Enter');
}
