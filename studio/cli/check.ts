import { Command, Option } from 'commander';
import type { Report } from '../hosts/node/check';
import type { PluginSession } from '../hosts/node/plugins/session';
import { withAnnotations } from './check-github';
import { writeJunit } from './check-junit';
import { isUnreadable, printSummary, reportsAsJson } from './check-output';
import { checkEntries, gatherShard, NOTHING_FOUND, type Options } from './check-run';
import { watch } from './check-watch';
import { parseCount, parseShard, parseWindow } from './options';
import { usingPlugins } from './plugin-options';
import { EXIT, type Terminal } from './terminal';

async function check(
  terminal: Terminal,
  session: PluginSession,
  paths: string[],
  options: Options,
): Promise<void> {
  const { entries, found } = gatherShard(paths, options.shard);
  if (found === 0) terminal.err.line(NOTHING_FOUND);
  const checkThem = (): Promise<Report[]> => checkEntries(terminal, session, entries, options);
  const results = await (options.github
    ? withAnnotations(options.json ? terminal.err : terminal.out, checkThem)
    : checkThem());
  if (options.junit) writeJunit(options.junit, results);
  if (options.json) terminal.out.line(reportsAsJson(results));
  else if (results.length > 1) printSummary(terminal.out, results);
  if (results.some(isUnreadable)) terminal.exitCode = EXIT.usage;
  else if (results.some(({ verdict }) => verdict !== 'accepted')) terminal.exitCode = EXIT.notAccepted;
}

export const checkCommand = (terminal: Terminal): Command =>
  new Command('check')
    .description('give a verdict for each document')
    .argument('<path...>', 'a file, a folder or a link')
    .option('--json', 'print the report as JSON')
    .option('--strict', 'reject on warnings too')
    .option('--fixes', 'offer proved fixes for each level that is not accepted')
    .option(
      '--budget <steps>',
      'engine steps, or board moves, that the solver may spend on a document',
      parseCount,
    )
    .option('--window <WxH>', 'hold the solver to one window size', parseWindow)
    .option('--shard <I/N>', 'check only the Ith of N equal shares', parseShard)
    .option('--jobs <N>', 'the most documents to work on at once (default: the cores)', parseCount)
    .option('--no-cache', 'prove everything afresh, and neither read nor write the cache')
    .option('--junit <file>', 'also write the report as JUnit XML')
    .option('--github', 'also annotate each problem on its line, in GitHub Actions')
    .addOption(
      new Option('--watch', 'check again whatever changes, until Ctrl+C').conflicts(['json', 'github']),
    )
    .action((paths: string[], options: Options) =>
      options.watch
        ? watch(terminal, paths, options)
        : usingPlugins(terminal, options, (session) => check(terminal, session, paths, options)),
    );
