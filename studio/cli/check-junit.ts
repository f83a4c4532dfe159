// The reports of `check` as JUnit XML, which CI services show.
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import type { Report } from '../hosts/node/check';
import { withPath } from '../hosts/node/files';
import { shortName } from './report';
import { printable } from './terminal';

const ELEMENTS = { rejected: 'failure', undecided: 'error' };

/** XML has no way to write a control character, half a surrogate pair, U+FFFE or U+FFFF. */
const escaped = (text: string): string =>
  printable(text)
    .replace(/[\p{Cs}\uFFFE\uFFFF]/gu, '\uFFFD')
    .replace(/[<>&"]/g, (sign) => `&#${sign.charCodeAt(0)};`);

const attributes = (values: Record<string, string | number>): string =>
  Object.entries(values)
    .map(([name, value]) => ` ${name}="${escaped(String(value))}"`)
    .join('');

const seconds = (reports: readonly Report[]): string =>
  (reports.reduce((sum, { stats }) => sum + stats.cpuMs, 0) / 1000).toFixed(3);

function testCase(report: Report): string {
  const { kind, verdict, problems } = report;
  const name = shortName(report.file);
  const open = `    <testcase${attributes({ classname: kind ?? 'document', name, file: name, time: seconds([report]) })}`;
  if (verdict === 'accepted' && problems.length === 0) return `${open}/>`;
  const lines = problems.map(({ line, column, severity, code, message }) =>
    escaped(`${name}:${line}:${column} ${severity} ${code}: ${message}`),
  );
  const first = problems.find(({ severity }) => severity === 'error') ?? problems[0];
  const element = verdict === 'accepted' ? 'system-out' : ELEMENTS[verdict];
  const about =
    verdict === 'accepted'
      ? ''
      : attributes({ type: first?.code ?? verdict, message: first?.cause ?? verdict });
  return `${open}>\n      <${element}${about}>${lines.join('\n')}</${element}>\n    </testcase>`;
}

/** Throws a PathError if it cannot be written. */
export function writeJunit(path: string, reports: readonly Report[]): void {
  const count = (wanted: Report['verdict']): number =>
    reports.filter(({ verdict }) => verdict === wanted).length;
  const totals = attributes({
    name: 'playproof check',
    tests: reports.length,
    failures: count('rejected'),
    errors: count('undecided'),
    time: seconds(reports),
  });
  const lines = [
    '<?xml version="1.0" encoding="UTF-8"?>',
    `<testsuites${totals}>`,
    `  <testsuite${totals}>`,
    ...reports.map(testCase),
    '  </testsuite>',
    '</testsuites>\n',
  ];
  withPath('write', path, () => {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, lines.join('\n'));
  });
}
