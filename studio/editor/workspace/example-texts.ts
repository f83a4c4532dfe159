import { examplePack } from './example-pack';

const files = import.meta.glob<string>('../../../levels/*.json', {
  query: '?raw',
  import: 'default',
  eager: true,
});

/** In the order of play. */
export const exampleTexts = examplePack.documents.map((path) => ({
  path,
  text: files[`../../../levels/${path}`],
}));
