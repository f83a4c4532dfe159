import { expect, test, vi } from 'vitest';
import { createLevelReader } from '../../engine/document/read';
import { describeMechanics } from '../../engine/registry/registry';
import { createRuntime } from '../../engine/runtime/local-runtime';
import { builtInRegistry } from '../../hosts/built-in-registry';
import { analyse } from './analyse';
import { examineLevels } from './examine-level';
import { ProofCache } from './proof-cache';
import { draft, LEDGES, setGap, storeWith } from './store.fixtures';

const read = createLevelReader(describeMechanics(builtInRegistry));
const newRuntime = () => createRuntime(builtInRegistry, async () => {});
const until = (check) => vi.waitUntil(check, { timeout: 30_000, interval: 5 });

function start(prover = newRuntime(), isOnStage = () => false) {
  const store = storeWith(draft('a', LEDGES), draft('b', '{', 2));
  analyse(
    store,
    'level',
    examineLevels(store, {
      read,
      builder: newRuntime(),
      prover,
      proofs: new ProofCache(),
      themeWarnings: async () => [],
      isOnStage,
    }),
  );
  const state = store.getState;
  return { state, settled: () => until(() => !state().proofPending) };
}

/** A solver that answers when it is told to. */
function heldProver() {
  const calls = [];
  const prove = (level, options) =>
    new Promise((answer, fail) => calls.push({ level, options, answer, fail }));
  return { calls, prove };
}

const proofOf = (verdict) => ({ verdict, findings: [], witness: null, attempt: null, steps: 1 });

test('problems and verdict follow the text through undo and redo', async () => {
  const { state, settled } = start();
  await settled();
  expect(state().proof.verdict).toBe('accepted');

  state().edit(setGap(132));
  expect(state()).toMatchObject({ proofPending: true, proof: { verdict: 'accepted' } });
  await settled();
  const refused = { proof: { verdict: 'rejected' }, problems: [{ code: 'level/out-of-reach', line: 9 }] };
  expect(state()).toMatchObject(refused);

  state().undo();
  await settled();
  expect(state()).toMatchObject({ proof: { verdict: 'accepted' }, problems: [] });
  state().redo();
  await settled();
  expect(state()).toMatchObject(refused);
});

test('broken text keeps the last good level, marked stale, but never that of another document', async () => {
  const { state, settled } = start();
  await settled();
  const { level } = state();
  state().setText(LEDGES.replace('"rise": 48', '"rize": 48'));
  expect(state()).toMatchObject({ stale: true, problems: [{ line: 8 }] });
  expect(state().level).toBe(level);
  state().open('b');
  expect(state()).toMatchObject({ stale: true, level: undefined, proof: undefined });
});

test('a late proof of an older text is dropped', async () => {
  const prover = heldProver();
  const { state, settled } = start(prover);
  await until(() => prover.calls[0]);
  state().edit(setGap(59));
  await until(() => prover.calls[1]);
  prover.calls[1].answer(proofOf('undecided'));
  await settled();
  prover.calls[0].answer(proofOf('accepted'));
  await new Promise((resolve) => setTimeout(resolve));
  expect(state().proof.verdict).toBe('undecided');
  expect(prover.calls[1].options).toEqual({ attemptRefused: true });
});

test('a comment needs no new proof, and a burst of edits needs one', async () => {
  const prover = heldProver();
  const { state, settled } = start(prover);
  (await until(() => prover.calls[0])).answer(proofOf('accepted'));
  await settled();
  state().setText(`// Mine.\n${LEDGES}`);
  expect(state().proofPending).toBe(false);
  for (let gap = 1; gap <= 20; gap++) state().edit(setGap(gap));
  expect((await until(() => prover.calls[1])).level.steps[2].gap).toBe(20);
});

test('a failure is shown, and the next edit clears it', async () => {
  const prover = heldProver();
  const { state, settled } = start(prover);
  (await until(() => prover.calls[0])).fail(new Error('The hook threw.'));
  await settled();
  expect(state()).toMatchObject({ failure: 'The hook threw.', proof: undefined });
  state().edit(setGap(59));
  expect(state().failure).toBeUndefined();
});

test('under a drag on the stage the level follows at once and the verdict soon, and the release reads it in full', async () => {
  const { state, settled } = start(newRuntime(), () => true);
  await settled();
  const drag = state().beginEdit();
  const hold = async (gap, check) => {
    // The hand trembles, so the drag never pauses.
    let frames = 0;
    await until(() => {
      drag.update(setGap(gap + (frames++ % 2)));
      expect(state().level.steps[2].gap).toBe(gap + ((frames - 1) % 2));
      return check();
    });
    expect(state().dragging).toBe(true);
  };
  await hold(132, () => state().problems[0]?.code === 'level/out-of-reach');
  await hold(40, () => !state().proofPending && state().provedLevel.steps[2].gap < 42);
  expect(state()).toMatchObject({ proof: { verdict: 'accepted' }, problems: [] });

  drag.update([{ op: 'set', pointer: '/steps/0/w', value: 140.5 }, ...setGap(200)]);
  drag.commit();
  await until(() => !state().dragging && !state().proofPending);
  const { level, provedLevel, outline, problems, text } = state();
  expect(provedLevel).toBe(level);
  expect(outline.steps[2].rect.x - outline.steps[1].rect.x - outline.steps[1].rect.w).toBe(200);
  expect(problems).toEqual(read(text).place(state().proof.findings));
  state().undo();
  expect(state().text).toBe(LEDGES);
});

test('a drag that breaks the schema keeps the last good level', async () => {
  const { state, settled } = start(newRuntime(), () => true);
  await settled();
  const drag = state().beginEdit();
  drag.update(setGap(60));
  drag.update(setGap('far'));
  expect(state()).toMatchObject({ stale: true, problems: [{ line: 9 }] });
  expect(state().level.steps[2].gap).toBe(60);
});
