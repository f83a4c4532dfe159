import { expect, test } from 'vitest';
import { adopt } from './adopt';

const theme = (id, more) => ({ kind: 'theme', version: 1, id, ...more });
const skin = (id, seed) => ({ kind: 'skin', version: 1, id, seed });
const level = (theme) => ({ kind: 'level', version: 1, id: 'climb', theme });
const builtIns = [theme('marble', { seed: 1 }), skin('kintsugi', 1)];
const holding = (...own) => ({
  own,
  builtIns,
  ids: (kind) => [...own, ...builtIns].filter((each) => each.kind === kind).map(({ id }) => id),
});

const carried = [
  theme('moss', { name: 'Moss', extends: 'base' }),
  theme('base', { night: { skin: 'dew' } }),
  skin('dew', 2),
];

test('with no clash, all keeps its id', () => {
  const { document, added } = adopt(level('moss'), carried, holding());
  expect(document).toEqual(level('moss'));
  expect(added).toEqual(carried.toReversed());
});

test('a clash anywhere down the chain renames all that depends on it, and the same link adds nothing twice', () => {
  const mine = [carried[0], carried[1], skin('dew', 99)];
  const first = adopt(level('moss'), carried, holding(...mine));
  expect(first).toEqual({
    document: level('moss-2'),
    added: [
      skin('dew-2', 2),
      theme('base-2', { night: { skin: 'dew-2' } }),
      theme('moss-2', { name: 'Moss 2', extends: 'base-2' }),
    ],
  });
  expect(adopt(level('moss'), carried, holding(...mine, ...first.added))).toEqual({ ...first, added: [] });
});

test('a carried theme never hides a built-in, and still extends it', () => {
  const { document, added } = adopt(level('marble'), [theme('marble', { extends: 'marble' })], holding());
  expect(document.theme).toBe('marble-2');
  expect(added).toEqual([theme('marble-2', { extends: 'marble' })]);
});

test('a draft that hides a built-in does not dress the link’s level', () => {
  const { document, added } = adopt(level('marble'), [], holding(theme('marble', { seed: 7 })));
  expect(document.theme).toBe('marble-2');
  expect(added).toEqual([theme('marble-2', { seed: 1 })]);
});

test('a link to a built-in leads to it, and a cycle comes to an end', () => {
  expect(adopt({ ...builtIns[0] }, [], holding()).held).toBe(builtIns[0]);
  const loop = [theme('a', { extends: 'b' }), theme('b', { extends: 'a' })];
  expect(adopt(level('a'), loop, holding()).added).toHaveLength(2);
});
