import { describe, expect, test } from 'vitest';
import { builtInPlugins } from '../../../../plugins';
import { surfaces } from '../../../../plugins/layers';
import { games } from '../../../../plugins/rulesets';
import lineUp from '../../../../plugins/templates/ruleset/plugin';
import { nodePaintHost } from '../../../hosts/node/paint-host';
import { loadPluginEngine } from '../../../hosts/plugin-engine';
import { extra, level } from '../../level/levels.fixtures';

/** Each failure, as `title: failure`. */
async function failuresOf(parts, samples = []) {
  const factory = (_, exports) => (exports.default = { name: 'acme', apiVersion: 1, ...parts });
  const host = { paintHost: nodePaintHost, breathe: async () => {} };
  const { checks } = await loadPluginEngine([{ file: 'acme.ts', factory }], host).tools.test('acme', samples);
  return checks.flatMap(({ title, failure }) => (failure ? `${title}: ${failure}` : []));
}

const expectOnly = async (failures, ...patterns) =>
  expect(await failures).toEqual(patterns.map((pattern) => expect.stringMatching(pattern)));

const words = { name: 'it', title: '', description: '' };
const number = (usual, minimum, maximum) => ({ type: 'number', default: usual, minimum, maximum });
const object = (properties = {}) => ({ type: 'object', properties });
const counter =
  (count = 0) =>
  () =>
    count++;

test('a plugin with no parts fails', () => expectOnly(failuresOf({}), /registers something/));

test.each([
  ['mechanics', ['when', 'scheme', 'spike', 'orb', 'wind', 'chase', 'conveyor', 'bounce', 'crumble']],
  ['layers', ['gradient', 'sheen', 'path', 'text', 'image', 'grain']],
  ['rulesets', ['wander']],
])('built-in %s keep the contract', async (kind, names) => {
  const all = [...builtInPlugins, surfaces, games].flatMap((plugin) => plugin[kind] ?? []);
  const parts = all.filter(({ name }) => names.includes(name));
  expect(parts).toHaveLength(names.length);
  await expectOnly(failuresOf({ [kind]: parts }));
});

describe('a layer type', () => {
  const disc = (r) => [{ type: 'disc', x: 9, y: 9, r, color: [0, 0, 0, 1] }];
  const layer = (draw, params = {}) => failuresOf({ layers: [{ ...words, params, draw }] });

  test.each([
    ['Math.random', () => Math.random()],
    ['Date.now', () => Date.now()],
    ['new Date', () => new Date()],
    ['performance.now', () => performance.now()],
    ['crypto.getRandomValues', () => crypto.getRandomValues(new Uint8Array(1))],
  ])('is caught calling %s, even to no effect, and the real one is put back', async (name, call) => {
    const reals = () => [Math.random, Date, Date.now, performance.now, crypto.getRandomValues, console.log];
    const before = reals();
    await expectOnly(
      layer(() => (call(), disc(1))),
      `^uses no clock.*calls ${name}\\(\\)`,
    );
    expect(reals()).toEqual(before);
  });

  test('may make a fixed date', () => expectOnly(layer(() => disc(new Date(5).getTime()))));

  test('is caught adding to a list that it keeps', () => {
    const kept = [];
    return expectOnly(
      layer(() => (kept.push(...disc(1)), kept)),
      /twice.*drawing\.length was 1, and then 2/,
    );
  });

  test('is told which parameter does nothing', () =>
    expectOnly(
      layer(({ r }) => disc(r), { r: number(2, 1, 9), tint: { type: 'colors', default: '#fff' } }),
      /effect: Nothing changes with "tint" \(tried at [^)]*\)\. Use it/,
    ));

  test('may have a parameter that matters only with another', () =>
    expectOnly(
      layer(({ r, on }) => disc(on ? r : 1), { r: number(2, 1, 9), on: { type: 'boolean', default: false } }),
    ));

  test('is shown the value at which it gives NaN', () =>
    expectOnly(
      layer(({ r }) => disc(r / r), { r: number(2, 0, 9) }),
      /With \{"r":0\}, .*NaN/,
    ));
});

