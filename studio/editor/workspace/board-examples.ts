// The example boards are fetched when they are first needed, since one of them is a world of a million cells.
import { once } from '../kinds/once';
import { useShell } from '../shell/shell-state';
import { useStudio } from '../store';
import { EMPTY_HISTORY } from '../store/history';

const PREFIX = 'example:boards/';

export const isBoardExample = (key: string | null | undefined): boolean => key?.startsWith(PREFIX) ?? false;

export const loadBoardExamples = once(async (): Promise<void> => {
  const { exampleBoards } = await import('../board/examples');
  for (const [created, { file, text }] of exampleBoards.entries()) {
    const { documents, put } = useStudio.getState();
    const key = PREFIX + file;
    // An edited one has come from storage already.
    const edited = documents.find((each) => each.key === key);
    const builtIn = useShell.getState().home && key;
    put({ key, kind: 'board', text, history: EMPTY_HISTORY, ...edited, original: text, created, builtIn });
  }
});

/** The palette finds them, and an edited one passes for a draft until they have come. */
export function fetchBoardExamplesInTime(): void {
  // Opening the list of boards meets the same failure, and shows it.
  const load = (): void => void loadBoardExamples().catch(() => undefined);
  if (useStudio.getState().documents.some(({ key }) => isBoardExample(key))) load();
  useShell.subscribe(({ dialog }) => dialog === 'palette' && load());
}
