import { join } from 'node:path';
import { Command } from 'commander';
import { faultFinding } from '../engine/plugin/blame';
import type { ContractCheck } from '../engine/plugin/contract/report';
import { describeFault, faultIn } from '../engine/plugin/fault';
import type { PluginInfo } from '../engine/plugin/module';
import type { PluginTools } from '../engine/plugin/protocol';
import { pluginsUsedBy } from '../engine/plugin/uses';
import { PACK_FILE } from '../hosts/node/foreign';
import type { Entry } from '../hosts/node/gather';
import { bundlePlugin, shownPath, type PluginBundle } from '../hosts/node/plugins/bundle';
import { bundleListed } from '../hosts/node/plugins/listed';
import { startPluginProcess } from '../hosts/node/plugins/process';
import { mayRun, pluginLogger, type PluginOptions } from './plugin-options';
import { createSampleReader, entriesNear, names, type Sample } from './plugin-samples';
import { printProblems, problemsAsJson } from './report';
import { counted, EXIT, printable, type Channel, type Terminal } from './terminal';

interface Options extends PluginOptions {
  json?: boolean;
}

interface Check extends ContractCheck {
  /** Set on the check that a sample is valid. */
  sample?: Sample;
}

interface Outcome {
  /** Null if it never got as far as to give its name. */
  plugin: string | null;
  /** The files that it was tried on. */
  samples: string[];
  checks: Check[];
}

async function withTools<Result>(
  terminal: Terminal,
  bundles: readonly PluginBundle[],
  work: (tools: PluginTools) => Promise<Result>,
): Promise<Result> {
  const { tools, dispose } = startPluginProcess(bundles, { onLog: pluginLogger(terminal) });
  try {
    return await work(tools);
  } finally {
    await dispose();
  }
}

/** The other plugins that samples may use: those that were named, and those of their packs that may run. */
async function companionsOf(
  terminal: Terminal,
  own: PluginBundle,
  entries: readonly Entry[],
  options: Options,
): Promise<PluginBundle[]> {
  const named = await Promise.all((options.plugin ?? []).map((each) => bundlePlugin(each, '.')));
  const bundles = new Map([own, ...named].map((bundle) => [bundle.hash, bundle]));
  const shared = entries.filter(({ source }) => pluginsUsedBy(source.value).length > 1);
  for (const pack of new Set(shared.flatMap(({ folderPack }) => folderPack ?? [])))
    for (const { bundle } of await bundleListed(pack))
      if (
        bundle &&
        !bundles.has(bundle.hash) &&
        (await mayRun(terminal, options, bundle, shownPath(join(pack.folder, PACK_FILE))))
      )
        bundles.set(bundle.hash, bundle);
  return [...bundles.values()].slice(1);
}

/** Audits and exporters are tried on any document, and the other parts on those that name them. */
function samplesFor(
  terminal: Terminal,
  own: PluginInfo,
  loaded: readonly PluginInfo[],
  entries: readonly Entry[],
): Sample[] {
  const takesAny = own.audits.length + own.exporters.length > 0;
  const read = createSampleReader(loaded);
  return entries.flatMap((entry) => {
    const isOwn = names(entry, own.name);
    if (!isOwn && !takesAny) return [];
    const missing = pluginsUsedBy(entry.source.value).find(
      (name) => !loaded.some((each) => each.name === name),
    );
    if (missing && isOwn)
      terminal.err.line(
        `${printable(entry.file)} is left out: it also needs the plugin "${missing}". Add that with --plugin.`,
      );
    const sample = missing ? undefined : read(entry);
    return sample && (isOwn || sample.document) ? [sample] : [];
  });
}

const validity = (sample: Sample): Check => ({
  part: sample.entry.file,
  title: 'is a valid sample',
  failure: sample.document
    ? undefined
    : sample.problems.find(({ severity }) => severity === 'error')?.message,
  sample,
});

async function examine(terminal: Terminal, target: string, options: Options): Promise<Outcome> {
  const outcome: Outcome = { plugin: null, samples: [], checks: [] };
  let title = 'loads';
  try {
    const bundle = await bundlePlugin(target, '.');
    const [own] = await withTools(terminal, [bundle], (tools) => tools.describe());
    outcome.plugin = own.name;
    const entries = entriesNear(target, bundle);
    const naming = entries.filter((entry) => names(entry, own.name));
    const companions = await companionsOf(terminal, bundle, naming, options);
    await withTools(terminal, [bundle, ...companions], async (tools) => {
      const samples = samplesFor(terminal, own, await tools.describe(), entries);
      const valid = samples.filter(({ document }) => document);
      outcome.samples = valid.map(({ entry }) => entry.file);
      outcome.checks.push(...samples.filter(({ document }) => !document).map(validity));
      title = 'runs to the end of its checks';
      const { checks } = await tools.test(
        own.name,
        valid.map(({ document }) => document),
      );
      outcome.checks.push(...checks);
    });
  } catch (failure) {
    const fault = faultIn(failure);
    if (!fault) throw failure;
    // The usual fix is to run this very command.
    const fix =
      fault.code === 'plugin/invalid' ? '' : ` ${faultFinding(fault).fix.replace(/, or take it out.*/, '.')}`;
    const { at, ...unplaced } = fault;
    outcome.checks.push({
      part: fault.part ?? fault.plugin,
      title,
      failure: describeFault(unplaced) + fix,
      fault,
    });
  }
  return outcome;
}

function printOutcome(out: Channel, { samples, checks }: Outcome): void {
  const { line, paint } = out;
  checks.forEach(({ part, title, failure, fault, sample }, index) => {
    if (part !== checks[index - 1]?.part) line(`${index > 0 ? '\n' : ''}${paint('bold', printable(part))}`);
    line(`  ${failure ? paint('red', '✖') : paint('green', '✔')} ${printable(title)}`);
    if (sample) return printProblems(out, part, sample.entry.source.text, sample.problems);
    if (fault?.at) line(`    ${printable(fault.at.file)}:${fault.at.line}:${fault.at.column}`);
    if (failure) line(`    ${printable(failure)}`);
  });
  const failed = checks.filter(({ failure }) => failure).length;
  const tally =
    failed > 0
      ? paint('red', `${failed} of ${counted(checks.length, 'check')} failed`)
      : paint('green', `${counted(checks.length, 'check')} passed`);
  line(`\n${tally}${samples.length > 0 ? paint('dim', ` · ${counted(samples.length, 'sample')}`) : ''}`);
}

const asJson = ({ part, title, failure, fault, sample }: Check): object => ({
  part,
  title,
  passed: failure === undefined,
  failure,
  code: fault?.code,
  at: fault?.at,
  problems: sample && problemsAsJson(sample.problems),
});

async function test(terminal: Terminal, target: string, options: Options): Promise<void> {
  const outcome = await examine(terminal, target, options);
  const passed = outcome.checks.every(({ failure }) => failure === undefined);
  if (!passed) terminal.exitCode = EXIT.notAccepted;
  if (options.json)
    terminal.out.line(JSON.stringify({ ...outcome, passed, checks: outcome.checks.map(asJson) }));
  else printOutcome(terminal.out, outcome);
}

export const pluginTestCommand = (terminal: Terminal): Command =>
  new Command('test')
    .description("check a plugin's contract, with generated parameters and the documents beside it")
    .argument('<dir>', "the plugin's folder, its file, or an installed package")
    .option('--json', 'print the checks as JSON')
    .action((target: string, _options, command: Command) =>
      test(terminal, target, command.optsWithGlobals()),
    );
