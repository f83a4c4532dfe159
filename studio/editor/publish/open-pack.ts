// The open pack as publishing sees it: checked, then gathered.
import { neededBy } from '../../engine/document/needs';
import { slugOf } from '../../engine/document/slug';
import { pluginsUsedBy } from '../../engine/plugin/uses';
import type { ExportedFile } from '../../engine/registry/exporter';
import { startThemeRuntime } from '../../hosts/browser/theme-runtime';
import { assemble } from '../../publish/assemble';
import { paintLook, withLooks } from '../../publish/looks';
import type { Publication } from '../../publish/publication';
import { withPhysicsWritten } from '../../publish/sources';
import { loadedAudits } from '../audits/catalogue';
import { standingAlone } from '../pack/zip/standing-alone';
import { usePlugins } from '../plugins/plugin-store';
import { startBench } from '../review/judging/bench';
import { addressOf } from '../share/needed-plugins';
import type { TaskContext } from '../share/use-task';
import { useStudio } from '../store';
import { splitLibrary } from '../store/library';
import { jsonIn } from '../store/syntax';
import { isInPack, packFiles, usePack } from '../workspace/pack';
import { surveyPack, type Contents, type Playable, type Survey } from './survey';

export async function checkPack(contents: Contents, context: TaskContext): Promise<Survey> {
  const done = new AbortController();
  try {
    const bench = await startBench(AbortSignal.any([context.signal, done.signal]));
    const studio = useStudio.getState();
    const audits = loadedAudits(studio.plugins).map(({ key }) => key);
    const terms = { ...splitLibrary(studio), layerTypes: studio.layerTypes, audits };
    return await surveyPack(contents, bench, terms, context);
  } finally {
    done.abort();
  }
}

/** The pack as its author wrote it. A plugin that no document names stays behind. */
function packSources(): ExportedFile[] {
  const documents = useStudio.getState().documents.filter(isInPack);
  const { plugins } = usePlugins.getState();
  const named = pluginsUsedBy(documents.map(({ text }) => jsonIn(text)));
  const unnamed = plugins.filter(({ isOn, name = '' }) => !isOn || !named.includes(name));
  return standingAlone(packFiles(), plugins)
    .filter((file) => !unnamed.some(({ text }) => text === file.text))
    .map(({ path, text }) => {
      const source = { name: path, contents: text };
      // Only the outermost pack.json goes along.
      const pack = documents.find(({ file }) => file === path)?.pack;
      return pack === usePack.getState().document ? source : withPhysicsWritten(source, pack);
    });
}

export async function gatherPack(
  playables: readonly Playable[],
  studioUrl: string | undefined,
  context: TaskContext,
): Promise<Publication> {
  const studio = useStudio.getState();
  const { own, builtIns } = splitLibrary(studio);
  const { document, homeName } = usePack.getState();
  const { plugins } = usePlugins.getState();
  const sources = packSources();
  const painter = startThemeRuntime();
  context.signal.addEventListener('abort', painter.dispose);
  try {
    const wearers = playables.map((each) => ({ ...each, library: neededBy(each.document, own, builtIns) }));
    const tools = { painter, builtIns, layerTypes: studio.layerTypes };
    return assemble({
      // As on the command line, a pack that does not name itself goes by its home's name.
      pack: { id: slugOf(homeName) || 'pack', ...(!document.id && { name: homeName }), ...document },
      items: await withLooks(wearers, (wearer) => paintLook(wearer, tools), context),
      plugins: new Map(studio.plugins.map(({ info, module }) => [info.name, module])),
      addresses: studio.plugins.flatMap(({ info }) => addressOf(info.name, plugins) ?? []),
      sources,
      studioUrl,
    });
  } finally {
    context.signal.removeEventListener('abort', painter.dispose);
    if (!context.signal.aborted) painter.dispose();
  }
}
