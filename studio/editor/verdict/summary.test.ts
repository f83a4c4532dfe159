import { expect, test } from 'vitest';
import { buildLevel } from '../../engine/level/build';
import { proveLevel } from '../../engine/solver/prove';
import { builtInRegistry } from '../../hosts/built-in-registry';
import { levelOf } from '../stage/gestures/levels.fixtures';
import { summarise } from './summary';

function known(parts, options = {}) {
  const level = levelOf(parts);
  const proof = proveLevel(buildLevel(level, builtInRegistry), { attemptRefused: true, ...options });
  const problems = proof.findings.map((finding) => ({ ...finding, line: 9 }));
  return { stale: false, proofPending: false, failure: undefined, proof, provedLevel: level, problems };
}

const STAIRS = { steps: [{ rise: 50 }, { rise: 50 }] };
const TOO_HIGH = { steps: [{ rise: 50 }, { rise: 200 }] };

test('an accepted level gives the length of its run, and no window when that is the reference', () => {
  const summary = summarise(known(STAIRS));
  expect(summary).toMatchObject({ verdict: 'accepted', run: { wins: true } });
  expect(summary.facts).toEqual([`${(summary.run.ticks / 120).toFixed(1)} s run`]);
});

test('a run in another window says so', () => {
  const summary = summarise(known({ ...STAIRS, levers: ['resize'] }, { window: { w: 800, h: 500 } }));
  expect(summary.facts[1]).toBe('at 800×500');
});

test('a run at the reference size says so when the level opens in another', () => {
  const level = { ...STAIRS, levers: ['resize'], reference: { w: 800, h: 500 }, window: { w: 1200, h: 600 } };
  expect(summarise(known(level)).facts[1]).toBe('at 800×500');
});

test('a rejected level gives the first cause, the step where it fails, and the attempt', () => {
  expect(summarise(known(TOO_HIGH))).toMatchObject({
    verdict: 'rejected',
    facts: ['fails at step 2'],
    detail: expect.stringContaining('Step 2 is out of reach'),
    run: { wins: false },
  });
});

test('a refused jump that the solver makes all the same is not said to fail', () => {
  const summary = summarise(known({ steps: [{ rise: 50 }, { rise: 85 }] }));
  expect(summary).toMatchObject({ verdict: 'rejected', facts: ['though a run gets through'] });
});

test('a level that needs a missing plugin is undecided', () => {
  const problems = [
    { code: 'plugin/missing', severity: 'error', line: 4, cause: 'No plugin has "acme/glue".' },
  ];
  expect(summarise({ ...known(STAIRS), stale: true, problems })).toMatchObject({
    verdict: 'undecided',
    detail: problems[0].cause,
  });
});

test('an undecided level gives the reason of the solver', () => {
  const state = known(STAIRS, { budget: 10 });
  expect(summarise(state)).toMatchObject({ verdict: 'undecided', detail: state.proof.findings.at(-1).cause });
});

test('a proof of an earlier text is never passed off as the verdict', () => {
  const problems = known(TOO_HIGH).problems;
  expect(summarise({ ...known(STAIRS), proofPending: true }).verdict).toBe('pending');
  expect(summarise({ ...known(STAIRS), proofPending: true, problems }).verdict).toBe('rejected');
  const broken = summarise({ ...known(STAIRS), stale: true, problems });
  expect(broken).toMatchObject({ verdict: 'rejected', facts: ['line 9'] });
  expect(broken.run).toBeUndefined();
});

test('a stored run is told from the solver’s, by who played it, and is said to fail once it does', () => {
  const { witness } = known(STAIRS).proof;
  expect(summarise(known({ ...STAIRS, witness })).facts[1]).toBe('stored');
  const byHand = { ...witness, by: 'author' };
  expect(summarise(known({ ...STAIRS, witness: byHand }, { budget: 1 })).facts[1]).toBe('played by hand');

  const edited = known({ steps: [...STAIRS.steps, { rise: 20 }], witness: byHand }, { previous: byHand });
  expect(summarise(edited).facts[1]).toBe('the stored run fails');
  expect(edited.proof.witness).not.toHaveProperty('by');
});
