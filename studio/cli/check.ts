import { Command } from 'commander';
import { TICKS_PER_SECOND } from '../engine/level/physics';
import { sizeLabel } from '../engine/maths/geometry';
import type { Verdict } from '../engine/solver/proof';
import type { CheckOptions, CheckResult } from '../hosts/node/check';
import { createChecker } from '../hosts/node/checker';
import { gatherEntries } from '../hosts/node/gather';
import type { PluginSession } from '../hosts/node/plugins/session';
import { parseCount, parseShard, parseWindow, type Shard } from './options';
import { usingPlugins, type PluginOptions } from './plugin-options';
import { printProblems, problemsAsJson, shortName } from './report';
import { counted, EXIT, printable, type Channel, type Colour, type Terminal } from './terminal';

interface Options extends CheckOptions, PluginOptions {
  json?: boolean;
  shard?: Shard;
}

const MARKS: Record<Verdict, [mark: string, colour: Colour]> = {
  accepted: ['✔', 'green'],
  rejected: ['✖', 'red'],
  undecided: ['?', 'yellow'],
};

function detailOf({ kind, verdict, witness, problems, stats }: CheckResult): string {
  const details: string[] = kind && kind !== 'level' ? [kind] : [];
  if (witness && 'line' in witness) {
    const gap = witness.line.some((action) => action.includes(' ')) ? '; ' : ' ';
    details.push(`solved by ${printable(witness.line.join(gap))}`);
  } else if (witness) {
    const ticks = witness.inputs.reduce((sum, input) => sum + ('ticks' in input ? input.ticks : 0), 0);
    details.push(`a ${(ticks / TICKS_PER_SECOND).toFixed(1)} s run at ${sizeLabel(witness.window)}`);
  }
  if (stats.steps > 0) details.push(counted(stats.steps, 'step'));
  if (verdict === 'rejected' && problems.every(({ severity }) => severity === 'warning'))
    details.push('by --strict');
  return details.map((detail) => ` · ${detail}`).join('');
}

function printResult(out: Channel, result: CheckResult, text: string): void {
  const [mark, colour] = MARKS[result.verdict];
  const verdict = out.paint(colour, result.verdict) + out.paint('dim', detailOf(result));
  out.line(`${out.paint(colour, mark)} ${shortName(result.file)}  ${verdict}`);
  printProblems(out, result.file, text, result.problems);
}

function printSummary(out: Channel, results: readonly CheckResult[]): void {
  const tallies = Object.entries(MARKS).flatMap(([verdict, [, colour]]) => {
    const count = results.filter((result) => result.verdict === verdict).length;
    return count > 0 ? out.paint(colour, `${count} ${verdict}`) : [];
  });
  const gap = results.at(-1)!.problems.length > 0 ? '' : '\n';
  out.line(`${gap}${counted(results.length, 'document')}: ${tallies.join(', ')}`);
}

async function check(
  terminal: Terminal,
  session: PluginSession,
  paths: string[],
  options: Options,
): Promise<void> {
  const { json, shard = { index: 1, count: 1 } } = options;
  const entries = gatherEntries(paths);
  if (entries.length === 0) terminal.err.line('No Playproof documents were found.');
  const checkEntry = createChecker(session, options);
  const results: CheckResult[] = [];
  for (const entry of entries.filter((_, at) => at % shard.count === shard.index - 1)) {
    const result = await checkEntry(entry);
    if (!json) printResult(terminal.out, result, entry.source.text);
    results.push(result);
  }

  if (json) {
    const reported = results.map((result) => ({ ...result, problems: problemsAsJson(result.problems) }));
    terminal.out.line(JSON.stringify({ results: reported }));
  } else if (results.length > 1) printSummary(terminal.out, results);
  if (results.some(({ problems }) => problems.some(({ code }) => code === 'file/unreadable')))
    terminal.exitCode = EXIT.usage;
  else if (results.some(({ verdict }) => verdict !== 'accepted')) terminal.exitCode = EXIT.notAccepted;
}

export const checkCommand = (terminal: Terminal): Command =>
  new Command('check')
    .description('give a verdict for each document')
    .argument('<path...>', 'a file, a folder or a link')
    .option('--json', 'print the report as JSON')
    .option('--strict', 'reject on warnings too')
    .option(
      '--budget <steps>',
      'engine steps, or board moves, that the solver may spend on a document',
      parseCount,
    )
    .option('--window <WxH>', 'hold the solver to one window size', parseWindow)
    .option('--shard <I/N>', 'check only the Ith of N equal shares', parseShard)
    .option('--jobs <N>', 'the most levels to prove at once: this version proves one at a time', parseCount)
    .option('--no-cache', 'prove everything afresh, as this version always does')
    .action((paths: string[], options: Options) =>
      usingPlugins(terminal, options, (session) => check(terminal, session, paths, options)),
    );
