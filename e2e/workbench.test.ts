import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { site, useBrowser } from './support/browser';

const newPage = useBrowser({ withJson: true });

/** `body` is on line 11. Its part is not the template's, so the preview has to make a level for it. */
const source = (body, top = '') => `import { defineMechanic, definePlugin } from 'playproof/plugin';
${top}
const trial = defineMechanic({
  name: 'trial',
  title: 'Trial',
  description: 'Acts when the player lands.',
  hint: 'Land on it.',
  params: { type: 'object', properties: {} },
  hooks: {
    land(game) {
      ${body}
    },
  },
});

export default definePlugin({ name: 'my-mechanic', apiVersion: 1, mechanics: [trial] });
`;

test('a mechanic is written, previewed, mended and tested in the studio, and outlives a reload', async () => {
  const page = await newPage({ permissions: ['clipboard-read', 'clipboard-write'] });
  page.setDefaultTimeout(60_000);
  const origins = new Set();
  page.context().on('request', (request) => {
    if (request.url().startsWith('http')) origins.add(new URL(request.url()).origin);
  });
  const bench = page.getByRole('region', { name: 'Plugin workbench' });
  const verdict = bench.getByRole('region', { name: 'Verdict' });
  const output = bench.getByRole('tabpanel');
  const line = (text) => bench.locator('.view-line', { hasText: text });
  const button = (name) => page.getByRole('button', { name, exact: true });
  // Pasted, since typing would close brackets and indent.
  async function write(text) {
    await page.evaluate((text) => navigator.clipboard.writeText(text), text);
    await line(/./).first().click();
    await page.keyboard.press('Control+a');
    await page.keyboard.press('Control+v');
  }

  await page.goto(site.url);
  // The JSON editor binds undo, which must not outlast it.
  await page.locator('.view-line').first().waitFor();
  await page.keyboard.press('Control+k');
  await page.getByRole('menuitem', { name: 'New plugin: mechanic' }).click();
  await verdict.getByText('Accepted').waitFor();

  // Completion and type errors are the real API's, and there is no DOM.
  await write(source('game.x = "far"; window.close(); game'));
  await line('window.close').click();
  await page.keyboard.press('End');
  await page.keyboard.type('.');
  await page.locator('.suggest-widget').getByText('fallSpeed', { exact: true }).waitFor();
  await bench.getByRole('tab', { name: 'Problems' }).click();
  await output
    .getByRole('button', { name: /'string' is not assignable to type 'number'.*line 11/ })
    .waitFor();
  await output.getByRole('button', { name: /Cannot find name 'window'/ }).waitFor();

  // A throw is marked on its line, and its row leads there. Undo is the source's own.
  await write(source("if (game.x > 0) throw new Error('<b>boom</b>');"));
  const thrown = output.getByRole('button', { name: /<b>boom<\/b>.*line 11/ });
  await thrown.click();
  await verdict.getByText('Undecided').waitFor();
  const top = async (locator) => (await locator.boundingBox())?.y;
  expect(await top(bench.locator('.bench-fault-line'))).toBe(await top(line('boom')));
  await page.keyboard.insertText('/*here*/');
  await line(/\/\*here\*\/.*boom/).waitFor();
  await page.keyboard.press('Control+z');
  await line('/*here*/').waitFor({ state: 'detached' });

  // An endless loop holds up only its own proof.
  await write(source('while (game.w > 0);'));
  await thrown.waitFor({ state: 'detached' });
  await verdict.getByText('Proving').waitFor();

  // Mended, it is accepted again, writes to the console, and passes.
  await write(source("console.log('landed', game.w > 0); game.launch(900);"));
  await bench.getByRole('tab', { name: 'Console' }).click();
  await output.getByText('landed true').first().waitFor();
  await verdict.getByText('Accepted').waitFor();
  await button('Test').click();
  await output.getByText(/^[1-9]\d* checks? passed$/).waitFor();

  const leaky = source('game.launch(800 + 30 * (landings++ % 7));', 'let landings = 0;');
  await write(leaky);
  await page.keyboard.press('Control+Enter');
  await output.getByText(/checks? failed$/).waitFor();
  expect(await output.locator('[data-tone=danger]').allTextContents()).toContainEqual(
    expect.stringMatching(/slot/),
  );

  const name = bench.getByRole('textbox', { name: 'File name' });
  await name.fill('leaky.ts');
  await name.press('Enter');
  await verdict.waitFor();
  await bench.getByText('Saved', { exact: true }).waitFor();
  await page.reload();
  await line('landings++').waitFor();
  const [file] = await Promise.all([page.waitForEvent('download'), button('Download the plugin').click()]);
  expect(file.suggestedFilename()).toBe('leaky.ts');
  expect(readFileSync(await file.path(), 'utf8')).toBe(leaky);
  // The template's sample is still in the pack.
  await bench.getByText('does not fit the plugin as it is now').waitFor();
  expect([...origins]).toEqual([new URL(site.url).origin]);
});
