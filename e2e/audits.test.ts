import { expect, onTestFinished, test } from 'vitest';
import { folderOf } from '../studio/cli/cli.fixtures';
import { startServer } from '../studio/hosts/node/server/server';
import { site, useBrowser } from './support/browser';
import { siteAt } from './support/folder';

const newPage = useBrowser({ withAudits: true });
const eventually = (read) => expect.poll(read, { timeout: 40_000 });

const level = (id, steps, fields = {}) =>
  JSON.stringify({
    ...{ kind: 'level', version: 1, id, reference: { w: 640, h: 400 }, floor: 'deadly' },
    ...{ start: { x: 20, up: 60, w: 100 }, steps, ...fields },
  });

const PLUGIN = `import { defineAudit, definePlugin } from 'playproof/plugin';
const run = () => ({
  summary: 'It is <b>lonely</b>.',
  findings: [{ code: 'acme/lonely', severity: 'warning', pointer: '/steps/0', cause: 'One step.', fix: 'Add one.' }],
});
const audits = [defineAudit({ name: 'company', title: 'Company', description: 'Is it lonely?', run })];
export default definePlugin({ name: 'acme', apiVersion: 1, audits });
`;

test('warnings come unasked, open their pictures, and reject where the pack requires', async () => {
  const at = folderOf({
    'pack.json': JSON.stringify({
      ...{ kind: 'pack', version: 1, id: 'audited', documents: ['wide.json', 'leap.json'] },
      ...{ require: ['margin'] },
    }),
    'acme.ts': PLUGIN,
    'wide.json': level('wide', [{ gap: 60, motion: { dx: 10, period: 1 } }], { levers: ['resize'] }),
    'leap.json': level('leap', [{ gap: 188, assisted: true }]),
  });
  const server = await startServer({
    folder: at(),
    site: siteAt(site.url),
    ports: [0],
    plugin: [at('acme.ts')],
  });
  onTestFinished(server.close);
  const page = await newPage({ reducedMotion: 'reduce' });
  page.setDefaultTimeout(40_000);
  await page.goto(server.url);
  const bar = page.getByRole('region', { name: 'Verdict' });
  const button = (name) => bar.getByRole('button', { name }).first();
  const choose = (name) => bar.getByRole('tab', { name }).click();
  const mode = () => page.locator('.pp-surface').getAttribute('data-mode');
  const stageSays = (text) => page.locator('.pp-surface', { hasText: text }).waitFor();

  await button('resizing is never needed').click();
  await button('Watch the run without “resize”').click();
  await eventually(mode).toBe('watching');
  await bar.getByRole('slider', { name: 'Time in the run without “resize”' }).waitFor({ state: 'attached' });

  await choose('Reduced motion');
  await button('Watch the slowed run').click();
  await bar.getByRole('slider', { name: 'Time in the slowed run' }).waitFor({ state: 'attached' });
  await page.keyboard.press('Escape');
  await eventually(mode).toBe('stopped');
  await button('Watch the winning run').waitFor();

  await choose('Window sizes');
  await button('640×400: can be finished, the reference size').focus();
  for (const key of ['ArrowRight', 'ArrowDown', 'Enter']) await page.keyboard.press(key);
  await stageSays('760 × 480');

  await choose('Company');
  await bar.getByText('It is <b>lonely</b>.').waitFor();
  await bar.getByRole('list', { name: 'Company: findings' }).getByText('One step.').waitFor();

  await choose('Margin');
  await page.getByRole('row', { name: 'leap' }).click();
  await eventually(() => bar.getByRole('status').textContent()).toMatch(/^Rejected.*margin.*frame-perfect/);
  await button('Problems: 1 error').waitFor();
  await eventually(() => page.locator('.audit-marks [data-tone=perfect] text').textContent()).toMatch(
    /^[1-4]?\d ms$/,
  );
});
