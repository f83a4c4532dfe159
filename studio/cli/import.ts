import { lstatSync, mkdirSync } from 'node:fs';
import { isAbsolute, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { Command } from 'commander';
import { holdsApgn, importApgn } from '../engine/document/import-apgn';
import { holdsCreatorThemes, importCreatorThemes } from '../engine/document/import-creator';
import { importReflowSpecs } from '../engine/document/import-reflow';
import type { Imported } from '../engine/document/import-specs';
import type { LinkedDocument } from '../engine/document/link';
import { problemAtStart, type Problem } from '../engine/document/problem';
import type { Source } from '../engine/document/source';
import { error } from '../engine/finding';
import type { ThemeDocument } from '../engine/theme/document';
import { builtInRulesets } from '../hosts/built-in-rulesets';
import { openFile, withPath, withWarnings } from '../hosts/node/files';
import { PACK_FILE } from '../hosts/node/foreign';
import type { Entry } from '../hosts/node/gather';
import type { Kit } from '../hosts/node/kit';
import { builtInRecipes, createSurroundingsFinder } from '../hosts/node/library';
import { inPackage, pathFrom } from '../hosts/node/package-root';
import { createPackFinder } from '../hosts/node/packs';
import { runOnEntry } from '../hosts/node/plugins/run-on-entry';
import type { PluginSession } from '../hosts/node/plugins/session';
import { holds, writeDocument } from '../hosts/node/write';
import { usingPlugins, type PluginOptions } from './plugin-options';
import { printProblems, problemsAsJson, refuse } from './report';
import { counted, EXIT, printable, type Terminal } from './terminal';

interface Options extends PluginOptions {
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

/** The installed schema, as a text editor finds it from `folder` with no network. */
function schemaFrom(folder: string, kind: string): string {
  const schema = inPackage('schemas', `${kind}.schema.json`);
  const path = pathFrom(folder, schema);
  return isAbsolute(path) ? pathToFileURL(schema).href : path;
}

function save(
  { converted, pointer, problems }: Imported<LinkedDocument>,
  source: Source,
  { output, force }: Options,
): Outcome {
  if (!converted) return { file: null, status: 'refused', problems };
  const { id, kind } = converted;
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
  const status = writeDocument(file, { $schema: schemaFrom(output, kind), ...converted }, force === true);
  if (status !== 'in-the-way') return { file, status, problems };
  const cause = `${file} already exists, and holds something else.`;
  return refused('import/file-exists', cause, 'Move it away, or pass --force to replace it.');
}

/** An id of our making steps aside for any other file. */
function isVacant(document: LinkedDocument, { output, force }: Options): boolean {
  const path = join(output, `${document.id}.json`);
  const isThere = withPath('write', path, () => lstatSync(path, { throwIfNoEntry: false }));
  return force === true || !isThere || holds(path, document);
}

/** A theme's also steps aside for any theme that it would hide. */
function freeIn(options: Options): (theme: ThemeDocument) => boolean {
  const { output } = options;
  const file = join(output, PACK_FILE);
  const { neighbours } = createSurroundingsFinder()({
    file,
    folderPack: createPackFinder()(file),
    foundIn: output,
  });
  return (theme) => {
    const name = `${theme.id}.json`;
    const isHeldElsewhere = neighbours.some(
      ({ document, file }) => document.kind === 'theme' && document.id === theme.id && file !== name,
    );
    return !isHeldElsewhere && isVacant(theme, options);
  };
}

/** A Reflow spec may name a plugin's mechanics, as a level does. */
export const importSpecsJob = {
  name: 'import-specs',
  run: ({ readLevel }: Kit, { source }: Entry) => ({
    specs: importReflowSpecs(source, readLevel),
    problems: [] as Problem[],
  }),
};

async function convert(
  session: PluginSession,
  entry: Entry,
  options: Options,
): Promise<{ kind: LinkedDocument['kind']; specs?: Imported<LinkedDocument>[]; problems?: Problem[] }> {
  const { file, source } = entry;
  if (holdsCreatorThemes(source))
    return { kind: 'theme', specs: importCreatorThemes(source, builtInRecipes(), freeIn(options)) };
  // A file that is too large, or is not text, has a better reason than that it holds no game.
  const isNamedApgn = /\.a?pgn$/i.test(file) && source.problems.some(({ code }) => code.startsWith('json/'));
  if (!isNamedApgn && !holdsApgn(source)) {
    const { specs, problems, fault } = await runOnEntry(session, importSpecsJob, entry);
    return fault ? { kind: 'level', problems } : { kind: 'level', specs };
  }
  const specs = importApgn(source.text, builtInRulesets, (board) => isVacant(board, options));
  if (specs.length > 0) return { kind: 'board', specs };
  const fix = 'A game is tags, such as [Event "Club night"], and then its moves.';
  return {
    kind: 'board',
    problems: [problemAtStart(error('import/bad-game', '', 'The file holds no game.', fix))],
  };
}

async function importFile(
  terminal: Terminal,
  session: PluginSession,
  file: string,
  options: Options,
): Promise<void> {
  const { out, err } = terminal;
  const opened = openFile(file);
  const { source } = opened;
  // The levels will belong to the pack that they are written into.
  const folderPack = createPackFinder()(join(options.output, PACK_FILE));
  const entry = { file, ...opened, folderPack, findings: [] };
  const { kind, specs, problems = source.problems } = await convert(session, entry, options);
  if (!specs) return refuse(terminal, options.json, file, source.text, withWarnings(opened, problems));
  printProblems(err, file, source.text, opened.warnings);

  const outcomes = specs.map((spec) => {
    const outcome = save(spec, source, options);
    if (outcome.status === 'refused') err.line(`${err.paint('red', '✖')} ${spec.label} was not imported`);
    printProblems(err, file, source.text, outcome.problems);
    // The user did not choose these names.
    if (kind === 'theme' && outcome.file && !options.json) out.line(printable(outcome.file));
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
  out.line(`Wrote ${counted(count('written'), kind)} to ${printable(options.output)}${rest.join('')}.`);
}

export const importCommand = (terminal: Terminal): Command =>
  new Command('import')
    .description('write one ID.json for each Reflow spec, APGN game or saved creator theme')
    .argument('<file>', 'an APGN file; or a spec or a theme, or a JSON array of them')
    .requiredOption('-o, --output <dir>', 'the folder to write to')
    .option('--force', 'replace files that hold something else')
    .option('--json', 'print what became of each spec as JSON')
    .action((file: string, options: Options) =>
      usingPlugins(terminal, options, (session) => importFile(terminal, session, file, options)),
    );
