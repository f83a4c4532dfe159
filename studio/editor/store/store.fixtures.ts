import { EMPTY_HISTORY } from './history';
import { guessKind } from './kind';
import { createStudioStore } from './studio-store';

export const LEDGES = `{
  "kind": "level", "version": 1, "id": "ledges",
  "reference": { "w": 1000, "h": 560 },
  "start": { "x": 80, "up": 0 },
  "steps": [
    // The first is wide.
    { "rise": 56, "gap": 64, "w": 140 },
    { "rise": 48, "gap": 70 },
    { "rise": 60, "gap": 58 },
  ]
}
`;

export const draft = (key, text, created = 1) => ({
  key,
  kind: guessKind(text),
  text,
  created,
  history: EMPTY_HISTORY,
});

/** A store with these documents, and the first one open. */
export function storeWith(...documents) {
  const store = createStudioStore();
  documents.forEach(store.getState().put);
  store.getState().open(documents[0].key);
  return store;
}

export const setGap = (value, step = 2) => [{ op: 'set', pointer: `/steps/${step}/gap`, value }];
