import { Command } from 'commander';
import { kindOf } from '../engine/document/header';
import { quote } from '../engine/document/problem';
import { hasError } from '../engine/finding';
import type { Size } from '../engine/maths/geometry';
import type { ExportedFile, ExporterInfo } from '../engine/registry/exporter';
import { describeExporters } from '../engine/registry/registry';
import { gatherEntries, type Entry } from '../hosts/node/gather';
import type { Kit } from '../hosts/node/kit';
import { loadLevel } from '../hosts/node/load';
import { loadBoard } from '../hosts/node/load-board';
import { loadRecipe } from '../hosts/node/load-recipe';
import { pluginsOf } from '../hosts/node/plugins/needs';
import { runOnEntry } from '../hosts/node/plugins/run-on-entry';
import type { PluginSession } from '../hosts/node/plugins/session';
import { writeFolder } from '../hosts/node/write-folder';
import { exportPages, PAGE_FORMATS } from './export-pages';
import { parseAddress, parseWindow } from './options';
import { usingPlugins, type PluginOptions } from './plugin-options';
import { reportOf, type Reported } from './reported';
import { counted, printable, type Terminal } from './terminal';

interface Options extends PluginOptions {
  to: string;
  output: string;
  window?: Size;
  json?: boolean;
}

export const exportJob = {
  name: 'export',
  alsoNeeds: (key: string): string[] => pluginsOf([key]),
  async run(kit: Kit, entry: Entry, key: string, size: Size | undefined): Promise<Reported<ExportedFile[]>> {
    const kind = kindOf(entry.source.value) ?? 'level';
    const reading = (kind === 'level' ? loadLevel : kind === 'board' ? loadBoard : loadRecipe)(kit, entry);
    const { problems } = reading;
    const document =
      'level' in reading
        ? reading.level
        : 'board' in reading
          ? reading.board
          : 'recipe' in reading
            ? reading.recipe
            : undefined;
    if (!document || hasError(problems) || !kit.mechanics.exporters.has(key)) return { problems };
    return { problems, report: await kit.tools.export(key, document, size) };
  },
};

async function exportersFor(session: PluginSession, entry: Entry | undefined): Promise<ExporterInfo[]> {
  const candidates = await session.candidatesIn(entry?.folderPack);
  return [
    ...describeExporters(session.kit.mechanics),
    ...candidates.flatMap(({ info }) => info?.exporters ?? []),
  ];
}

async function exportAll(
  terminal: Terminal,
  session: PluginSession,
  command: Command,
  path: string,
): Promise<void> {
  const { to, output, window, json } = command.opts<Options>();
  const entries = gatherEntries([path]);
  const exporters = await exportersFor(session, entries[0]);
  const exporter = exporters.find(({ key }) => key === to);
  if (!exporter) {
    const choice =
      exporters.length > 0 ? `Choose from ${exporters.map(({ key }) => key).join(', ')}, or load` : 'Load';
    command.error(
      `error: There is no format named ${quote(to)}. ${choice} its plugin with --plugin or --trust.`,
    );
  }
  // One that does not say what it is may be broken, and is then reported.
  const chosen = entries.filter(({ source }) => (kindOf(source.value) ?? exporter.kind) === exporter.kind);
  if (chosen.length === 0)
    command.error(`error: ${quote(to)} exports a ${exporter.kind}, and there is none in ${printable(path)}.`);

  const files = new Map<string, ExportedFile>();
  for (const entry of chosen) {
    const written = reportOf(terminal, entry, json, await runOnEntry(session, exportJob, entry, to, window));
    if (!written) return;
    for (const file of written) {
      if (files.has(file.name.toLowerCase()))
        command.error(
          `error: Two documents would both be written to ${quote(file.name)}. Export one at a time.`,
        );
      files.set(file.name.toLowerCase(), file);
    }
  }
  const paths = writeFolder(output, [...files.values()]);
  const told =
    paths.length === 1 ? printable(paths[0]) : `${counted(paths.length, 'file')} in ${printable(output)}`;
  terminal.out.line(json ? JSON.stringify({ files: paths }) : `Wrote ${told}.`);
}

export const exportCommand = (terminal: Terminal): Command =>
  new Command('export')
    .description("write documents in a plugin's format")
    .argument('<path>', 'a file, a folder or a link')
    .requiredOption('--to <format>', 'the exporter, such as csv/blocks')
    .requiredOption('-o, --output <folder>', 'the folder to write in')
    .option(
      '--window <WxH>',
      "the size at which a level is laid out (default: the level's reference)",
      parseWindow,
    )
    .option('--base <url>', 'for site: the address at which it will be served', parseAddress)
    .option('--json', 'print what was written, or the problems, as JSON')
    .action((path: string, options: Options, command: Command) =>
      usingPlugins(terminal, options, (session) =>
        (PAGE_FORMATS.includes(options.to) ? exportPages : exportAll)(terminal, session, command, path),
      ),
    );
