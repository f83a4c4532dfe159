import * as fs from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { writeFolder, type Disk } from './write-folder';

const FILES = ['a.txt', 'fresh/deep/b.txt', 'maps/c.txt', 'd.txt', 'e.txt'].map((name) => ({
  name,
  contents: 'new',
}));
const OLD = ['out/a.txt', 'out/maps/c.txt', 'out/e.txt', 'out/unrelated.txt', 'beside.txt'];

function rootWith(names: string[]): string {
  const root = fs.mkdtempSync(join(tmpdir(), 'playproof-'));
  onTestFinished(() => fs.rmSync(root, { recursive: true }));
  for (const name of names) {
    fs.mkdirSync(join(root, name, '..'), { recursive: true });
    fs.writeFileSync(join(root, name), 'old');
  }
  return root;
}

const treeOf = (root: string): Record<string, string> =>
  Object.fromEntries(
    fs
      .readdirSync(root, { recursive: true, encoding: 'utf8' })
      .map((name) => [
        name,
        fs.statSync(join(root, name)).isFile() ? fs.readFileSync(join(root, name), 'utf8') : '/',
      ]),
  );

/** The real disk, but full at the steps that `fails` picks, counted from 0. */
function diskThat(fails: (step: number) => boolean): Disk {
  let step = 0;
  const methods = (['mkdirSync', 'mkdtempSync', 'writeFileSync', 'renameSync'] as const).map((name) => [
    name,
    (...args: unknown[]) => {
      if (fails(step++)) throw Object.assign(new Error('full'), { code: 'ENOSPC' });
      return Reflect.apply(fs[name], fs, args);
    },
  ]);
  return Object.fromEntries(methods);
}

function stepsOf(old: string[], out: string): number {
  let steps = 0;
  writeFolder(
    join(rootWith(old), out),
    FILES,
    diskThat(() => (steps++, false)),
  );
  return steps;
}

test.each([
  ['over an earlier export', OLD, 'out'],
  ['in a new folder', ['beside.txt'], 'new/er/out'],
])('whichever step fails %s, all is as it was', (_, old, out) => {
  const root = rootWith(old);
  const before = treeOf(root);
  const steps = stepsOf(old, out);
  expect(steps).toBeGreaterThan(2 * FILES.length);
  for (let failing = 0; failing < steps; failing++) {
    const disk = diskThat((step) => step === failing);
    expect(() => writeFolder(join(root, out), FILES, disk)).toThrow('the disk is full');
    expect(treeOf(root), `step ${failing}`).toEqual(before);
  }
  writeFolder(join(root, out), FILES);
  expect(treeOf(root)).toMatchObject({
    ...before,
    ...Object.fromEntries(FILES.map(({ name }) => [join(out, name), 'new'])),
  });
  expect(Object.keys(treeOf(root)).join()).not.toContain('.playproof');
});

test('when going back fails too, no old file is lost, and the error says where they are', () => {
  const root = rootWith(OLD);
  const last = stepsOf(OLD, 'out') - 1;
  expect(() =>
    writeFolder(
      join(root, 'out'),
      FILES,
      diskThat((step) => step >= last),
    ),
  ).toThrow('".playproof-" folder');
  expect(Object.values(treeOf(root)).filter((contents) => contents === 'old')).toHaveLength(OLD.length);
});

test.each(['../x', 'a/../../x', '/x', 'a//x', '..\\x', '.', ''])('the name %j is refused', (name) => {
  const root = rootWith([]);
  expect(() => writeFolder(join(root, 'out'), [FILES[0], { name, contents: '' }])).toThrow(
    'not a plain name',
  );
  expect(treeOf(root)).toEqual({});
});

test('a name that the file system refuses leaves nothing, and a link in a file’s place is not followed', () => {
  const root = rootWith(['beside.txt']);
  const long = { name: `${'n'.repeat(300)}.txt`, contents: '' };
  expect(() => writeFolder(join(root, 'out'), [FILES[1], long])).toThrow('too long');
  expect(treeOf(root)).toEqual({ 'beside.txt': 'old' });
  fs.symlinkSync(join(root, 'beside.txt'), join(root, 'a.txt'));
  writeFolder(root, [FILES[0]]);
  expect(treeOf(root)).toEqual({ 'beside.txt': 'old', 'a.txt': 'new' });
});
