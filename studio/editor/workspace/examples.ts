// The studio starts with one example level. The rest of their pack is fetched once it has opened.
import showcaseText from '../../../levels/first-light.json?raw';
import packText from '../../../levels/pack.json?raw';
import { once } from '../kinds/once';
import { useShell } from '../shell/shell-state';
import { useStudio, type StudioDocument } from '../store';
import { EMPTY_HISTORY } from '../store/history';
import { jsonIn } from '../store/syntax';

const PREFIX = 'example:';

export const examplePack = jsonIn(packText) as { documents: string[]; playerUrl?: string };
const paths = examplePack.documents;

const exampleOf = (path: string, text: string): StudioDocument => ({
  key: PREFIX + path,
  kind: 'level',
  text,
  original: text,
  history: EMPTY_HISTORY,
  created: paths.indexOf(path),
});

/** What a first visit opens. It shows several mechanics at once, so in the pack it comes after their lessons. */
export const showcase = exampleOf('first-light.json', showcaseText);

export const isLateExample = (key: string | null | undefined): boolean =>
  key !== showcase.key && paths.some((path) => key === PREFIX + path);

export const loadLevelExamples = once(async (): Promise<void> => {
  const { textOf } = await import('./example-texts');
  const { home } = useShell.getState();
  const held = new Map(useStudio.getState().documents.map((each) => [each.key, each]));
  for (const path of paths) {
    const example = exampleOf(path, textOf(path));
    const { key, original, created } = example;
    // An edited one has come from storage already.
    held.set(key, { ...example, ...held.get(key), original, created, builtIn: home && key });
  }
  useStudio.setState({ documents: [...held.values()].sort((a, b) => a.created - b.created) });
});
