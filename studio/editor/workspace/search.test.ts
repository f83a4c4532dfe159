import { expect, test } from 'vitest';
import { useStudio } from '../store';
import { draft, LEDGES, setGap } from '../store/store.fixtures';
import { useListing } from './listing';
import { identify } from './naming';
import { searchDocuments } from './search';

const mechanics = [
  { key: 'ice', title: 'Ice' },
  { key: 'motion', title: 'Moving platform' },
  { key: 'spike', title: 'Spike' },
] as never;

const documents = Object.entries({
  summer: { kind: 'level', id: 'one', name: 'Été', tier: 'easy', steps: [{ ice: true }, { motion: false }] },
  tower: {
    kind: 'level',
    id: 'two',
    tier: 'hard',
    segments: [{ steps: [{ motion: {} }] }],
    extras: [{ kind: 'spike' }],
  },
  portal: { kind: 'level', id: 'three', steps: [{ 'portal/door': {} }, null] },
  theme: { kind: 'theme', id: 'pack-ice', name: { en: 'Floe', ja: '流氷' }, layers: [{ type: 'cracks' }] },
}).map(([key, json]) => draft(key, JSON.stringify(json)));

test.each([
  ['ETE', ['summer']],
  ['ice', ['summer', 'theme']],
  ['ice level', ['summer']],
  ['moving spike hard', ['tower']],
  ['door', ['portal']],
  ['氷', ['theme']],
  ['cracks', ['theme']],
  ['rejec', ['tower', 'broken']],
  ['torn', ['broken']],
  ['easy rejected', []],
])('“%s” finds %j', (typed, keys) => {
  const all = [...documents, draft('broken', '{ "id": "torn", ')];
  const verdictOf = (key) => (['tower', 'broken'].includes(key) ? 'rejected' : 'accepted');
  expect(searchDocuments(all, typed, { mechanics, verdictOf }).map(({ key }) => key)).toEqual(keys);
});

test('a name is found wherever it is written, and never in a part', () => {
  const named = (text) => identify({ kind: 'level', text }).name;
  expect(named('{ "id": "a", "name": "\\"A\\", 1", "steps": [] }')).toBe('"A", 1');
  expect(named('{ "id": "a", "steps": [{ "name": "Part" }], "name": "Last" }')).toBe('Last');
  expect(named('{ "id": "a", "steps": [{ "name": "Part" }] }')).toBe('a');
});

test('an edit that changes no name leaves the lists alone', () => {
  useStudio.setState({ documents: [...documents, draft('ledges', LEDGES)] });
  useStudio.getState().open('ledges');
  const { listing } = useListing.getState();
  useStudio.getState().edit(setGap(10) as never);
  expect(useListing.getState().listing).toBe(listing);
  useStudio.getState().edit([{ op: 'set', pointer: '/name', value: 'Shelves' }]);
  expect(useListing.getState().listing.at(-1)!.name).toBe('Shelves');
});
