import { Command } from 'commander';
import { kindOf } from '../engine/document/header';
import { valueAt } from '../engine/document/pointer';
import { quote } from '../engine/document/problem';
import { auditJob, type AuditOutcome } from '../hosts/node/audit';
import { gatherEntries, type Entry } from '../hosts/node/gather';
import { runOnEntry } from '../hosts/node/plugins/run-on-entry';
import type { PluginSession } from '../hosts/node/plugins/session';
import { usingPlugins, type PluginOptions } from './plugin-options';
import { printProblems, problemsAsJson, shortName } from './report';
import { EXIT, printable, type Channel, type Terminal } from './terminal';

interface Options extends PluginOptions {
  json?: boolean;
  strict?: boolean;
  only?: string[];
}

function print(out: Channel, { file, source }: Entry, { verdict, problems, audits }: AuditOutcome): void {
  const note = verdict === 'accepted' ? '' : out.paint('red', `  ${verdict}, so it is not audited`);
  out.line(out.paint('bold', shortName(file)) + note);
  const width = Math.max(0, ...Object.keys(audits).map((key) => key.length));
  for (const [key, { passed, summary }] of Object.entries(audits))
    out.line(
      `${passed ? out.paint('green', '✔') : out.paint('yellow', '!')} ${key.padEnd(width)}  ${printable(summary)}`,
    );
  out.line('');
  printProblems(out, file, source.text, [
    ...problems,
    ...Object.values(audits).flatMap((each) => each.problems),
  ]);
}

function asJson({ file, source }: Entry, { verdict, problems, audits }: AuditOutcome): object {
  const id = valueAt(source.value, '/id');
  const reports = Object.entries(audits).map(([key, each]) => [
    key,
    { ...each, problems: problemsAsJson(each.problems) },
  ]);
  return {
    file,
    id: typeof id === 'string' ? id : null,
    verdict,
    problems: problemsAsJson(problems),
    audits: Object.fromEntries(reports),
  };
}

/** One that does not say what it is may be a level that is broken. */
const mayBeLevel = ({ source }: Entry): boolean => (kindOf(source.value) ?? 'level') === 'level';

async function audit(
  terminal: Terminal,
  session: PluginSession,
  command: Command,
  paths: string[],
): Promise<void> {
  const { json, strict, only } = command.opts<Options>();
  const entries = gatherEntries(paths).filter(
    (entry) => mayBeLevel(entry) && !entry.file.endsWith('pack.json'),
  );
  if (entries.length === 0) terminal.err.line('No levels were found, and only levels are audited.');
  const results: object[] = [];
  for (const entry of entries) {
    const candidates = await session.candidatesIn(entry.folderPack);
    const known = [
      ...session.kit.mechanics.audits.keys(),
      ...candidates.flatMap(({ info }) => info?.audits.map(({ key }) => key) ?? []),
    ];
    const unknown = only?.find((key) => !known.includes(key));
    if (unknown !== undefined)
      command.error(
        `error: There is no audit named ${quote(unknown)}. Choose from: ${known.join(', ') || 'none is loaded'}.`,
      );
    const outcome = await runOnEntry(session, auditJob, entry, only ?? known);
    if (json) results.push(asJson(entry, outcome));
    else print(terminal.out, entry, outcome);
    const isFlagged = Object.values(outcome.audits).some(({ passed }) => !passed);
    if (outcome.verdict !== 'accepted' || outcome.fault || (strict && isFlagged))
      terminal.exitCode = EXIT.notAccepted;
  }
  if (json) terminal.out.line(JSON.stringify({ results }));
}

export const auditCommand = (terminal: Terminal): Command =>
  new Command('audit')
    .description('ask what each level demands of its player')
    .argument('<path...>', 'a level, a folder or a link')
    .option('--json', 'print the report as JSON')
    .option('--only <names>', 'run only these audits, with commas between them', (text: string) =>
      text.split(',').map((name) => name.trim()),
    )
    .option('--strict', 'exit with 1 if an audit warns')
    .action((paths: string[], options: Options, command: Command) =>
      usingPlugins(terminal, options, (session) => audit(terminal, session, command, paths)),
    );
