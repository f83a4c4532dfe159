import { expect, test } from 'vitest';
import { encodeLink } from '../studio/engine/document/link';
import { playRun } from './support/play-run';
import { site, useBrowser } from './support/browser';

const newPage = useBrowser();

const NAME = '<img src=x> $& 水';
const LEVEL = {
  ...{ kind: 'level', version: 1, id: 'brink', name: NAME, reference: { w: 1000, h: 560 }, floor: 'deadly' },
  start: { x: 80, up: 60, w: 100 },
  steps: [{ rise: 20, gap: 80, w: 140 }],
};
const linkTo = (level, addresses = []) => encodeLink(level, site.url, 'play', [], addresses);

test("submissions are judged, accepted and kept, and a tester's run plays on the version that was tested", async () => {
  const page = await newPage({ reducedMotion: 'reduce', permissions: ['clipboard-read', 'clipboard-write'] });
  const button = (name, within = page) => within.getByRole('button', { name, exact: true });
  const requests = [];
  page.on('request', (request) => requests.push(request.url()));

  await page.goto(linkTo(LEVEL));
  await page.locator('canvas').first().waitFor();
  await playRun(page, { inputs: [{ ticks: 240, hold: ['right'] }] });
  await button('Send my run').click();
  const runLink = await page.getByRole('textbox', { name: 'Link to your run' }).inputValue();

  async function openDesk() {
    await page.getByRole('region', { name: 'Verdict' }).waitFor();
    await page.keyboard.press('Control+k');
    await page.getByRole('dialog').locator('input').fill('Review desk');
    await page.getByRole('dialog').getByText('Review desk').click();
  }
  await page.goto(site.url);
  await openDesk();
  const portal = { name: 'portal', url: `${site.url}portal.js`, hash: 'ab'.repeat(32) };
  const thread = [
    linkTo({ ...LEVEL, steps: [{ rise: 20, gap: 400 }] }),
    `Mended: ${linkTo({ ...LEVEL, author: 'Ada', steps: [{ rise: 20, gap: 60 }] })}.`,
    linkTo({ ...LEVEL, id: 'cut' }).slice(0, -20),
    linkTo({ ...LEVEL, id: 'gated', steps: [{ rise: 20, gap: 60, 'portal/gate': true }] }, [portal]),
  ];
  await page.getByRole('textbox', { name: 'Text with links in it' }).fill(thread.join('\n\n'));
  await button('Review the links').click();
  const [far, mended, cut, gated] = thread.map((_, at) => page.getByRole('article').nth(at));
  await mended.getByText('1 mended, 0 new').waitFor();
  await mended.getByRole('img', { name: 'with a route that wins' }).first().waitFor();
  await cut.getByText('cut short by 20 characters').waitFor();
  await gated.getByText('Undecided').waitFor();
  expect(await far.getByRole('heading').textContent()).toBe(NAME);

  await button('Copy reply', far).click();
  await button('Copied', far).waitFor();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(
    /steps\[0\]\.gap: .*out of reach.*\n +Fix: /,
  );
  await button('Accept', far).click();
  await button('Cancel').click();

  await button('Thresholds').click();
  await button('Licence').click();
  await button('Done').click();
  await mended.getByText('It has no "license"').waitFor();
  await button('Accept', mended).click();
  await button('Accept anyway').click();
  await button('Replace', far).waitFor();

  // Only the fragment differs, so the page stays.
  await page.goto(runLink);
  await page.getByText(/Fell after \d\.\d\d s/).waitFor();
  await page.getByText('Your level has changed since').waitFor();
  await page.getByRole('region', { name: 'Verdict' }).getByText('It has no "license"').first().waitFor();

  await page.reload();
  await openDesk();
  await page.getByRole('radio', { name: 'Done 1' }).waitFor();
  await button('Watch').click();
  await page.getByRole('button', { name: /tester’s run/ }).waitFor();
  expect(requests.filter((url) => url.includes('portal.js') || url.endsWith('/x'))).toEqual([]);
});
