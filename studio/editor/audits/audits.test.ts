import { afterEach, beforeEach, expect, onTestFinished, test, vi } from 'vitest';
import { create } from 'zustand';
import { warning } from '../../engine/finding';
import { describeAudits } from '../../engine/registry/registry';
import { auditingRegistry } from '../../hosts/built-in-audits';
import { draft, LEDGES, storeWith } from '../store/store.fixtures';
import { useAudits } from './audit-store';
import { BUILT_IN_AUDITS } from './catalogue';
import { dataOf } from './data';
import { keepAudits, LONG_PAUSE_MS, PAUSE_MS } from './keep-audits';
import { notesOf } from './notes';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

const witness = { window: { w: 640, h: 400 }, inputs: [{ ticks: 9, hold: ['right'] }] };
const PASS = { summary: 'Fine.', findings: [] };
const FAIL = { summary: 'No.', findings: [warning('audit/slow', '/steps/0', 'Too slow.', 'Hurry.')] };
const ACME = {
  hash: 'a',
  info: { name: 'acme', audits: [{ key: 'acme/own', title: 'Own', description: '?' }] },
};
const wait = (ms) => vi.advanceTimersByTimeAsync(ms);

function studioWith({
  require = [],
  plugins = [],
  answer = (async () => PASS) as (key) => Promise<any>,
} = {}) {
  const studio = storeWith({ ...draft('a', LEDGES), pack: { require } });
  const audits = create(() => useAudits.getInitialState());
  const tasks = [];
  studio.setState({ plugins });
  onTestFinished(keepAudits(studio, audits, (task) => (tasks.push(task), answer(task.key))));
  function accept(id) {
    const level: any = { id };
    studio.setState({ level, provedLevel: level, proofPending: false, proof: { witness } as any });
  }
  return { studio, audits, tasks, accept, ran: () => tasks.map(({ key }) => key) };
}

test('the catalogue is that of the built-in audits', () => {
  expect(BUILT_IN_AUDITS).toEqual(describeAudits(auditingRegistry));
});

test('audits wait for a pause, the costly ones for longer, and none runs twice on one level', async () => {
  const { accept, ran } = studioWith();
  for (const id of ['a', 'b', 'c']) {
    accept(id);
    await wait(PAUSE_MS - 1);
  }
  expect(ran()).toEqual([]);
  await wait(100);
  expect(ran()).toEqual(['demands', 'slow', 'margin', 'necessity', 'unused', 'narrow']);
  await wait(2 * LONG_PAUSE_MS);
  accept('d');
  accept('c');
  await wait(10 * LONG_PAUSE_MS);
  expect(ran().slice(6)).toEqual(['traps', 'sizes']);
});

test.each([{ proofPending: true }, { dragging: true }, { playing: true }])(
  '%o cancels, and drops the answer',
  async (change) => {
    let finish;
    const { studio, audits, accept, tasks } = studioWith({
      answer: () => new Promise((resolve) => (finish = resolve)),
    });
    accept('a');
    await wait(PAUSE_MS);
    studio.setState(change);
    finish(FAIL);
    await wait(10 * LONG_PAUSE_MS);
    expect(tasks.map(({ signal }) => signal.aborted)).toEqual([true]);
    expect(notesOf(audits.getState().entries)).toEqual([]);
  },
);

test('a plugin’s audit waits to be asked for, and its failure stops no other', async () => {
  const { audits, accept, ran } = studioWith({
    plugins: [ACME],
    answer: async (key) => (key === 'acme/own' ? Promise.reject(new Error('No luck.')) : PASS),
  });
  accept('a');
  await wait(10 * LONG_PAUSE_MS);
  expect(ran()).not.toContain('acme/own');
  accept('b');
  audits.setState({ isOpen: true, chosen: 'acme/own' });
  await wait(PAUSE_MS + 100);
  expect(ran()[8]).toBe('acme/own');
  expect(audits.getState().entries.map(({ result, failure }) => result ?? failure)).toEqual([
    ...Array(8).fill(PASS),
    'No luck.',
  ]);
});

test('set to run only when asked, they wait for their panel, but for those required', async () => {
  const { audits, accept, ran } = studioWith({ require: ['slow'] });
  audits.setState({ runsUnasked: false });
  accept('a');
  await wait(10 * LONG_PAUSE_MS);
  expect(ran()).toEqual(['slow']);
  audits.setState({ isOpen: true });
  await wait(100);
  expect(ran()).toHaveLength(8);
});

test('a required audit runs first and rejects, but only the level that it ran on', async () => {
  const { audits, accept, ran } = studioWith({ require: ['traps'], answer: async () => FAIL });
  accept('a');
  await wait(PAUSE_MS);
  expect(ran()[0]).toBe('traps');
  expect(audits.getState().required).toMatchObject({
    verdict: 'rejected',
    findings: [{ severity: 'error' }],
  });
  accept('b');
  expect(audits.getState().required).toMatchObject({ verdict: 'accepted', findings: [] });
});

test.each([
  ['slo', 'rejected'],
  ['acme/other', 'rejected'],
  ['absent/own', 'undecided'],
])('requiring %s makes a level %s', (key, verdict) => {
  const { audits, accept } = studioWith({ require: [key], plugins: [ACME] });
  accept('a');
  expect(audits.getState().required.verdict).toBe(verdict);
});

test('data of the wrong shape gives no picture', () => {
  const margin = (jumps) => dataOf('margin', { ...PASS, data: { tier: 'easy', witness, jumps } });
  const jump = { pointer: '/start', tick: 1, earlyMs: 8, lateMs: 8, ms: 25, arc: [{ x: 1, y: 2 }] };
  expect(margin([jump]).jumps).toEqual([jump]);
  for (const jumps of [null, [null], [{ ...jump, arc: [] }], [{ ...jump, ms: {} }]])
    expect(margin(jumps)).toBeUndefined();
  expect(dataOf('sizes', { ...PASS, data: { widths: [320], heights: [240], finishes: [] } })).toBeUndefined();
  expect(dataOf('demands', { ...PASS, data: { witness: { inputs: 3 } } })).toBeUndefined();
  expect(dataOf('traps', PASS)).toBeUndefined();
});
