// Plugins for the package's functions, which have no terminal to ask on.
import { PluginError } from '../engine/plugin/fault';
import type { RecipeDocument } from '../engine/theme/protocol';
import { pluginsNeededBy } from '../hosts/node/plugins/needs';
import { PluginSession, supplyOf } from '../hosts/node/plugins/session';
import { isTrusted } from '../hosts/node/plugins/trust';
import { OBJECT_JOBS } from './object-jobs';
import { printable } from './terminal';

interface Choice {
  plugins?: readonly string[];
  trust?: boolean;
}

export const withPlugins = <Result>(
  { plugins, trust }: Choice,
  work: (session: PluginSession) => Promise<Result>,
): Promise<Result> =>
  PluginSession.during(
    {
      plugins: plugins && [plugins].flat(),
      mayRun: ({ hash }) => trust === true || isTrusted(hash),
      onLog: (line) => console.error(printable(line)),
    },
    work,
  );

type Jobs = typeof OBJECT_JOBS;
type ArgsOf<Job> = Job extends (kit: never, ...args: infer Args) => unknown ? Args : never;

/** Rejects with a PluginError if a plugin that the document may need does not load, or misbehaves. */
export const runOnObject = <Name extends keyof Jobs>(
  { plugins, library = [] }: Choice & { library?: readonly RecipeDocument[] },
  name: Name,
  ...args: ArgsOf<Jobs[Name]>
): Promise<Awaited<ReturnType<Jobs[Name]>>> =>
  withPlugins({ plugins }, async ({ kit, runner, given }) => {
    const names = given.length > 0 ? pluginsNeededBy(args[0], () => library) : [];
    const supply = supplyOf(names, given);
    const lacking = names.filter((each) => !supply.suspects.includes(each));
    const broken = given.find((each) => each.fault && lacking.includes(each.name ?? lacking[0]));
    if (broken) throw new PluginError(broken.fault!);
    return supply.bundles.length > 0
      ? runner.run({ name, args, ...supply })
      : Reflect.apply(OBJECT_JOBS[name], undefined, [kit, ...args]);
  });
