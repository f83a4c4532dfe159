import 'fake-indexeddb/auto';
import { beforeEach, expect, test, vi } from 'vitest';
import { ledges } from '../../../engine/document/documents.fixtures';
import { createRecipeReader } from '../../../engine/document/read-recipe';
import { builtInLayerTypes } from '../../../hosts/built-in-layers';
import { useStudio } from '../../store';
import { EMPTY_HISTORY } from '../../store/history';
import { jsonIn } from '../../store/syntax';
import { earlierVersionOf } from '../judging/versions';
import { accept, setStanding } from './decisions';
import { loadQueue, receive, removeSubmissions, saveQueue, useQueue } from './queue';

// Their panels need a page.
vi.mock('../../kinds', () => ({ KINDS: {} }));

const read = createRecipeReader(builtInLayerTypes);
const moss = (surface) => ({ kind: 'theme', version: 1, id: 'moss', palette: { surface } });
const OWN = [ledges, moss('green')];
const send = (value, library = []) =>
  receive([{ text: `// mine\n${JSON.stringify(value)}`, library, problems: [] }])[0];
const texts = () => useStudio.getState().documents.map(({ text }) => text);
const standings = () => useQueue.getState().submissions.map(({ standing }) => standing);

beforeEach(() => {
  removeSubmissions(useQueue.getState().submissions);
  const documents = OWN.map((each, at) => ({
    key: `k${at}`,
    kind: each.kind,
    text: JSON.stringify(each),
    history: EMPTY_HISTORY,
    created: at,
  }));
  useStudio.setState({ documents, library: [OWN[1]], openKey: 'k0', text: documents[0].text, kind: 'level' });
});

test("a level is accepted with its comments and its theme, which leaves the pack's own alone; and undone", () => {
  const before = texts();
  const { undo, document } = accept(send({ ...ledges, id: 'new', theme: 'moss' }, [moss('red')]), read, {
    replaces: true,
  });
  expect(document.text).toMatch(/^\/\/ mine/);
  expect(texts().map(jsonIn)).toEqual([
    ...OWN,
    { ...moss('red'), id: 'moss-2' },
    { ...ledges, id: 'new', theme: 'moss-2' },
  ]);
  expect(standings()).toEqual(['accepted']);
  undo();
  expect([texts(), standings()]).toEqual([before, ['waiting']]);
});

test.each([
  [{ ...ledges, floor: 'deadly' }, 0],
  [moss('red'), 1],
])(
  "a resubmission replaces the pack's in its place, and the document's own undo brings that back",
  (value, at) => {
    const [before, sent] = [texts(), send(value)];
    expect(earlierVersionOf(sent, [sent], useStudio.getState().documents)).toMatchObject({
      where: 'pack',
      parcel: { text: before[at] },
    });
    accept(sent, read, { replaces: true });
    expect(texts()).toEqual(before.with(at, sent.text));
    useStudio.getState().open(`k${at}`);
    useStudio.getState().undo();
    expect(texts()).toEqual(before);
  },
);

test('accepted beside the old one, it gets a free id', () => {
  const { document } = accept(send({ ...ledges, floor: 'deadly' }), read, { replaces: false });
  expect([texts().length, jsonIn(document.text).id]).toEqual([3, `${ledges.id}-2`]);
});

test('the queue outlasts the page, remembers what was dismissed, and takes nothing twice', async () => {
  const [first, second] = [send(moss('red')), send(moss('blue'))];
  setStanding([first], 'dismissed');
  await saveQueue();
  useQueue.setState({ submissions: [] });
  await loadQueue();
  expect(standings()).toEqual(['dismissed', 'waiting']);
  expect(send(moss('red'))).toBeUndefined();
  expect(earlierVersionOf(second, useQueue.getState().submissions, []).parcel.key).toBe(first.key);
});

test('a full storage is told, and loses nothing once there is room', async () => {
  const put = vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(() => {
    throw new DOMException('The quota is used up.', 'QuotaExceededError');
  });
  send(moss('red'));
  await loadQueue();
  expect([useQueue.getState().failure, standings()]).toEqual([expect.stringContaining('quota'), ['waiting']]);
  put.mockRestore();
  await saveQueue();
  useQueue.setState({ submissions: [] });
  await loadQueue();
  expect([useQueue.getState().failure, standings()]).toEqual([undefined, ['waiting']]);
});
