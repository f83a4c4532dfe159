import { notify } from '../../notices/notices';
import { removePlugin, restorePlugin } from '../../plugins/actions';
import { usePlugins } from '../../plugins/plugin-store';
import { useStudio, type StudioDocument } from '../../store';
import { nextCreated } from '../../store/copy-on-edit';
import { EMPTY_HISTORY } from '../../store/history';
import { guessKind } from '../../store/kind';
import { newDraftKey } from '../../workspace/draft-key';
import { unused } from '../../workspace/naming';
import { isInPack, type PackFile } from '../../workspace/pack';
import { strings } from '../strings';
import type { Arrival } from './read-entries';

const words = strings.arrival;

const fileNameIn = (path: string): string => path.slice(path.lastIndexOf('/') + 1);

/** Never in the place of one that the pack has. Gives its key, if it is new. */
function addPlugin({ path, text }: PackFile, isOn: boolean): string | undefined {
  const { plugins } = usePlugins.getState();
  if (plugins.some((each) => each.text === text)) return undefined;
  const name = fileNameIn(path);
  const ending = name.slice(name.lastIndexOf('.'));
  const stems = plugins.map(({ file }) => fileNameIn(file).replace(/\.\w+$/, ''));
  const key = `${Date.now().toString(36)}-${newDraftKey()}`;
  restorePlugin({ key, file: unused(name.slice(0, -ending.length), '-', stems) + ending, text, isOn });
  return key;
}

/** Adds to the open pack, in one change, all that it does not hold already. Its settings stay as they are. */
export function addArrival(arrival: Arrival, runsPlugins: boolean): void {
  const { documents, open } = useStudio.getState();
  const held = new Set(documents.filter(isInPack).map(({ text }) => text));
  const first = nextCreated(documents);
  const added = arrival.documents
    .filter(({ text }) => !held.has(text))
    .map(({ text }, at): StudioDocument => ({
      key: newDraftKey(),
      kind: guessKind(text),
      text,
      history: EMPTY_HISTORY,
      created: first + at,
    }));
  const pluginKeys = arrival.plugins.flatMap((plugin) => addPlugin(plugin, runsPlugins) ?? []);
  const { openKey } = useStudio.getState();
  useStudio.setState((state) => ({ documents: [...state.documents, ...added] }));
  if (added.length > 0) open(added[0].key);

  function takeBack(): void {
    const keys = new Set(added.map(({ key }) => key));
    const kept = useStudio
      .getState()
      .documents.filter(({ key, history }) => !keys.has(key) || history.past.length > 0);
    if (!kept.some(({ key }) => key === useStudio.getState().openKey))
      open((kept.find(({ key }) => key === openKey) ?? kept[0]).key);
    useStudio.setState({ documents: kept });
    pluginKeys.forEach(removePlugin);
  }

  const repeated = arrival.documents.length - added.length;
  notify({
    message: words.added(added.length),
    detail: repeated > 0 ? words.held(repeated) : undefined,
    action: added.length + pluginKeys.length > 0 ? { label: strings.undo, run: takeBack } : undefined,
  });
}
