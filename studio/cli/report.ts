// Problems as people read them, and as `--json` gives them.
import { LINE_END, type Problem } from '../engine/document/problem';
import { counted, EXIT, printable, type Channel, type Terminal } from './terminal';

const MOST_SHOWN = 50;
const EXCERPT_WIDTH = 100;
const LONGEST_LINK_SHOWN = 60;

export const problemsAsJson = (problems: readonly Problem[]): object[] =>
  problems.map(({ offset, length, ...reported }) => reported);

export const shortName = (file: string): string =>
  printable(
    file.includes('#') && file.length > LONGEST_LINK_SHOWN * 2
      ? `${file.slice(0, LONGEST_LINK_SHOWN)}…`
      : file,
  );

/** The problem's line, or the part of a long one that is around it, and a row of marks under the spot. */
function excerpt(line: string, { column, length }: Problem): [text: string, marks: string] {
  const from = column > EXCERPT_WIDTH - 20 ? column - EXCERPT_WIDTH / 2 : 0;
  const part = line.slice(from, from + EXCERPT_WIDTH);
  const lead = from > 0 ? '…' : '';
  const indent = column - 1 - from;
  return [
    lead + printable(part.replaceAll('\t', ' ')) + (line.length > from + EXCERPT_WIDTH ? '…' : ''),
    ' '.repeat(lead.length + indent) + '^'.repeat(Math.max(1, Math.min(length, part.length - indent))),
  ];
}

export function printProblems(
  channel: Channel,
  file: string,
  text: string,
  problems: readonly Problem[],
): void {
  if (problems.length === 0) return;
  const { line: print, paint } = channel;
  const shown = problems.slice(0, MOST_SHOWN);
  for (const problem of shown) {
    const { severity, code, line, column, cause, fix, offset, length } = problem;
    const [written] = text.slice(offset - column + 1, offset + 2 * EXCERPT_WIDTH).split(LINE_END, 1);
    const colour = severity === 'error' ? 'red' : 'yellow';
    print(`  ${shortName(file)}:${line}:${column}  ${paint(colour, severity)}  ${paint('dim', code)}`);
    print(`    ${paint('bold', printable(cause))}`);
    if (length > 0 && written) {
      const [quoted, marks] = excerpt(written, problem);
      print(`    ${paint('dim', `${line} │`)} ${quoted}`);
      print(`    ${paint('dim', `${' '.repeat(String(line).length)} │`)} ${paint(colour, marks)}`);
    }
    print(`    ${printable(fix)}\n`);
  }
  if (problems.length > shown.length)
    print(
      `  … and ${counted(problems.length - shown.length, 'more problem')}, which "check --json" lists.\n`,
    );
}

/** Ends a command whose input cannot be used. */
export function refuse(
  terminal: Terminal,
  json: boolean | undefined,
  file: string,
  text: string,
  problems: Problem[],
): void {
  printProblems(terminal.err, file, text, problems);
  if (json) terminal.out.line(JSON.stringify({ file, problems: problemsAsJson(problems) }));
  terminal.exitCode = EXIT.notAccepted;
}

/** Columns of text, each aligned left, and of numbers, each aligned right. */
export function printTable(
  channel: Channel,
  heads: readonly string[],
  rows: readonly (string | number)[][],
): void {
  const cell = (value: string | number): string =>
    typeof value === 'number' ? String(Number(value.toFixed(2))) : printable(value);
  const widths = heads.map((head, at) =>
    rows.reduce((most, row) => Math.max(most, cell(row[at]).length), head.length),
  );
  const format = (row: readonly (string | number)[]): string =>
    row
      .map((value, at) => cell(value)[typeof rows[0]?.[at] === 'number' ? 'padStart' : 'padEnd'](widths[at]))
      .join('  ')
      .trimEnd();
  channel.line([channel.paint('dim', format(heads)), ...rows.map(format)].join('\n'));
}
