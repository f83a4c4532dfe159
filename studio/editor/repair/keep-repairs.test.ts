import { expect, onTestFinished, test, vi } from 'vitest';
import { createStore } from 'zustand';
import { createLevelReader } from '../../engine/document/read';
import { describeMechanics } from '../../engine/registry/registry';
import { createRuntime } from '../../engine/runtime/local-runtime';
import { builtInRegistry } from '../../hosts/built-in-registry';
import { analyse } from '../store/analyse';
import { examineLevels } from '../store/examine-level';
import { ProofCache } from '../store/proof-cache';
import { draft, LEDGES, setGap, storeWith } from '../store/store.fixtures';
import { keepRepairs } from './keep-repairs';
import { NO_OFFERS, takeFix } from './repair-store';
import { titleOf } from './strings';

const read = createLevelReader(describeMechanics(builtInRegistry));
const newRuntime = () => createRuntime(builtInRegistry, async () => {});
const until = (check) => vi.waitUntil(check, { timeout: 30_000, interval: 5 });
const never = () => new Promise(() => {});

function start({ text = LEDGES, pack = undefined, prover = newRuntime(), mender = newRuntime() } = {}) {
  const store = storeWith({ ...draft('a', text), pack }, draft('b', LEDGES.replace('58', '57'), 2));
  const [offers, proofs] = [createStore(() => NO_OFFERS), new ProofCache()];
  const analysts = { read, builder: newRuntime(), prover, proofs, themeWarnings: async () => [] };
  analyse(store, 'level', examineLevels(store, analysts));
  onTestFinished(
    keepRepairs(store, offers, { read, runtime: () => mender, proofs, whenUnwatched: async () => {} }),
  );
  const state = store.getState;
  return {
    store,
    state,
    offered: offers.getState,
    proved: () => until(() => !state().proofPending && state().proof),
    firstFix: () => until(() => offers.getState().fixes[0]),
  };
}

const BROKEN = LEDGES.replace('58', '132');

test('a fix keeps comments, is proved by its own witness, is one undo entry, and suits one text only', async () => {
  const { store, state, offered, proved, firstFix } = start({ text: BROKEN });
  const fix = await firstFix();
  expect(titleOf(fix)).toBe('Step 3: gap 132 → 102');
  takeFix(fix, store);
  expect(state().text).toBe(LEDGES.replace('58', '102'));
  expect(offered()).toEqual(NO_OFFERS);
  expect(await proved()).toMatchObject({ verdict: 'accepted', isReused: true });
  state().undo();
  expect(state()).toMatchObject({ text: BROKEN, canUndo: false });
  state().edit(setGap(140));
  takeFix(fix, store);
  expect(state().text).toBe(LEDGES.replace('58', '140'));
});

test('fixes heed the pack’s physics, and do not wait for the verdict', async () => {
  const pack = { physics: { runSpeed: 200 } };
  const { firstFix } = start({ text: BROKEN, pack, prover: { prove: never } });
  expect(titleOf(await firstFix())).toBe('Step 3: gap 132 → 78');
});

test('the last witness outlasts broken edits, stays with its document, and gives way to a fresh one', async () => {
  const { state, offered, proved } = start();
  await proved();
  state().edit(setGap(132));
  await proved();
  state().open('b');
  expect((await proved()).isReused).toBeUndefined();
  state().open('a');
  state().edit(setGap(59));
  expect((await proved()).isReused).toBe(true);
  await until(() => !state().proof.isReused);
  expect(await proved()).toMatchObject({ verdict: 'accepted' });
  expect(offered()).toEqual(NO_OFFERS);
});

test('a witness that a fresh search does not find can be stored', async () => {
  const starved = { prove: (level) => newRuntime().prove(level, { budget: 0 }) };
  const { store, state, offered, proved } = start({ mender: { ...newRuntime(), ...starved } });
  await proved();
  state().edit(setGap(59));
  takeFix(await until(() => offered().storing), store);
  expect((await starved.prove(read(state().text).level)).verdict).toBe('accepted');
  state().undo();
  expect(state().text).toBe(LEDGES.replace('58', '59'));
});

test('an edit cancels the search for fixes', async () => {
  const mender = { repair: vi.fn(never), prove: vi.fn(never) };
  const { state, offered } = start({ text: BROKEN, mender });
  await until(() => offered().search === 'looking');
  state().edit(setGap(140));
  expect(mender.prove).toHaveBeenCalledWith(mender.repair.mock.calls[0][0], { budget: 0 });
  expect(offered().search).toBeUndefined();
});
