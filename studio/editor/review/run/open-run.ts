// A tester's link, opened in the studio.
import { formatDocument } from '../../../engine/document/format';
import type { LinkContents } from '../../../engine/document/link';
import { createLevelReader } from '../../../engine/document/read';
import { pluginsUsedBy } from '../../../engine/plugin/uses';
import { messageOf } from '../../../engine/wording';
import { startRuntime } from '../../../hosts/browser/worker-runtime';
import { startRecipes } from '../../kinds/recipe';
import { notify } from '../../notices/notices';
import { offerPlugins } from '../../share/offer/offers';
import { useStudio } from '../../store';
import { placeInPack } from '../queue/decisions';
import { loadQueue, receive } from '../queue/queue';
import { openDesk } from '../commands';
import { showRun } from './show-run';
import { strings } from './strings';
import { findOriginal, replayRun } from './tester-run';

/** A link is opened as the page starts, when the author's plugins may still be loading. */
const pluginsLoaded = (): Promise<void> =>
  new Promise((resolve) => {
    function look(): void {
      if (useStudio.getState().isAwaitingPlugins) return;
      stop();
      resolve();
    }
    const stop = useStudio.subscribe(look);
    look();
  });

/** The run is kept on the desk too, since the address will not keep it. Resolves to whether it was played. */
export async function openRun({ value, ...carried }: LinkContents): Promise<boolean> {
  const parcel = { ...carried, text: formatDocument(value), problems: [] };
  const refuse = (detail: string): false => {
    notify({
      message: strings.failed,
      detail,
      isError: true,
      action: { label: strings.onDesk, run: openDesk },
    });
    return false;
  };
  await loadQueue();
  receive([parcel]);
  if (pluginsUsedBy(value).length > 0) await pluginsLoaded();
  const runtime = startRuntime();
  try {
    const { level, problems } = createLevelReader(await runtime.mechanics())(parcel.text);
    if (!level) {
      offerPlugins(carried.addresses ?? []);
      return refuse(problems[0].message);
    }
    const run = await replayRun(runtime, level, carried.run);
    if ('finding' in run) return refuse(`${run.finding.cause} ${run.finding.fix}`);
    const original = findOriginal(level, useStudio.getState().documents);
    const document =
      original.document ?? placeInPack(parcel, (await startRecipes()).read, { replaces: false }).document;
    void showRun(level, run, { ...original, document });
    return true;
  } catch (failure) {
    return refuse(messageOf(failure));
  } finally {
    runtime.dispose();
  }
}
