import type { ContractCheck } from '../../../engine/plugin/contract/report';
import { describeFault, faultIn } from '../../../engine/plugin/fault';
import type { LoadedPlugin } from '../../../engine/plugin/module';
import { messageOf } from '../../../engine/wording';
import { startSandbox } from '../../../hosts/browser/plugins/sandbox';
import { useStudio } from '../../store';
import { pluginAt, usePlugins, type StudioPlugin } from '../plugin-store';
import { useBench } from './bench-store';
import { saveNow } from './mirror-source';
import { documentIn, readerFor } from './preview/read-subject';
import { subjectsFor } from './preview/subjects';
import { modulesFor } from './preview/use-run';
import { strings } from './strings';

const whenLoaded = (key: string): Promise<StudioPlugin | undefined> =>
  new Promise((resolve) => {
    function look(): void {
      if (pluginAt(key)?.isLoading) return;
      stop();
      resolve(pluginAt(key));
    }
    const stop = usePlugins.subscribe(look);
    look();
  });

/** In a sandbox of its own, so that nothing the preview has done bears on the result. */
async function checksOf(loaded: LoadedPlugin): Promise<ContractCheck[]> {
  const { name } = loaded.info;
  const subjects = subjectsFor(loaded.info, useStudio.getState().documents).filter(
    (each) => !each.isGenerated,
  );
  const texts = subjects.map(({ text }) => text);
  const sandbox = startSandbox(modulesFor(loaded, texts, usePlugins.getState()));
  try {
    const read = readerFor(sandbox);
    const readings = await Promise.all(subjects.map(({ kind, text }) => read(kind, text)));
    const samples = readings.flatMap((reading) => documentIn(reading) ?? []);
    return (await sandbox.tools.test(name, samples)).checks;
  } catch (failure) {
    return [{ part: name, title: strings.runs, failure: messageOf(failure), fault: faultIn(failure) }];
  } finally {
    sandbox.dispose();
  }
}

/** Checks the contract of the text as it stands. */
export async function runTest(key: string): Promise<void> {
  saveNow();
  const test = { text: pluginAt(key)!.text };
  useBench.setState({ test, output: 'tests', side: 'code' });
  const { file = '', loaded, fault } = (await whenLoaded(key)) ?? {};
  const checks = fault
    ? [{ part: file, title: strings.loads, failure: describeFault(fault), fault }]
    : loaded && (await checksOf(loaded));
  if (useBench.getState().test === test)
    useBench.setState({ test: checks && { ...test, report: { checks } } });
}
