import { expect, test } from 'vitest';
import { safeFileName } from './files';

test.each([
  ['first-light', 'first-light.json'],
  ['../../a/b\\c', 'a-b-c.json'],
  ['<b>"Été" $& 山</b>', 'b-Été-山-b.json'],
  ['a\u202Eb\n.exe', 'a-b-exe.json'],
  ['NUL', 'NUL-level.json'],
  ['…', 'level.json'],
  ['x'.repeat(500), `${'x'.repeat(60)}.json`],
])('names %j', (wanted, name) => expect(safeFileName(wanted, 'json')).toBe(name));
