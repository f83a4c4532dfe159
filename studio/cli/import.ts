import { mkdirSync, realpathSync } from 'node:fs';
import { isAbsolute, join, relative, sep } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { Command } from 'commander';
import { importReflowSpecs, type ImportedSpec } from '../engine/document/import-reflow';
import type { Problem } from '../engine/document/problem';
import type { Source } from '../engine/document/source';
import { error } from '../engine/finding';
import { openFile, withPath, withWarnings } from '../hosts/node/files';
import { PACK_FILE } from '../hosts/node/foreign';
import { readLevel } from '../hosts/node/load';
import { writeLevel } from '../hosts/node/write-level';
import { printProblems, problemsAsJson, refuse } from './report';
import { counted, EXIT, printable, type Terminal } from './terminal';

interface Options {
  output: string;
  force?: boolean;
  json?: boolean;
}

interface Outcome {
  /** Null for a spec that was left out. */
  file: string | null;
  status: 'written' | 'unchanged' | 'refused';
  problems: Problem[];
}

/** This file is two folders deep in the package, both as source and once bundled. */
const PACKAGE_ROOT = new URL('../..', import.meta.url);

/** The installed schema, as a text editor finds it from `folder` with no network. */
function schemaFrom(folder: string): string {
  const schema = fileURLToPath(new URL('schemas/level.schema.json', PACKAGE_ROOT));
  const path = relative(realpathSync(folder), schema);
  if (isAbsolute(path)) return pathToFileURL(schema).href;
  return (path.startsWith('..') ? path : `.${sep}${path}`).split(sep).join('/');
}

function save(
  { level, pointer, problems }: ImportedSpec,
  source: Source,
  { output, force }: Options,
): Outcome {
  if (!level) return { file: null, status: 'refused', problems };
  const { id } = level;
  // The schema allows an id no dot and no slash, so the file is inside the folder.
  const file = join(output, `${id}.json`);
  const refused = (code: string, cause: string, fix: string): Outcome => ({
    file: null,
    status: 'refused',
    problems: [...problems, ...source.place([error(code, `${pointer}/id`, cause, fix)])],
  });
  if (`${id}.json` === PACK_FILE)
    return refused('import/bad-spec', `${PACK_FILE} is kept for a folder's settings.`, 'Choose another id.');
  withPath('write', output, () => mkdirSync(output, { recursive: true }));
  const status = writeLevel(file, { $schema: schemaFrom(output), ...level }, force === true);
  if (status !== 'in-the-way') return { file, status, problems };
  const cause = `${file} already exists, and holds something else.`;
  return refused('import/file-exists', cause, 'Move it away, or pass --force to replace it.');
}

function importFile(terminal: Terminal, file: string, options: Options): void {
  const { out, err } = terminal;
  const opened = openFile(file);
  const { source } = opened;
  const specs = importReflowSpecs(source, readLevel);
  if (!specs) return refuse(terminal, options.json, file, source.text, withWarnings(opened, source.problems));
  printProblems(err, file, source.text, opened.warnings);

  const outcomes = specs.map((spec) => {
    const outcome = save(spec, source, options);
    if (outcome.status === 'refused') err.line(`${err.paint('red', '✖')} ${spec.label} was not imported`);
    printProblems(err, file, source.text, outcome.problems);
    return { id: spec.id ?? null, ...outcome };
  });
  const count = (status: Outcome['status']): number => outcomes.filter((one) => one.status === status).length;
  if (count('refused') > 0) terminal.exitCode = EXIT.notAccepted;
  if (options.json) {
    const results = outcomes.map((outcome) => ({ ...outcome, problems: problemsAsJson(outcome.problems) }));
    return out.line(JSON.stringify({ results }));
  }
  const rest = [
    count('unchanged') > 0 ? `; ${count('unchanged')} already there` : '',
    count('refused') > 0 ? `; ${count('refused')} not imported` : '',
  ];
  out.line(`Wrote ${counted(count('written'), 'level')} to ${printable(options.output)}${rest.join('')}.`);
}

export const importCommand = (terminal: Terminal): Command =>
  new Command('import')
    .description('write one ID.json for each Reflow spec in a JSON array')
    .argument('<file>', 'the specs')
    .requiredOption('-o, --output <dir>', 'the folder to write to')
    .option('--force', 'replace files that hold something else')
    .option('--json', 'print what became of each spec as JSON')
    .action((file: string, options: Options) => importFile(terminal, file, options));
