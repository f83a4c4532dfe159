// The studio starts with one example level. The rest of their pack is fetched once it has opened.
import showcaseText from '../../../levels/first-light.json?raw';
import type { StudioDocument } from '../store';
import { EMPTY_HISTORY } from '../store/history';

export const exampleOf = (path: string, text: string): StudioDocument => ({
  key: `example:${path}`,
  kind: 'level',
  text,
  original: text,
  history: EMPTY_HISTORY,
  created: 0,
});

/** What a first visit opens. It shows several mechanics at once, so in the pack it comes after their lessons. */
export const showcase = exampleOf('first-light.json', showcaseText);

export const isLateExample = (key: string | null | undefined): boolean =>
  key !== showcase.key && (key?.startsWith('example:') ?? false);

export const loadLevelExamples = async (): Promise<void> => (await import('./late-examples')).addExamples();
