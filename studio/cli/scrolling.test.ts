import { expect, test } from 'vitest';
import { builtInRegistry } from '../hosts/built-in-registry';
import { example } from '../engine/level/levels.fixtures';
import { createRuntime } from '../engine/runtime/local-runtime';
import { folderOf, playproof } from './cli.fixtures';

const LONG = example('the-long-way-home');
const SHORT = { ...LONG, steps: LONG.steps.slice(0, 14), extras: [] };

async function check(level, ...flags) {
  const { json } = await playproof(
    'check',
    folderOf({ 'a.json': level })('a.json'),
    '--json',
    '--no-cache',
    ...flags,
  );
  return json.results[0];
}

test('a level that scrolls is proved, replayed, inspected and linked', async () => {
  const { verdict, witness } = await check(LONG, '--strict');
  expect([verdict, witness.window]).toEqual(['accepted', LONG.reference]);
  const at = folderOf({ 'a.json': LONG, 'run.json': witness });
  expect((await playproof('replay', at('a.json'), at('run.json'), '--json')).json.outcome).toBe('won');
  const { blocks } = (await playproof('inspect', at('a.json'), '--json')).json;
  expect(blocks.find(({ kind }) => kind === 'goal').x).toBeGreaterThan(7000);
  const link = (await playproof('link', at('a.json'), '--base', 'https://example.org/')).out.trim();
  expect((await playproof('check', link, '--json', '--no-cache')).json.results[0].verdict).toBe('accepted');
});

test('a stored run proves it when the solver has no budget', async () => {
  const witness = { ...(await check(LONG)).witness, by: 'author' };
  expect((await check(LONG, '--budget', '100')).verdict).toBe('undecided');
  expect(await check({ ...LONG, witness }, '--budget', '100', '--strict')).toMatchObject({
    verdict: 'accepted',
    witness,
  });
});

test('only a level that scrolls is larger than a window, and only its runs are', async () => {
  const [problem] = (await check({ ...LONG, scroll: undefined })).problems;
  expect(problem).toMatchObject({
    pointer: '/reference/w',
    message: expect.stringContaining('add "scroll"'),
  });
  expect((await check({ ...LONG, reference: { w: 10_001, h: 960 } })).problems[0].message).toContain('10000');

  const at = folderOf({
    'a.json': example('sea-change'),
    'run.json': { window: { w: 1921, h: 600 }, inputs: [] },
  });
  const { code, out, err } = await playproof('replay', at('a.json'), at('run.json'));
  expect([code, out + err]).toEqual([1, expect.stringContaining('1920×1200')]);
});

test('a resize lever on it is an error, and a repair takes the lever off', async () => {
  const both = { ...SHORT, levers: ['resize'] };
  expect((await check(both)).problems).toMatchObject([
    { code: 'level/scroll-with-resize', pointer: '/scroll' },
  ]);
  const [repair] = await createRuntime(builtInRegistry, async () => {}).repair(both);
  expect(repair.edits).toEqual([{ op: 'set', pointer: '/levers', value: [] }]);
});

test('a jump far along it is repaired', async () => {
  const broken = { ...SHORT, steps: SHORT.steps.with(12, { rise: 36, gap: 170 }) };
  const [repair] = await createRuntime(builtInRegistry, async () => {}).repair(broken);
  expect(repair.edits[0].pointer).toBe('/steps/12/gap');
});

test('the audits of size speak of its view', async () => {
  const at = folderOf({ 'a.json': { ...SHORT, steps: SHORT.steps.slice(0, 2), scroll: { w: 600, h: 400 } } });
  const { audits } = (await playproof('audit', at('a.json'), '--json')).json.results[0];
  expect(audits.narrow).toMatchObject({ passed: true, data: { width: 600, scale: 0.6 } });
  expect(audits.sizes.summary).toContain('does not apply');
});
