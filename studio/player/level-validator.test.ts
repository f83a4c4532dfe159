import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { compileValidator } from '../../scripts/vite/level-validator';

const read = (name) => JSON.parse(readFileSync(new URL(`../../levels/${name}`, import.meta.url), 'utf8'));

test("the player's precompiled validator needs nothing else, and takes every example", async () => {
  const { code } = await compileValidator();
  expect(code).not.toMatch(/\brequire\(/);
  const { default: validate } = await import(
    `data:text/javascript;base64,${Buffer.from(code).toString('base64')}`
  );
  const levels = read('pack.json').documents.map(read);
  expect(levels.filter((level) => !validate(level))).toEqual([]);
  for (const fault of [
    { levers: ['turn', 'turn'] },
    { reference: { w: 1e9, h: 400 } },
    { name: 7 },
    { run: 'x' },
  ])
    expect(validate({ ...levels[0], ...fault })).toBe(false);
});
