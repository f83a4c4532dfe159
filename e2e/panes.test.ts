import { expect, test } from 'vitest';
import { encodeLink } from '../studio/engine/document/link';
import { site, useBrowser } from './support/browser';
import { button, poll } from './support/table';

const newPage = useBrowser({ viewport: { width: 700, height: 520 } });

/** The goal lies on the second pane's floor, where that starts: 120 px from the first. */
const LEVEL = {
  kind: 'level',
  version: 1,
  id: 'two-rooms',
  reference: { w: 480, h: 240 },
  panes: { first: { x: 0, y: 100, w: 180, h: 140 }, second: { x: 300, y: 100, w: 180, h: 140 } },
  levers: ['panes'],
  start: { x: 120 },
  goal: { ox: 440, oy: 206, ow: 26, oh: 34 },
};

async function play(page) {
  await page.goto(encodeLink(LEVEL, site.url, 'play'));
  await page.locator('.pp-pane').waitFor();
  return page;
}

/** Listens in on the game's channel, as a third window could. */
function eavesdrop() {
  const Channel = BroadcastChannel;
  window.BroadcastChannel = class extends Channel {
    constructor(name) {
      super(name);
      window.tap = new Channel(name);
      window.tap.onmessage = ({ data }) => (window.shown = data.snapshot ?? window.shown);
    }
  };
}

async function openWindow(page) {
  const [other] = await Promise.all([page.waitForEvent('popup'), button(page, 'Open a real window').click()]);
  await other.locator('canvas').waitFor();
  return other;
}

const modeOf = (page) => page.locator('.pp-surface').getAttribute('data-mode');

test('the character crosses between two real windows, which survive a reload and a close', async () => {
  const page = await newPage();
  await page.addInitScript(eavesdrop);
  await play(page);
  const bystander = await play(await page.context().newPage());
  await openWindow(bystander);
  const other = await openWindow(page);
  const places = () => page.evaluate(() => window.shown && [shown.player.x, shown.panes[1].x]);
  const scale = (await page.locator('.pp-world').boundingBox()).width / 180;
  const corner = await page.locator('.pp-world').evaluate((pane) => screenX + pane.getBoundingClientRect().x);
  const offset = async () => Math.round(((await other.evaluate(() => screenX)) - corner) / scale / 20) * 20;
  /** A window that the game has just placed is still settling, so a hand may have to pull again. */
  const dragTo = (x, settled) =>
    poll(async () => {
      await other.evaluate(
        (left) => {
          const border = Math.min(8, (outerWidth - innerWidth) / 2);
          moveTo(Math.round(left - border) + (window.jiggle = window.jiggle ? 0 : 1), screenY);
        },
        corner + x * scale,
      );
      return settled(await places());
    }).toBe(true);

  await poll(offset).toBe(300);
  await other.keyboard.down('ArrowRight');
  await poll(places).toEqual([169, 300]);
  // Short of touching, by about two borders.
  await dragTo(188, ([, pane]) => pane === 180);
  await poll(places).toEqual([349, 180]);
  await other.keyboard.up('ArrowRight');

  await other.reload();
  await other.locator('canvas').waitFor();
  await dragTo(300, ([player]) => player > 428);
  await page.getByText('Level complete').waitFor();
  expect(await modeOf(bystander)).toBe('stopped');

  await other.close();
  await page.getByText('The second window was closed').waitFor();
  const orphan = bystander
    .context()
    .pages()
    .find((each) => each.url() === 'about:blank');
  await Promise.all([orphan.waitForEvent('close'), bystander.reload()]);
});

test('with pop-ups blocked, a pane on the page stands in, moved by the pointer and the keys', async () => {
  const page = await newPage();
  await page.addInitScript(() => (window.open = () => null));
  await play(page);
  await button(page, 'Open a real window').click();
  await page.getByText('The browser blocked the second window').waitFor();

  const pane = page.locator('.pp-pane');
  const { x, y, width } = await pane.boundingBox();
  const paneX = () => pane.evaluate(({ style }) => parseFloat(style.translate));
  await page.mouse.move(x + 40, y + 40);
  await page.mouse.down();
  await page.mouse.move(x + 40 - (116 * width) / 180, y + 40, { steps: 3 });
  await page.mouse.up();
  await poll(paneX).toBe(180);

  const seconds = async () => parseFloat(await page.getByRole('timer').innerText());
  await page.keyboard.down('ArrowRight');
  const since = await seconds();
  await poll(seconds).toBeGreaterThan(since + 1.2);
  await page.keyboard.down('l');
  await page.getByText('Level complete').waitFor();
});
