// One level from nothing to a friend's screen, by pointer alone and by keyboard alone. Script only reads the page.
import { expect, test } from 'vitest';
import { decodeLink } from '../studio/engine/document/link';
import { build } from '../studio/engine/level/levels.fixtures';
import { proveLevel } from '../studio/engine/solver/prove';
import { site, useBrowser } from './support/browser';
import { playRun, playRunBy } from './support/play-run';
import { storedJson } from './support/stored';

const newPage = useBrowser({ withAudits: true });
const eventually = (read) => expect.poll(read, { timeout: 40_000 });
const button = (page, name) => page.getByRole('button', { name, exact: true }).first();
const block = (page, pointer) => page.locator(`.stage-overlay [data-pointer="${pointer}"]`);
const fixes = (page) => page.getByRole('group', { name: 'Fixes' }).getByRole('button');
const says = (page, verdict) =>
  page.getByRole('region', { name: 'Verdict' }).getByRole('status').getByText(verdict).first().waitFor();
const saved = async (page) => (await storedJson(page)).at(-1);
const AUTHOR = { reducedMotion: 'reduce', permissions: ['clipboard-read', 'clipboard-write'] };

async function openStudio(options) {
  const page = await newPage({ ...AUTHOR, ...options });
  await page.goto(site.url);
  await says(page, 'Accepted');
  return page;
}

/** Waits until the level that was asked for is saved and accepted. */
async function built(page) {
  await eventually(() => saved(page)).toMatchObject({
    steps: [{}, { ice: true }, { orb: true }, {}, {}, {}],
    extras: [{ kind: 'spike' }],
  });
  await says(page, 'Accepted');
}

/** Breaks the level, takes a fix, and gives the level as it then is. */
async function breakAndMend(page, { breakIt, takeFix }) {
  await breakIt();
  await says(page, 'Rejected');
  await fixes(page).first().waitFor();
  await page.getByRole('banner').getByText('Saved', { exact: true }).waitFor();
  const broken = await saved(page);
  await takeFix();
  await says(page, 'Accepted');
  await eventually(() => saved(page)).not.toEqual(broken);
  return saved(page);
}

async function win(page, level, player) {
  await playRunBy(page, proveLevel(build(level)).witness, player);
  await page.getByText(/You won/).waitFor();
}

async function expectFriendToGet(page, level) {
  await button(page, 'Copied').waitFor();
  const link = await page.evaluate(() => navigator.clipboard.readText());
  expect(link.startsWith(`${site.url}play/#`)).toBe(true);
  const friend = await newPage();
  await friend.goto(link);
  await friend.locator('.pp-frame canvas').waitFor();
  expect(await friend.getByRole('heading', { level: 1 }).textContent()).toBe(level.name);
  // The page offers what it has loaded for a remix, once it is won.
  await playRun(friend, proveLevel(build(level)).witness);
  const remix = await friend.getByRole('link', { name: 'Remix' }).getAttribute('href');
  expect(decodeLink(remix).value).toEqual({ ...level, remixedFrom: level.id });
}

test('by pointer alone, a level is built, broken, mended, won and shared', { timeout: 240_000 }, async () => {
  const page = await openStudio({ hasTouch: true });
  const item = (name) => button(page.getByRole('toolbar', { name: 'Palette' }), name);
  async function centreOf(locator) {
    await locator.waitFor();
    const { x, y, width, height } = await locator.boundingBox();
    return { x: x + width / 2, y: y + height / 2 };
  }
  async function drag(from, to) {
    await page.mouse.move(from.x, from.y);
    await page.mouse.down();
    await page.mouse.move(to.x, to.y, { steps: 3 });
    await page.mouse.up();
  }

  await button(page, 'New from a template…').click();
  await page.getByRole('option', { name: /^Blank/ }).click();
  for (const step of [1, 2, 3, 4, 5]) await button(page, `Add a step after step ${step}`).click();
  await drag(await centreOf(item('Ice')), await centreOf(block(page, '/steps/1')));
  await drag(await centreOf(item('Orb')), await centreOf(block(page, '/steps/2')));
  const frame = await page.locator('.stage-overlay').boundingBox();
  await item('Spikes').click();
  await page.mouse.click(frame.x + frame.width * 0.6, frame.y + frame.height - 6);
  await built(page);

  const level = await breakAndMend(page, {
    async breakIt() {
      const last = await centreOf(block(page, '/steps/5'));
      const besideGoal = { x: last.x - 25, y: last.y };
      await drag(besideGoal, { ...besideGoal, y: last.y - frame.height / 7 });
    },
    takeFix: () => fixes(page).first().click(),
  });

  const devtools = await page.context().newCDPSession(page);
  const thumbs = {};
  const down = new Set();
  await win(page, level, {
    start: () => button(page, 'Play').click(),
    async setHeld(key, isDown) {
      const name = { left: 'Move left', right: 'Move right', jump: 'Jump' }[key];
      thumbs[key] ??= { id: Object.keys(thumbs).length, ...(await centreOf(button(page, name))) };
      down[isDown ? 'add' : 'delete'](thumbs[key]);
      const [type, touchPoints] = isDown ? ['touchStart', [...down]] : ['touchEnd', [thumbs[key]]];
      await devtools.send('Input.dispatchTouchEvent', { type, touchPoints });
    },
  });

  await button(page, 'Share').click();
  await button(page, 'Copy link to play').click();
  await expectFriendToGet(page, level);
});

