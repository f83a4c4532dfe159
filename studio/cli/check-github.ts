// The problems of `check` as workflow commands, which GitHub Actions shows on their lines.
import { randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { relative, sep } from 'node:path';
import type { Report } from '../hosts/node/check';
import { printable, type Channel } from './terminal';

const escaped = (text: string, signs: RegExp): string => text.replace(signs, encodeURIComponent);

/** From the repository's root, whichever folder the step runs in. */
const pathInRepository = (file: string): string =>
  relative(process.env.GITHUB_WORKSPACE ?? '.', file)
    .split(sep)
    .join('/');

function annotationsOf({ file, verdict, problems }: Report): string[] {
  // As under `--strict`: the job fails, so what fails it is shown as an error.
  const failsOnWarnings = verdict !== 'accepted' && problems.every(({ severity }) => severity === 'warning');
  return problems.map(({ severity, code, line, column, cause, fix }) => {
    const place = existsSync(file) ? { file: pathInRepository(file), line, col: column } : {};
    const properties = Object.entries({ title: code, ...place })
      .map(([name, value]) => `${name}=${escaped(String(value), /[%\p{Cc}:,]/gu)}`)
      .join(',');
    const message = escaped([cause, fix].map(printable).join('\n'), /[%\n]/g);
    return `::${failsOnWarnings ? 'error' : severity} ${properties}::${message}`;
  });
}

/** What `check` prints meanwhile quotes documents, so the runner is told to obey none of it. */
export async function withAnnotations(channel: Channel, check: () => Promise<Report[]>): Promise<Report[]> {
  const token = randomUUID();
  channel.line(`::stop-commands::${token}`);
  const reports = await check().finally(() => channel.line(`::${token}::`));
  for (const annotation of reports.flatMap(annotationsOf)) channel.line(annotation);
  return reports;
}