describe('a mechanic', () => {
  const mechanicOf = (fields) => ({ ...words, hint: '', params: object(), ...fields });
  const mechanic = (fields) => failuresOf({ mechanics: [mechanicOf(fields)] });
  const block = { size: { w: 40, h: 40 } };
  const RESTORE = /^replays the same.*in slots/;

  test('may count in a slot', () =>
    expectOnly(
      mechanic({
        slots: { count: { resolution: 1 } },
        hooks: {
          land(game, { slots }) {
            game.set(slots.count, game.get(slots.count) + 1);
            game.launch(800 + 30 * game.get(slots.count));
          },
        },
      }),
    ));

  test('is caught counting in a variable', () => {
    const next = counter();
    const land = (game) => game.launch(800 + 30 * (next() % 7));
    return expectOnly(mechanic({ hooks: { land } }), /twice.*at tick \d+, game\.vy was/, RESTORE);
  });

  test('is caught by a restore alone, when it resets that variable at the spawn', () => {
    let count = 0;
    const hooks = { arrive: () => void (count = 0), land: (game) => game.launch(800 + 30 * count++) };
    return expectOnly(mechanic({ hooks }), RESTORE);
  });

  test('is caught with a variable that is set only once', () => {
    let isSpent = false;
    const land = (game) => void (isSpent || ((isSpent = true), game.launch(900)));
    return expectOnly(mechanic({ hooks: { land } }), /twice.*in slots/);
  });

  test('is caught keeping state beside a block', () => {
    const taken = new WeakSet();
    const hooks = { touch: (_, own) => void taken.add(own), present: (_, own) => !taken.has(own) };
    return expectOnly(mechanic({ block, hooks }), RESTORE);
  });

  test('is caught writing to its parameters', () =>
    expectOnly(
      mechanic({ hooks: { land: (_, { params }) => void (params.wasLandedOn = true) } }),
      /writes to its parameters: params\.wasLandedOn/,
    ));

  test('is caught calling Math.random in a hook', () =>
    expectOnly(
      mechanic({ hooks: { land: (game) => game.launch(900 * Math.random()) } }),
      /Math\.random.*createRandom/,
    ));

  test('is caught with a parameter that only its "reach" reads', () =>
    expectOnly(
      mechanic({
        params: object({ rise: number(50, 1, 99) }),
        reach: ({ rise }) => ({ rise }),
        hooks: { land: (game) => game.launch(900) },
      }),
      /Nothing changes with "rise"/,
    ));

  test('is caught changing the state in a hook that only answers', () =>
    expectOnly(
      mechanic({
        slots: { seen: { resolution: 1 } },
        hooks: { strain: (game, { slots }) => (game.set(slots.seen, 1), 0) },
      }),
      /"strain" changes the player or a slot/,
    ));

  test.each([
    ['unchanged', { land: (game) => game.launch(900) }, /up at 900 px\/s.*"launch"/],
    [() => ({ launch: 800 }), { land: (game) => game.launch(900) }, /"reach" is \{"launch":800\}/],
    [() => ({ launch: 900 }), { touch: (game) => game.launch(900) }, /with no landing/],
    ['unchanged', { push: (game) => void (game.vx = 500) }, /drift: true/],
    ['unchanged', { push: (game) => void (game.vy = Math.min(game.vy, 5)) }, /slows the player's fall/],
    ['unchanged', { touch: (game) => game.teleport(900, 20) }, /moves the player [\d.]+ px up/],
  ])('is caught helping more than it promised: %#', (reach, hooks, said) =>
    expectOnly(mechanic({ reach, hooks, ...(!hooks.land && { block }) }), said),
  );

  test('may send the player back to where it arrived, with its reach unchanged', () =>
    expectOnly(
      mechanic({
        block,
        reach: 'unchanged',
        slots: { x: { resolution: 1 }, y: { resolution: 1 } },
        hooks: {
          arrive: (game, { slots }) => (game.set(slots.x, game.x), game.set(slots.y, game.y)),
          touch: (game, { slots }) => game.teleport(game.get(slots.x), game.get(slots.y)),
        },
      }),
    ));

  test('may bar the way, with its reach unchanged', () => {
    const touch = (game, { block, rank }) => {
      // The second does not reach the floor, so it could be entered from below.
      if (rank > 0) return;
      game.x = game.x + game.w / 2 < block.x + block.w / 2 ? block.x - game.w : block.x + block.w;
      game.vx = 0;
    };
    return expectOnly(mechanic({ block: { size: { w: 20, h: 560 } }, reach: 'unchanged', hooks: { touch } }));
  });

  test('is caught moving past its "sweep"', () =>
    expectOnly(
      mechanic({ sweep: () => ({ x: 20, y: 0 }), hooks: { place: (_, own) => void (own.block.x -= 30) } }),
      /30 px along x, where "sweep" promises 20/,
    ));

  test('is caught sparing the player though "deadly"', () =>
    expectOnly(
      mechanic({ block, deadly: true, hooks: { touch: (game) => game.vy > 100 && game.kill() } }),
      /touches it and lives/,
    ));

  test('whose parameter needs a second part passes only with a sample that has both', async () => {
    const present = (game, { params }) =>
      !game.attachmentsOf('acme/switch').some((other) => game.get(other.slots.on) === 1 && params.opens);
    const mechanics = [
      mechanicOf({ params: object({ opens: { type: 'boolean', default: true } }), hooks: { present } }),
      mechanicOf({
        name: 'switch',
        block,
        slots: { on: { resolution: 1 } },
        hooks: { touch: (game, { slots }) => game.set(slots.on, 1) },
      }),
    ];
    const sample = level({
      steps: [{ rise: 40, 'acme/it': true }, { rise: 10 }],
      extras: [extra('acme/switch', 900, 500, 40, 40)],
    });
    await expectOnly(failuresOf({ mechanics }), /"opens".*as a sample/);
    await expectOnly(failuresOf({ mechanics }, [sample]));
  });
});

describe('a ruleset', () => {
  const [honest] = lineUp.rulesets;
  /** The template's, on a small board, with some of its rules replaced. */
  const ruleset = (change, fields = {}) => {
    const setUp = (table) => {
      const rules = honest.setUp(table);
      return { ...rules, ...change(rules, table) };
    };
    return failuresOf({ rulesets: [{ ...honest, grid: ['o o o o', ' o o o o'], setUp, ...fields }] });
  };
  const spaceOver = (rules, undo) => (start) => {
    const states = [start];
    const legal = () => rules.legal(states.at(-1));
    return {
      ...{ toMove: () => 0, standing: () => 'open', turnsTaken: () => 0, key: () => undefined },
      moves: () => legal().map((_, at) => at),
      action: (move) => legal()[move].action,
      play: (move) => states.push(rules.apply(states.at(-1), legal()[move].action).state),
      undo: () => undo(states),
    };
  };
  const notations = { plain: 'Plain', loud: 'Loud' };
  const spell = (_, action) => `${action}!`;

  test('passes with a true notation and a true space', () =>
    expectOnly(
      ruleset(
        (rules) => ({
          spell,
          read: (_, written) => written.slice(0, -1),
          space: spaceOver(rules, (states) => states.pop()),
        }),
        { notations },
      ),
    ));

  test.each([
    [
      'changes a state',
      (rules) => ({
        apply(state, action) {
          const applied = rules.apply(state, action);
          return { ...applied, ...(applied.state && { state: Object.assign(state, applied.state) }) };
        },
      }),
      /"apply" changes the state that it is given: state\.marbles/,
    ],
    [
      'counts in a closure',
      (rules) => {
        let played = 0;
        return {
          apply: (state, action) => (played++, rules.apply(state, action)),
          toMove: () => played % 5,
        };
      },
      /restored plays differently: toMove/,
    ],
    [
      'refuses what it offers',
      (rules) => ({
        apply: (state, action) => (action === 'a2' ? { refusal: 'No.' } : rules.apply(state, action)),
      }),
      /offers "a2", but "apply" refuses it/,
    ],
    ['never ends', () => ({ ending: () => undefined }), /nothing is legal, but the game is not over/],
    [
      'accepts anything',
      (rules) => ({ apply: (state, action) => rules.apply(state, action.includes(' ') ? 'a1' : action) }),
      /accepts "no such action"/,
    ],
    [
      'offers what cannot be picked',
      (rules) => ({ legal: (state) => rules.legal(state).map((offer) => ({ ...offer, target: 'z9' })) }),
      /picked by "z9"/,
    ],
    [
      'forgets whose turn it is',
      (rules) => ({
        position: (state) => ({ ...rules.position(state), turn: ['white', 'black'][state.turn] }),
      }),
      /own "position" differs: position\.turn/,
    ],
    [
      'cannot undo in its space',
      (rules) => ({ space: spaceOver(rules, () => {}) }),
      /is undone, "legal" has/,
    ],
  ])('is caught when it %s', (_, change, said) => expectOnly(ruleset(change), said));

  test('is caught when it cannot read its own notation', () =>
    expectOnly(
      ruleset(() => ({ spell, read: () => undefined }), { notations }),
      /spelt "\w+!" in "loud", which is read as nothing/,
    ));

  test('is told which setting, and which parameter of a goal, does nothing', () =>
    expectOnly(
      ruleset(() => ({}), {
        settings: object({ ...honest.settings.properties, komi: number(1, 0, 9) }),
        goals: { win: object({ by: number(1, 1, 3) }) },
      }),
      /Nothing changes with "settings\.komi" \([^)]*\), or with "goals\.win\.by"/,
    ));
});

describe('audits and exporters', () => {
  const audit = (run) => failuresOf({ audits: [{ ...words, run }] });
  const exporter = (contents, kind = 'level') =>
    failuresOf({
      exporters: [
        { ...words, kind, write: async (subject) => [{ name: 'a.txt', contents: contents(subject) }] },
      ],
    });

  test('an audit may search, and may not keep count', async () => {
    await expectOnly(
      audit(async ({ solve, level }) => ({ summary: (await solve(level)).verdict, findings: [] })),
    );
    const next = counter();
    await expectOnly(
      audit(() => ({ summary: `${next()}`, findings: [] })),
      /summary was "0", and then "1"/,
    );
  });

  test.each(['level', 'board', 'theme', 'skin'])(
    'an exporter is given a %s, and may not date it',
    async (kind) => {
      await expectOnly(exporter(({ document }) => document.id, kind));
      await expectOnly(
        exporter(() => new Date().toDateString(), kind),
        new RegExp(`On a plain ${kind}, it calls new Date`),
      );
    },
  );
});
