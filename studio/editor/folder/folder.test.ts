// The page's side and the server's together, with no browser and no socket between them.
import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync, realpathSync, writeFileSync } from 'node:fs';
import { afterEach, expect, onTestFinished, test, vi } from 'vitest';
import { folderOf } from '../../cli/cli.fixtures';
import { Folder } from '../../hosts/node/server/folder';

// The real ones bring every panel with them.
vi.mock('../kinds', () => ({
  KINDS: { level: { template: (identity) => ({ kind: 'level', ...identity }) } },
}));
afterEach(() => void vi.unstubAllGlobals());

const level = (id) => `{\n  "kind": "level",\n  "id": "${id}",\n  "steps": [{ "gap": 64 }]\n}\n`;
const PACK = `{
  // Ours
  "name": "Caves",
  "documents": [
    "a.json",
    "b.json",
    "c.json"
  ],
  "physics": { "gravity": 1500 }
}
`;
const packFolder = () =>
  folderOf({ 'pack.json': PACK, ...Object.fromEntries([...'abc'].map((id) => [`${id}.json`, level(id)])) });
const textAt = (path) => readFileSync(path, 'utf8');
const eventually = (read) => expect.poll(read, { timeout: 30_000 });
const set = (pointer, value) => [{ op: 'set', pointer, value }];

async function openStudio(at) {
  const folder = new Folder(realpathSync(at()), {});
  onTestFinished(() => folder.close());
  await folder.refresh();
  vi.resetModules();
  const { useStudio } = await import('../store/studio-store');
  const modules = await Promise.all([
    ...[import('../workspace/pack'), import('../workspace/documents'), import('../shell/shell-state')],
    ...[import('./connection'), import('./keep-pack'), import('./keep-documents'), import('./folder-store')],
  ]);
  const studio = Object.assign({ state: useStudio.getState }, ...modules);
  vi.stubGlobal('location', { href: 'http://127.0.0.1/' });
  // A hidden page asks for no news, so it learns of a change only when it saves.
  vi.stubGlobal('document', { hidden: true, addEventListener: vi.fn() });
  vi.stubGlobal('fetch', async (_, { body }) =>
    Response.json({ ...(body && (await folder.change(JSON.parse(body)))), state: folder.state() }),
  );
  const connection = new studio.Connection('test');
  await connection.start();
  studio.useShell.setState({ home: { name: 'test' } });
  for (const keep of [studio.keepPack, studio.keepDocuments])
    keep(connection, { claim: () => [], keep: () => true });
  const keyOf = (file) => studio.state().documents.find((each) => each.file === file)?.key;
  studio.state().open(keyOf('a.json'));
  return { ...studio, keyOf };
}

test('the pack’s settings and order apply at once, and change only their own lines', async () => {
  const at = packFolder();
  const { editPack, moveDocument, keyOf, state } = await openStudio(at);
  editPack(set('/physics/gravity', 1600));
  moveDocument(keyOf('b.json'), keyOf('a.json'));
  expect(state().documents[0]).toMatchObject({ file: 'b.json', pack: { physics: { gravity: 1600 } } });
  // The server changes the same file meanwhile.
  state().open(keyOf('c.json'));
  state().edit(set('/id', 'd'));
  await eventually(() => textAt(at('pack.json'))).toBe(
    PACK.replace('1500', '1600').replace(/[abc](?=\.json)/g, (id) => ({ a: 'b', b: 'a', c: 'd' })[id]),
  );
});

test('an outside change to another setting is joined, and one to the same setting is asked about', async () => {
  const at = packFolder();
  const { editPack, useFolder, usePack } = await openStudio(at);
  writeFileSync(at('pack.json'), PACK.replace('Caves', 'Peaks'));
  editPack(set('/physics/gravity', 1600));
  await eventually(() => textAt(at('pack.json'))).toBe(
    PACK.replace('Caves', 'Peaks').replace('1500', '1600'),
  );
  await eventually(() => usePack.getState().name).toBe('Peaks');

  writeFileSync(at('pack.json'), PACK.replace('1500', '1700'));
  editPack(set('/physics/gravity', 1800));
  await eventually(() => useFolder.getState().pack[0]?.conflict?.theirs).toContain('1700');
  expect(textAt(at('pack.json'))).toContain('1700');
  useFolder.getState().pack[0].conflict.keep.ours();
  await eventually(() => textAt(at('pack.json'))).toBe(PACK.replace('1500', '1800'));
});

test('a folder with no pack.json is given one when a setting is first changed', async () => {
  const at = folderOf({ 'a.json': level('a') });
  (await openStudio(at)).editPack(set('/require', ['slow']));
  await eventually(() => readdirSync(at())).toContain('pack.json');
  expect(JSON.parse(textAt(at('pack.json')))).toEqual({ kind: 'pack', version: 1, require: ['slow'] });
});

test('two branches that each add and copy a level merge cleanly, and one value changes one line', async () => {
  const [ours, theirs] = [packFolder(), folderOf()];
  const git = (at, ...args) =>
    execFileSync(
      'git',
      ['-c', 'user.name=A', '-c', 'user.email=a@example.org', '-c', 'commit.gpgsign=false', ...args],
      {
        ...{ cwd: at(), encoding: 'utf8', stdio: 'pipe' },
      },
    );
  const commit = (at) => [git(at, 'add', '.'), git(at, 'commit', '-m', 'Work')];
  const levelsIn = (at) => readdirSync(at()).filter((name) => name.endsWith('.json') && name !== 'pack.json');
  git(ours, 'init', '-b', 'main');
  commit(ours);
  git(theirs, 'clone', ours(), '.');
  for (const [at, gap] of [
    [ours, 70],
    [theirs, 80],
  ]) {
    const { newDocument, duplicateDocument, state, useShell } = await openStudio(at);
    duplicateDocument(state().documents[0]);
    newDocument('level', { steps: [{ gap }] });
    await eventually(() => [levelsIn(at).length, useShell.getState().isSaving]).toEqual([5, false]);
    commit(at);
  }
  git(ours, 'pull', '--no-rebase', '--no-edit', theirs(), 'main');
  expect(new Set(levelsIn(ours).map((name) => JSON.parse(textAt(ours(name))).id)).size).toBe(7);

  const { state } = await openStudio(ours);
  expect(state().documents).toHaveLength(7);
  state().edit(set('/steps/0/gap', 65));
  await eventually(() => git(ours, 'diff', '--numstat')).toBe('1\t1\ta.json\n');
});
