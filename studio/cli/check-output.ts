// The reports of `check`, as people and scripts read them.
import { TICKS_PER_SECOND } from '../engine/level/physics';
import { sizeLabel } from '../engine/maths/geometry';
import type { Repair } from '../engine/repair/repair';
import type { Verdict } from '../engine/solver/proof';
import type { Report } from '../hosts/node/check';
import { printProblems, problemsAsJson, shortName } from './report';
import { counted, printable, type Channel, type Colour } from './terminal';

const MARKS: Record<Verdict, [mark: string, colour: Colour]> = {
  accepted: ['✔', 'green'],
  rejected: ['✖', 'red'],
  undecided: ['?', 'yellow'],
};

export const reportsAsJson = (reports: readonly Report[]): string =>
  JSON.stringify({ results: reports.map((each) => ({ ...each, problems: problemsAsJson(each.problems) })) });

/** A path that cannot be read has its own exit code. */
export const isUnreadable = ({ problems }: Report): boolean =>
  problems.some(({ code }) => code === 'file/unreadable');

function detailOf({ kind, verdict, witness, problems, stats, cached }: Report): string {
  const details: string[] = kind && kind !== 'level' ? [kind] : [];
  if (witness && 'line' in witness) {
    const gap = witness.line.some((action) => action.includes(' ')) ? '; ' : ' ';
    details.push(`solved by ${printable(witness.line.join(gap))}`);
  } else if (witness) {
    const ticks = witness.inputs.reduce((sum, input) => sum + ('ticks' in input ? input.ticks : 0), 0);
    details.push(`a run of ${(ticks / TICKS_PER_SECOND).toFixed(1)} s at ${sizeLabel(witness.window)}`);
  }
  if (stats.steps > 0) details.push(counted(stats.steps, 'step'));
  if (cached) details.push('cached');
  if (verdict === 'rejected' && problems.every(({ severity }) => severity === 'warning'))
    details.push('by --strict');
  return details.map((detail) => ` · ${detail}`).join('');
}

function printRepairs(out: Channel, repairs: readonly Repair[]): void {
  if (repairs.length === 0) return out.line(`  ${out.paint('dim', 'No fix was found.')}\n`);
  out.line(
    repairs.length === 1
      ? '  A run was found after this fix:'
      : '  A run was found after any one of these fixes:',
  );
  repairs.forEach(({ changes }, at) => {
    const words = changes.map(({ subject, label }) => `${subject}: ${label}`).join(' + ');
    out.line(`    ${out.paint('green', `${at + 1}.`)} ${printable(words)}`);
  });
  out.line('');
}

export function printResult(out: Channel, result: Report, text: string): void {
  const [mark, colour] = MARKS[result.verdict];
  const verdict = out.paint(colour, result.verdict) + out.paint('dim', detailOf(result));
  out.line(`${out.paint(colour, mark)} ${shortName(result.file)}  ${verdict}`);
  printProblems(out, result.file, text, result.problems);
  if (result.repairs) printRepairs(out, result.repairs);
}

/** `last` is the one that was printed just before. */
export function printSummary(
  out: Channel,
  results: readonly Report[],
  last: Report | null = results.at(-1)!,
): void {
  const tallies = Object.entries(MARKS).flatMap(([verdict, [, colour]]) => {
    const count = results.filter((result) => result.verdict === verdict).length;
    return count > 0 ? out.paint(colour, `${count} ${verdict}`) : [];
  });
  const gap = last?.problems.length ? '' : '\n';
  out.line(`${gap}${counted(results.length, 'document')}: ${tallies.join(', ')}`);
}
