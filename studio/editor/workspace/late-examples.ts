import { useShell } from '../shell/shell-state';
import { useStudio } from '../store';
import { examplePack } from './example-pack';
import { exampleOf } from './examples';

const files = import.meta.glob<string>('../../../levels/*.json', {
  query: '?raw',
  import: 'default',
  eager: true,
});

/** Lists every example level, in the order of play. */
export function addExamples(): void {
  const { home } = useShell.getState();
  const held = new Map(useStudio.getState().documents.map((each) => [each.key, each]));
  for (const [created, path] of examplePack.documents.entries()) {
    const example = exampleOf(path, files[`../../../levels/${path}`]);
    const { key, original } = example;
    // An edited one has come from storage already.
    held.set(key, { ...example, ...held.get(key), original, created, builtIn: home && key });
  }
  useStudio.setState({ documents: [...held.values()].sort((a, b) => a.created - b.created) });
}
