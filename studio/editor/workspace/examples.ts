import type { StudioDocument } from '../store';
import { EMPTY_HISTORY } from '../store/history';
import { jsonIn } from '../store/syntax';

const FOLDER = '../../../levels/';
const files = import.meta.glob<string>('../../../levels/*.json', {
  query: '?raw',
  import: 'default',
  eager: true,
});

export const examplePack = jsonIn(files[`${FOLDER}pack.json`]) as { documents: string[]; playerUrl?: string };

export const examples: StudioDocument[] = examplePack.documents.map((path, index) => {
  const text = files[FOLDER + path];
  return {
    key: `example:${path}`,
    kind: 'level',
    text,
    original: text,
    history: EMPTY_HISTORY,
    created: index,
  };
});
