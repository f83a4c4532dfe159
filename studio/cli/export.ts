import { Command } from 'commander';
import { kindOf } from '../engine/document/header';
import { quote } from '../engine/document/problem';
import { hasError } from '../engine/finding';
import type { Size } from '../engine/maths/geometry';
import { Unwearable } from '../engine/plugin/export-wardrobe';
import type { ExportedFile, ExporterInfo, ExportKind } from '../engine/registry/exporter';
import { describeExporters } from '../engine/registry/registry';
import type { Entry } from '../hosts/node/gather';
import type { Kit } from '../hosts/node/kit';
import { loadLevel } from '../hosts/node/load';
import { loadBoard } from '../hosts/node/load-board';
import { loadRecipe } from '../hosts/node/load-recipe';
import { pluginsOf, pluginsWornBy } from '../hosts/node/plugins/needs';
import { runOnEntry } from '../hosts/node/plugins/run-on-entry';
import type { PluginSession } from '../hosts/node/plugins/session';
import { deliver } from './export-output';
import { exportPages, PAGE_FORMATS } from './export-pages';
import { chosenOptions, withExportOptions } from './export-options';
import { openLevel } from './open-level';
import { parseWindow } from './options';
import { contentsOf } from './pages/contents';
import { parseBase } from './pages/site';
import { usingPlugins, type PluginOptions } from './plugin-options';
import { shortName } from './report';
import { reportOf, type Reported } from './reported';
import type { Terminal } from './terminal';

interface Options extends PluginOptions {
  to: string;
  output: string;
  window?: Size;
  base?: string;
  json?: boolean;
}

interface Request {
  window?: Size;
  options: Record<string, unknown>;
  /** Those of the document's theme and skin, for an exporter that paints them. */
  plugins: string[];
}

export const exportJob = {
  name: 'export',
  alsoNeeds: (key: string, { plugins }: Request): string[] => [...pluginsOf([key]), ...plugins],
  async run(
    kit: Kit,
    entry: Entry,
    key: string,
    { window, options }: Request,
  ): Promise<Reported<ExportedFile[]>> {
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
    const library = kit.mechanics.exporters.get(key)!.usesTheme ? kit.surroundingsOf(entry).library : [];
    // As for inspect: a draft that the builder refuses is still laid out, but its author is told.
    const told = kind === 'level' ? openLevel(kit, entry).problems : problems;
    try {
      return { problems: told, report: await kit.tools.export(key, document, window, { options, library }) };
    } catch (failure) {
      if (!(failure instanceof Unwearable)) throw failure;
      return { problems: [...problems, ...entry.source.place([failure.finding])] };
    }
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
  const { to, output, window, base, json } = command.opts<Options>();
  const { entries } = contentsOf(path);
  const exporters = await exportersFor(session, entries[0]);
  const exporter = exporters.find(({ key }) => key === to);
  if (!exporter) {
    const formats = [...PAGE_FORMATS, ...exporters.map(({ key }) => key)].join(', ');
    command.error(
      `error: There is no format named ${quote(to)}. Choose from ${formats}, or load its plugin with --plugin or --trust.`,
    );
  }
  if (base !== undefined) command.error(`error: ${quote(to)} takes no --base.`);
  // One that does not say what it is may be broken, and is then reported.
  const chosen = entries.filter(({ source }) =>
    exporter.kinds.includes((kindOf(source.value) ?? exporter.kinds[0]) as ExportKind),
  );
  if (chosen.length === 0)
    command.error(
      `error: ${quote(to)} exports a ${exporter.kinds.join(' or a ')}, and there is none in ${shortName(path)}.`,
    );

  const options = chosenOptions(command, exporter);
  const files = new Map<string, ExportedFile>();
  for (const entry of chosen) {
    const plugins = exporter.usesTheme
      ? pluginsWornBy(entry.source.value, session.kit.surroundingsOf(entry).own)
      : [];
    const outcome = await runOnEntry(session, exportJob, entry, to, { window, options, plugins });
    const written = reportOf(terminal, entry, json, outcome);
    if (!written) return;
    for (const file of written) {
      if (files.has(file.name.toLowerCase()))
        command.error(
          `error: Two documents would both be written to ${quote(file.name)}. Export one at a time.`,
        );
      files.set(file.name.toLowerCase(), file);
    }
  }
  deliver(
    terminal,
    { output, json },
    [...files.values()],
    entries.map(({ file }) => file),
  );
}

export const exportCommand = (terminal: Terminal): Command =>
  withExportOptions(new Command('export'))
    .description('write documents for players, or in the format of another tool')
    .argument('<path>', 'a file, a folder or a link')
    .requiredOption('--to <format>', "html, site, tiled, ldtk, pbr, glb, or a plugin's, such as csv/blocks")
    .requiredOption('-o, --output <path>', 'the folder to write in, or the one file, such as out.tmj')
    .option(
      '--window <WxH>',
      "the size at which a level is laid out (default: the level's reference)",
      parseWindow,
    )
    .option('--base <url>', 'for site: the address at which it will be served', parseBase)
    .option('--json', 'print what was written, or the problems, as JSON')
    .action((path: string, options: Options, command: Command) =>
      usingPlugins(terminal, options, (session) =>
        (PAGE_FORMATS.includes(options.to) ? exportPages : exportAll)(terminal, session, command, path),
      ),
    );
