// `export --to html` and `--to site`: the ways out to players.
import { basename, dirname } from 'node:path';
import type { Command } from 'commander';
import type { PluginSession } from '../hosts/node/plugins/session';
import { isFolder } from '../hosts/node/gather';
import { writeFolder } from '../hosts/node/write-folder';
import { buildFile } from '../publish/file';
import { PublishError } from '../publish/publication';
import { isUnreadable, printResult, printSummary, reportsAsJson } from './check-output';
import { wrote } from './export-output';
import { contentsOf, isPlayable } from './pages/contents';
import { isAccepted, judgeContents, publicationOf, type Judged } from './pages/gather-publication';
import { createPublishHost } from './pages/host';
import { NO_BASE_NOTE, siteOf } from './pages/site';
import { writeSite } from './pages/write-site';
import { printProblems, shortName } from './report';
import { EXIT, printable, type Terminal } from './terminal';

export const PAGE_FORMATS = ['html', 'site'];

const EXPORTERS_FLAGS = ['window', 'preset', 'size', 'night', 'set'];

interface Options {
  to: string;
  output: string;
  base?: string;
  json?: boolean;
}

function refuse(terminal: Terminal, { entries, reports }: Judged, json: boolean | undefined): void {
  const { out, err } = terminal;
  const refused = reports.filter((report) => !isAccepted(report));
  for (const report of refused) printResult(err, report, entries[reports.indexOf(report)].source.text);
  if (reports.length > 1) printSummary(err, reports, refused.at(-1));
  err.line('Nothing was written: only accepted content is published.');
  if (json) out.line(reportsAsJson(reports));
  terminal.exitCode = refused.some(isUnreadable) ? EXIT.usage : EXIT.notAccepted;
}

async function publish(
  terminal: Terminal,
  session: PluginSession,
  judged: Judged,
  options: Options,
): Promise<void> {
  const { to, output, base, json } = options;
  const host = createPublishHost(terminal.err);
  const publication = await publicationOf(session, judged, host);
  const files = await (to === 'html'
    ? buildFile(publication, host)
    : siteOf(session, judged.entries, publication, host, base));
  const paths =
    to === 'html' && /\.html?$/i.test(output) && !isFolder(output)
      ? writeFolder(dirname(output), [{ ...files[0], name: basename(output) }])
      : (to === 'site' ? writeSite : writeFolder)(output, files);
  terminal.out.line(json ? JSON.stringify({ files: paths }) : wrote(paths, output));
  if (to === 'site' && !base) terminal.err.line(NO_BASE_NOTE);
}

export async function exportPages(
  terminal: Terminal,
  session: PluginSession,
  command: Command,
  path: string,
): Promise<void> {
  const options = command.opts<Options>();
  const { out, err } = terminal;
  const foreign = [...EXPORTERS_FLAGS, ...(options.to === 'html' ? ['base'] : [])];
  const stray = foreign.find((flag) => command.getOptionValue(flag) !== undefined);
  if (stray) command.error(`error: "${options.to}" takes no --${stray}.`);
  const contents = contentsOf(path);
  if (!contents.entries.some(isPlayable))
    command.error(
      `error: "${options.to}" publishes levels and boards, and there is none in ${shortName(path)}.`,
    );
  const judged = await judgeContents(session, contents, err);
  if (!judged.reports.every(isAccepted)) return refuse(terminal, judged, options.json);
  judged.reports.forEach(({ file, problems }, at) =>
    printProblems(err, file, judged.entries[at].source.text, problems),
  );
  try {
    // A plugin that was named and did not load has been told of.
    if (terminal.exitCode !== EXIT.done) throw new PublishError('A plugin did not load.');
    await publish(terminal, session, judged, options);
  } catch (failure) {
    if (!(failure instanceof PublishError)) throw failure;
    for (const line of [...failure.message.split('\n'), 'Nothing was written.']) err.line(printable(line));
    if (options.json) out.line(JSON.stringify({ error: failure.message }));
    terminal.exitCode = EXIT.notAccepted;
  }
}
