import { defineMechanic, definePlugin } from 'playproof/plugin';
import { expect, test } from 'vitest';
import { builtInPlugins } from '../../../plugins';
import { outlineLevel } from '../level/describe';
import { build, extra, level } from '../level/levels.fixtures';
import { proveLevel } from '../solver/prove';
import { createRegistry } from './registry';

const words = { title: '', description: '', hint: '' };

const airJump = defineMechanic({
  ...words,
  name: 'air-jump',
  params: { type: 'object', properties: { speed: { type: 'number', default: 700 } } },
  block: { size: { w: 16, h: 16 } },
  slots: { taken: { resolution: 1 }, charged: { resolution: 1, shared: true } },
  hooks: {
    present: (game, { slots }) => game.get(slots.taken) === 0,
    touch(game, { slots }) {
      game.set(slots.taken, 1);
      game.set(slots.charged, 1);
    },
    control(game, [{ slots, params }]) {
      if (!game.jumpPressed || game.get(slots.charged) === 0) return;
      game.set(slots.charged, 0);
      game.launch(params.speed);
    },
  },
});

const withPlugin = (mechanic) =>
  createRegistry(builtInPlugins, [definePlugin({ name: 'acme', apiVersion: 1, mechanics: [mechanic] })]);

const cliff = (extras) => level({ steps: [{ rise: 160, gap: 40 }], extras });
const pickup = extra('acme/air-jump', 10, 540, 16, 16);

test("a stranger's mechanic is proved with no code in the solver, and causes no false refusal", () => {
  expect(proveLevel(build(cliff([pickup]), withPlugin(airJump))).verdict).toBe('accepted');
  expect(proveLevel(build(cliff([]), withPlugin(airJump))).findings[0].code).toBe('level/out-of-reach');
});

test('a mechanic that states its reach is held to it', () => {
  const refusals = (rise) =>
    outlineLevel(build(cliff([pickup]), withPlugin({ ...airJump, reach: () => ({ rise, gap: 0 }) }))).findings
      .length;
  expect([refusals(86), refusals(85)]).toEqual([0, 1]);
});
