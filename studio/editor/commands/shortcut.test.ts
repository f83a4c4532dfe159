import { expect, test } from 'vitest';
import { matches } from './shortcut';

const press = (key, code, held = {}) => ({
  key,
  code,
  ctrlKey: true,
  metaKey: false,
  shiftKey: false,
  altKey: false,
  ...held,
});
const UNDO = { key: 'z' };

test.each([
  ['QWERTY', 'z', 'KeyZ'],
  ['QWERTY with Caps Lock', 'Z', 'KeyZ'],
  ['AZERTY', 'z', 'KeyW'],
  ['QWERTZ', 'z', 'KeyY'],
  ['Russian', 'я', 'KeyZ'],
  ['Arabic', 'ئ', 'KeyZ'],
  ['Hindi', 'ॆ', 'KeyZ'],
])('undo works on %s', (_, key, code) => expect(matches(press(key, code), UNDO)).toBe(true));

test.each([
  ['AZERTY', 'w'],
  ['QWERTZ', 'y'],
  ['Dvorak', ';'],
  ['BÉPO', 'à'],
])('the key where QWERTY has Z is not undo on %s', (_, key) =>
  expect(matches(press(key, 'KeyZ'), UNDO)).toBe(false),
);

test('modifiers count', () => {
  expect(matches(press('z', 'KeyZ', { ctrlKey: false, metaKey: true }), UNDO)).toBe(true);
  expect(matches(press('z', 'KeyZ', { ctrlKey: false }), UNDO)).toBe(false);
  expect(matches(press('z', 'KeyZ', { altKey: true }), UNDO)).toBe(false);
  expect(matches(press('Z', 'KeyZ', { shiftKey: true }), UNDO)).toBe(false);
  expect(matches(press('Z', 'KeyZ', { shiftKey: true }), { key: 'z', shift: true })).toBe(true);
});
