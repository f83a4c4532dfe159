import { expect, test } from 'vitest';
import { site, useBrowser } from './support/browser';

const newPage = useBrowser();
const eventually = (read) => expect.poll(read, { timeout: 40_000 });
const button = (page, name) => page.getByRole('button', { name, exact: true }).first();

/** A walk down to the goal, won by holding right whatever the machine's timing. */
const downhill = (gap) =>
  JSON.stringify({
    kind: 'level',
    version: 1,
    id: 'downhill',
    name: 'Downhill',
    reference: { w: 800, h: 400 },
    floor: 'deadly',
    start: { x: 40, up: 120 },
    steps: [{ rise: -40, gap, w: 240 }],
  });

test('an author writes a level, sees it, proves it, plays it and shares it, and a friend wins it', async () => {
  const author = await newPage({ permissions: ['clipboard-read', 'clipboard-write'] });
  await author.goto(site.url);
  const verdict = () => author.getByRole('region', { name: 'Verdict' }).getByRole('status').textContent();
  const picture = () => author.locator('.pp-frame canvas').evaluate((canvas) => canvas.toDataURL());
  const write = async (text) => {
    await author.locator('.view-line').first().click();
    await author.keyboard.press('ControlOrMeta+a');
    await author.evaluate((pasted) => navigator.clipboard.writeText(pasted), text);
    await author.keyboard.press('ControlOrMeta+v');
  };
  await eventually(verdict).toContain('Accepted');

  await write(downhill(260));
  await eventually(verdict).toMatch(/Rejected/);
  await author.locator('.squiggly-error').waitFor();
  const refused = await picture();
  await write(downhill(20));
  await eventually(verdict).toContain('Accepted');
  await eventually(picture).not.toBe(refused);

  await button(author, 'Play').click();
  await author.locator('.pp-surface[data-mode="playing"]').waitFor();
  await author.keyboard.down('ArrowRight');
  await author.getByText(/You won/).waitFor();
  await author.keyboard.up('ArrowRight');
  await author.keyboard.press('Escape');

  await button(author, 'Share').click();
  await button(author, 'Copy link to play').click();
  await button(author, 'Copied').waitFor();
  const link = await author.evaluate(() => navigator.clipboard.readText());
  expect(link.startsWith(`${site.url}play/#`)).toBe(true);
  expect(link.length).toBeLessThan(600);

  const friend = await newPage();
  await friend.goto(link);
  await friend.locator('.pp-frame canvas').waitFor();
  expect(await friend.getByRole('heading', { level: 1 }).textContent()).toBe('Downhill');
  await friend.keyboard.down('ArrowRight');
  await friend.getByRole('link', { name: 'Remix' }).click();
  await friend.getByRole('region', { name: 'Verdict' }).getByText('Accepted').waitFor();
  expect(await friend.getByRole('heading', { level: 1 }).textContent()).toBe('Downhill');
});
