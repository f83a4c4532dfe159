// axe on every main screen, in both schemes, with no rule switched off.
import { readFileSync } from 'node:fs';
import axe from 'axe-core';
import { expect, test } from 'vitest';
import { encodeLink } from '../studio/engine/document/link';
import { site, useBrowser } from './support/browser';

const newPage = useBrowser({ withJson: true });
const SERIOUS = ['serious', 'critical'];
/** A scheme changes only colours, so only these rules run twice. */
const COLOUR_RULES = ['color-contrast', 'link-in-text-block'];

const LEVEL = {
  ...{ kind: 'level', version: 1, id: 'ledges', name: 'Ledges', reference: { w: 1000, h: 560 } },
  levers: ['resize'],
  start: { x: 80, up: 0 },
  steps: [
    { rise: 56, gap: 64, w: 140, ice: true },
    { rise: 60, gap: 102, orb: true },
  ],
};

/** Gives `audit(screen, scope)`, which fails the test softly, so that one run names every fault. */
async function auditorOf(page) {
  await page.evaluate(axe.source);
  let schemes = ['light', 'dark'];
  async function faults(scope, options) {
    const violations = await page.evaluate(
      async ([scope, options]) => {
        // A colour is not measured halfway through its transition.
        await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
        for (const each of document.getAnimations())
          if (each.effect.getComputedTiming().endTime < Infinity) each.finish();
        return (await window.axe.run(scope, { ...options, resultTypes: ['violations'], preload: false }))
          .violations;
      },
      [scope, options],
    );
    return violations
      .filter(({ impact }) => SERIOUS.includes(impact))
      .flatMap(({ id, nodes }) =>
        nodes.map(({ html, any, all, none }) => `${id}: ${[...any, ...all, ...none][0]?.message} ${html}`),
      );
  }
  return async function audit(screen, scope = 'html') {
    expect.soft(await faults(scope, {}), `${screen}, ${schemes[0]}`).toEqual([]);
    schemes = schemes.toReversed();
    await page.emulateMedia({ colorScheme: schemes[0] });
    expect.soft(await faults(scope, { runOnly: COLOUR_RULES }), `${screen}, ${schemes[0]}`).toEqual([]);
  };
}

test('no screen of the studio has a serious fault', { timeout: 240_000 }, async () => {
  const page = await newPage({ reducedMotion: 'reduce', colorScheme: 'light' });
  page.setDefaultTimeout(60_000);
  const button = (name) => page.getByRole('button', { name, exact: true }).first();
  const verdict = page.getByRole('region', { name: 'Verdict' });
  const says = (words) => verdict.getByRole('status').getByText(words).first().waitFor();
  const dialog = page.getByRole('dialog');
  async function choose(name, typed = name) {
    await page.keyboard.press('Control+k');
    await dialog.locator('input').fill(typed);
    await dialog.getByRole('menuitem', { name }).first().click();
    await page.locator('.palette').waitFor({ state: 'detached' });
  }
  async function auditDialog(screen, content) {
    await dialog.locator(content).first().waitFor();
    await audit(screen, '[role=dialog]');
    await page.keyboard.press('Escape');
    await dialog.waitFor({ state: 'detached' });
  }

  await page.goto(encodeLink(LEVEL, site.url, 'edit'));
  const audit = await auditorOf(page);
  await says('Accepted');
  await page.locator('.monaco-editor .view-line').first().waitFor();
  await page.getByRole('region', { name: 'Inspector' }).getByRole('textbox').first().waitFor();
  await audit('a level and its JSON');
  await button('Show inspector and JSON').click();

  await verdict.getByRole('button', { name: /^Audits/ }).click();
  await verdict.getByRole('tabpanel').waitFor();
  await audit('the audits', 'main');
  await verdict.getByRole('button', { name: /^Audits/ }).click();

  await page.locator('.stage-overlay [data-pointer="/steps/1"]').click({ position: { x: 20, y: 6 } });
  for (let nudge = 0; nudge < 4; nudge++) await page.keyboard.press('Shift+ArrowRight');
  await says('Rejected');
  await page.getByRole('group', { name: 'Fixes' }).getByRole('button').first().waitFor();
  await verdict.getByRole('button', { name: /^Problems/ }).click();
  await audit('a rejected level, with a step selected, its fixes and its problems');

  await button('Play').click();
  await page.locator('.pp-surface[data-mode="playing"]').waitFor();
  await audit('a level in play', 'main, .top-bar');
  await button('Stop').click();

  await button('Share').click();
  await auditDialog('share', 'input');
  await page.keyboard.press('Control+k');
  await auditDialog('the command palette', '[role=menuitem]');
  for (const [command, content] of [
    ['New from a template', '[role=option]'],
    ['Pack settings', 'input'],
    ['Tune the physics', 'svg'],
    ['Version history', '[role=option]'],
    ['Keyboard shortcuts', 'kbd'],
    ['Take the tour', 'h2'],
  ]) {
    await choose(command);
    await auditDialog(command, content);
  }

  for (const name of ['Wood Theme', 'Pearl Skin', 'Two Birds Board']) {
    const title = name.replace(/ \w+$/, '');
    await choose(title, name);
    await page.getByRole('heading', { level: 1, name: title }).waitFor();
    await page.locator('main canvas').first().waitFor();
    await says('Accepted');
    await audit(name);
  }

  await choose('Ledges');
  await page.setViewportSize({ width: 390, height: 800 });
  await page.getByRole('tab', { name: 'Inspector' }).click();
  await says('Rejected');
  await audit('the narrow layout');
  await page.setViewportSize({ width: 1440, height: 900 });

  await choose('Review desk');
  const links = [LEVEL, { ...LEVEL, id: 'far', steps: [{ gap: 400 }] }].map((level) =>
    encodeLink(level, site.url, 'play'),
  );
  await page
    .getByRole('textbox', { name: 'Text with links in it' })
    .fill([...links, links[0].slice(0, -20)].join('\n'));
  await button('Review the links').click();
  await page.getByRole('article').getByText('Rejected').first().waitFor();
  await page.getByRole('img', { name: 'with a route that wins' }).first().waitFor();
  await audit('the review desk');
  await button('Back to the studio').click();

  await choose('New plugin: mechanic');
  const bench = page.getByRole('region', { name: 'Plugin workbench' });
  await bench.locator('.view-line').first().waitFor();
  await bench.getByRole('region', { name: 'Verdict' }).getByText('Accepted').waitFor();
  await audit('the plugin workbench');
  await button('Back to the studio').click();
  await choose('Plugins…');
  await auditDialog('the plugin manager', '[role=switch]');
});

test("the player's level and board have no serious fault", async () => {
  const board = JSON.parse(readFileSync('levels/boards/two-birds.json', 'utf8'));
  for (const document of [LEVEL, board]) {
    const page = await newPage({ reducedMotion: 'reduce', colorScheme: 'light' });
    await page.goto(encodeLink(document, site.url, 'play'));
    await page.locator('canvas').first().waitFor();
    const audit = await auditorOf(page);
    await audit(`the player's ${document.kind}`);
  }
});