/** Runs in the page. A ring may be drawn on the element, on a wrapper that stands for it, or on the game's window. */
function describeFocus() {
  const focused = document.activeElement;
  if (focused === document.body) return 'on the body';
  const isRinged = (element) => {
    if (!element) return false;
    const { x, y, width, height } = element.getBoundingClientRect();
    if (width < 2 || x + width < 0 || y + height < 0 || x > innerWidth || y > innerHeight) return false;
    return [null, '::before', '::after'].some((part) => {
      const { outlineStyle, outlineWidth } = getComputedStyle(element, part);
      return outlineStyle !== 'none' && parseFloat(outlineWidth) > 0;
    });
  };
  const hasCaret = focused.matches('input:is([type=text], [type=search]), textarea, [role=textbox]');
  const wrapper = focused.parentElement.closest('[data-focus-visible]');
  return hasCaret || [focused, wrapper, focused.querySelector(':scope > .pp-area > .pp-frame')].some(isRinged)
    ? 'visible'
    : `unmarked on ${focused.outerHTML.slice(0, 200)}`;
}

test(
  'by keyboard alone, with the focus always in sight, the same is done',
  { timeout: 240_000 },
  async () => {
    const page = await openStudio();
    const focusIsVisible = (after) =>
      expect.poll(() => page.evaluate(describeFocus), { timeout: 10_000, message: after }).toBe('visible');
    async function press(...keys) {
      for (const key of keys) {
        await page.keyboard.press(key);
        await focusIsVisible(`after ${key}`);
      }
    }
    /** Presses a key until the focus is on the target, or in it. */
    async function reach(target, key, most = 12) {
      const isThere = () => target.evaluate((element) => element.contains(document.activeElement));
      for (let presses = 0; !(await isThere()); presses++) {
        expect(presses, `presses of ${key} to reach ${target}`).toBeLessThan(most);
        await press(key);
      }
    }
    const stage = page.getByRole('application');
    const palette = page.getByRole('toolbar', { name: 'Palette' });
    async function use(name) {
      await reach(palette, 'Shift+Tab');
      const item = button(palette, name);
      const isAhead = await item.evaluate(
        (element) =>
          document.activeElement.compareDocumentPosition(element) & Node.DOCUMENT_POSITION_FOLLOWING,
      );
      await reach(item, isAhead ? 'ArrowRight' : 'ArrowLeft', 24);
      await press('Enter');
      await reach(stage, 'Tab');
    }
    async function select(step) {
      await press('Escape');
      for (let at = 0; at <= step; at++) await press('.');
      await page.locator('.stage-selection-tag').getByText(`Step ${step}`).waitFor();
    }

    await press('Control+k');
    await page.keyboard.type('from a template');
    await eventually(() => page.getByRole('menuitem').count()).toBe(1);
    await page.locator('[role=menuitem][data-focused]').waitFor();
    await press('Enter');
    await page
      .getByRole('option', { name: /^Blank/ })
      .and(page.locator(':focus'))
      .waitFor();
    await press('Enter');
    await button(page, 'Add a step after step 1').waitFor();
    await reach(stage, 'F6');
    for (const step of [1, 2, 3, 4, 5]) {
      await press('+');
      await block(page, `/steps/${step}`).waitFor();
    }
    await select(2);
    await use('Ice');
    await select(3);
    await use('Orb');
    await select(1);
    await use('Spikes');
    await built(page);

    const level = await breakAndMend(page, {
      async breakIt() {
        await select(6);
        await press(...Array(8).fill('Shift+ArrowUp'));
      },
      async takeFix() {
        await reach(fixes(page).first(), 'Tab');
        await press('Enter');
      },
    });
    await focusIsVisible('after the fix');

    const KEYS = { left: 'ArrowLeft', right: 'ArrowRight', jump: 'Space' };
    await win(page, level, {
      start: () => page.keyboard.press('Control+Enter'),
      setHeld: (key, isDown) => page.keyboard[isDown ? 'down' : 'up'](KEYS[key]),
    });
    await focusIsVisible('after the win');
    await press('Escape');

    await reach(page.getByRole('banner'), 'Shift+F6');
    await reach(button(page, 'Share'), 'Tab');
    await press('Enter');
    await reach(button(page, 'Copy link to play'), 'Tab');
    await press('Enter');
    await expectFriendToGet(page, level);
    await press('Escape');
    await button(page, 'Share').and(page.locator(':focus')).waitFor();
  },
);
