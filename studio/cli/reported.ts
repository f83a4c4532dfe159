import type { Problem } from '../engine/document/problem';
import type { Entry } from '../hosts/node/gather';
import { printProblems, refuse } from './report';
import type { Terminal } from './terminal';

/** What a job gives that has no verdict. It has no `report` if its document cannot be used. */
export interface Reported<Report> {
  report?: Report;
  problems: Problem[];
}

/** Prints a job's problems, and ends the command if it has no report. */
export function reportOf<Report>(
  terminal: Terminal,
  { file, source }: Entry,
  json: boolean | undefined,
  { report, problems }: Reported<Report>,
): Report | undefined {
  if (report === undefined) refuse(terminal, json, file, source.text, problems);
  else printProblems(terminal.err, file, source.text, problems);
  return report;
}
