// The studio starts with one example level. The rest of their pack is fetched once it has opened.
import showcaseText from '../../../levels/first-light.json?raw';
import { once } from '../kinds/once';
import { useShell } from '../shell/shell-state';
import { useStudio, type StudioDocument } from '../store';
import { EMPTY_HISTORY } from '../store/history';

const exampleOf = (path: string, text: string, created: number): StudioDocument => ({
  key: `example:${path}`,
  kind: 'level',
  text,
  original: text,
  history: EMPTY_HISTORY,
  created,
});

/** What a first visit opens. It shows several mechanics at once, so in the pack it comes after their lessons. */
export const showcase = exampleOf('first-light.json', showcaseText, 0);

export const isLateExample = (key: string | null | undefined): boolean =>
  key !== showcase.key && (key?.startsWith('example:') ?? false);

export const loadLevelExamples = once(async (): Promise<void> => {
  const { exampleTexts } = await import('./example-texts');
  const { home } = useShell.getState();
  const held = new Map(useStudio.getState().documents.map((each) => [each.key, each]));
  for (const [created, { path, text }] of exampleTexts.entries()) {
    const example = exampleOf(path, text, created);
    const { key } = example;
    // An edited one has come from storage already.
    held.set(key, { ...example, ...held.get(key), original: text, created, builtIn: home && key });
  }
  useStudio.setState({ documents: [...held.values()].sort((a, b) => a.created - b.created) });
});
