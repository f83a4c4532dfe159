import { expect, test } from 'vitest';
import { builtInRegistry } from '../../hosts/built-in-registry';
import { applyJsonEdits } from '../document/edit';
import { createLevelReader } from '../document/read';
import { build, example, extra, level } from '../level/levels.fixtures';
import { replayWitness } from '../level/replay';
import { Simulation } from '../level/simulation';
import { describeMechanics } from '../registry/registry';
import { proveLevel } from '../solver/prove';
import { changed } from './change';
import { knobsFor } from './knobs';
import { repairInSlices } from './repair';

const read = createLevelReader(describeMechanics(builtInRegistry));

function repairsOf(document) {
  const slices = repairInSlices(document, builtInRegistry);
  for (;;) {
    const { done, value } = slices.next();
    if (done) return value;
  }
}

const named = ({ changes }) => changes.map(({ subject, label }) => `${subject}: ${label}`).join('; ');
const overPit = (steps, fields = {}) =>
  level({ floor: 'deadly', start: { x: 40, up: 60 }, steps, ...fields });
const goal = { ox: 700, oy: 526, ow: 26, oh: 34 };
const leverless = { ...example('cornerstone'), levers: undefined };
const twoRooms = (second, fields = {}) =>
  level({
    reference: { w: 480, h: 240 },
    panes: { first: { x: 0, y: 100, w: 180, h: 140 }, second: { x: second, y: 100, w: 180, h: 140 } },
    levers: ['panes'],
    start: { x: 120 },
    goal: { ox: 440, oy: 206, ow: 26, oh: 34 },
    ...fields,
  });

const BROKEN = [
  ['a pane outside', twoRooms(340), /^The pane: move it to 300, 100$/],
  ['a pane that cannot move', twoRooms(300, { levers: [] }), /^The level: add the lever panes$/],
  [
    'panes that resize',
    twoRooms(300, { levers: ['panes', 'resize'] }),
    /^The level: remove the lever resize$/,
  ],
  ['a gap', overPit([{}, { rise: 60, gap: 132 }, {}]), /^Step 2: gap 132 → 102$/],
  ['a rise', overPit([{ rise: 90, gap: 40 }]), /^Step 1: rise 90 → 74$/],
  ['two gaps', overPit([{ gap: 200 }, {}, { gap: 190 }]), /^Step 1: gap 200 → 124; Step 3: gap 190 → 124$/],
  ['a gap that pushes the last step out', overPit([{ gap: 200 }, { w: 500 }]), /^Step 1: gap 200 → \d+$/],
  ['a step outside', overPit([{ w: 400 }, { w: 300 }]), /^Step 2: gap 60 → 42$/],
  ['a deadly start', level({ floor: 'deadly', steps: [{ rise: 40 }] }), /^The start: up 0 → 40$/],
  ['an assisted gap', overPit([{ gap: 260, assisted: true }, {}]), /^Step 1: gap 260 → (18|19)\d$/],
  [
    'a wall',
    level({ goal, extras: [extra('solid', 400, 420, 26, 140)] }),
    /^Extra 1 \(solid\): height 140 → (9|10)\d$/,
  ],
  [
    'spikes',
    level({ goal, extras: [extra('spike', 300, 544, 200, 16)] }),
    /^Extra 1 \(spike\): (width|height)/,
  ],
  [
    'a high orb',
    level({ goal, extras: [extra('orb', 400, 380, 16, 16)] }),
    /^Extra 1 \(orb\): oy 380 → 41\d$/,
  ],
  ['an absent step', overPit([{}, { scheme: 'light', w: 200 }, {}]), /^Step 2: remove scheme$/],
  ['a missing lever', leverless, /add the lever turn-standing/],
];

test.each(BROKEN)('%s is repaired, and the edited text is valid and accepted', (_name, broken, smallest) => {
  expect(proveLevel(build(broken), { budget: 200_000 }).verdict).not.toBe('accepted');
  const repairs = repairsOf(broken);
  expect(repairs.map(named)[0]).toMatch(smallest);
  expect(new Set(repairs.map(named)).size).toBe(repairs.length);
  expect(repairs.length).toBeLessThanOrEqual(3);
  for (const { edits, witness } of repairs) {
    expect(new Set(edits.map(({ pointer }) => pointer)).size).toBe(edits.length);
    const { level: mended, problems } = read(applyJsonEdits(JSON.stringify(broken), edits));
    expect(problems).toEqual([]);
    expect(proveLevel(build(mended)).verdict).toBe('accepted');
    expect(replayWitness(new Simulation(build(mended)), witness).outcome).toBe('won');
  }
});

test('a change that a later one makes needless is left out', () => {
  const broken = { ...example('thin-ice'), extras: [extra('orb', 1700, 20, 16, 16)] };
  const removals = repairsOf(broken)
    .map(named)
    .filter((name) => name.includes('remove it'));
  expect(removals).toEqual(['Extra 1 (orb): remove it']);
});

test('no knob leaves the schema’s ranges', () => {
  const built = build(overPit([{ w: 9900, rise: -9990 }], { extras: [extra('solid', 9990, 9990, 50, 50)] }));
  const standing = { errors: [], pointer: '/steps/0', progress: 0, trail: [] };
  const knobs = knobsFor(built, standing)
    .flat()
    .filter(({ notches }) => notches > 0);
  expect(knobs.length).toBeGreaterThan(5);
  for (const { at, notches } of knobs)
    expect(read(JSON.stringify(changed(built.source, at(notches)))).problems).toEqual([]);
});

test('an accepted level gets none', () => {
  expect(repairsOf(example('first-light'))).toEqual([]);
});
