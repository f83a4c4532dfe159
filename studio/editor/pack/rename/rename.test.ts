import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { useNotices } from '../../notices/notices';
import { useStudio } from '../../store';
import { draft } from '../../store/store.fixtures';
import { deleteDraft, findDocument } from '../../workspace/documents';
import { identify } from '../../workspace/naming';
import { idForName, refuseId, renameDocument } from './rename';

// Its panels need a browser.
vi.mock('../../kinds', () => ({ KINDS: {} }));

const TEXTS = {
  moss: '{ "kind": "theme", "id": "moss", "name": { "fr": "Mousse" }, "skin": "dew", "night": { "skin": "dew" } }',
  fern: '{ "kind": "theme", "id": "fern", "extends": "moss" }',
  dew: '{ "kind": "skin", "id": "dew" }',
  climb:
    '{\r\n  // "moss" is nice\r\n  "kind": "level", "id": "moss", "theme":   "moss", "tier": "easy",\r\n}',
  game: '{ "kind": "board", "id": "game", "theme": "moss", "skin": "dew" }',
  broken: '{ "kind": "level", "id": "broken", "theme": "moss", "steps": [{ ',
};

const studio = () => useStudio.getState();
const texts = () => Object.fromEntries(studio().documents.map(({ key, text }) => [key, text]));
const idOf = (key) => identify(findDocument(key)!).id!;

function start(more = {}) {
  const documents = Object.entries({ ...TEXTS, ...more }).map(([key, text], at) => draft(key, text, at));
  useStudio.setState({ documents, openKey: '' });
  studio().open('climb');
}

test('references follow a rename, and nothing else in their texts changes', () => {
  start();
  const name = '<b>"Lichen" $& 苔 😀</b>';
  expect(renameDocument('moss', { id: 'lichen', name })).toHaveLength(4);
  const renamed = texts();
  expect(JSON.parse(renamed.moss)).toMatchObject({ id: 'lichen', name: { fr: name } });
  expect(renamed.climb).toBe(TEXTS.climb.replace('"theme":   "moss"', '"theme":   "lichen"'));
  for (const key of ['fern', 'game', 'broken'])
    expect(renamed[key]).toBe(TEXTS[key].replace('moss', 'lichen'));
  studio().undo();
  expect(texts()).toEqual(TEXTS);
  studio().redo();
  expect(texts()).toEqual(renamed);
});

test('no mix of renames, edits, undo and redo leaves a reference dangling, and undoing all gives the first bytes', () => {
  const action = fc.tuple(
    fc.constantFrom('rename', 'dress', 'undo', 'redo'),
    fc.constantFrom('moss', 'fern', 'dew', 'game'),
  );
  fc.assert(
    fc.property(fc.array(action, { maxLength: 25 }), (actions) => {
      start();
      actions.forEach(([verb, key], at) => {
        studio().open(verb === 'dress' ? 'game' : key);
        if (verb === 'rename') renameDocument(key, { id: `id-${at}`, name: `Name ${at}` });
        else if (verb === 'dress')
          studio().edit([{ op: 'set', pointer: '/theme', value: idOf(key === 'fern' ? key : 'moss') }]);
        else studio()[verb]();
        const [moss, fern, game] = ['moss', 'fern', 'game'].map((each) => JSON.parse(texts()[each]));
        expect([moss.id, fern.id]).toContain(game.theme);
        expect([fern.extends, moss.skin, moss.night.skin, game.skin]).toEqual([
          moss.id,
          ...Array(3).fill(idOf('dew')),
        ]);
      });
      for (const key of Object.keys(TEXTS)) for (studio().open(key); studio().canUndo;) studio().undo();
      expect(texts()).toEqual(TEXTS);
    }),
    { seed: 7, numRuns: 80 },
  );
});

test('of two themes with one id, renaming the newer takes no reference with it', () => {
  start({ twin: '{ "kind": "theme", "id": "moss" }' });
  renameDocument('twin', { id: 'twin', name: 'Twin' });
  expect(texts()).toMatchObject(TEXTS);
  studio().undo();
  expect(texts()).toMatchObject(TEXTS);
});

test('a taken or bad id is refused, and a new name suggests a free one', () => {
  start();
  const fern = findDocument('fern')!;
  expect(refuseId(fern, 'moss')).toContain('Mousse');
  for (const id of ['', 'Fern', '1st', 'a b', '../x', 'x'.repeat(101)])
    expect(refuseId(fern, id)).toBeDefined();
  expect(refuseId(fern, 'dew')).toBeUndefined();
  expect(() => renameDocument('broken', { id: 'whole', name: 'Whole' })).toThrow('does not parse');
  expect(['Moss', 'Été vert', '苔'].map((name) => idForName(fern, name))).toEqual([
    'moss-2',
    'ete-vert',
    'fern',
  ]);
  expect(idForName(findDocument('moss')!, 'Lichen')).toBe('moss');
});

test('deleting says what still names the document, and can be undone', () => {
  start();
  deleteDraft(findDocument('dew')!);
  const { detail, action } = useNotices.getState().notices.at(-1)!;
  expect(detail).toBe('“Mousse” and “game” still name it.');
  action!.run();
  expect(texts()).toEqual(TEXTS);
});
