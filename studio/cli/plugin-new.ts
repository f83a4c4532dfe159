import { existsSync, lstatSync, mkdirSync, writeFileSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { Command, Option } from 'commander';
import { slugOf } from '../engine/document/slug';
import { PathError, withPath } from '../hosts/node/files';
import { inPackage, pathFrom } from '../hosts/node/package-root';
import { templateFiles, TEMPLATES, type Template } from '../hosts/plugin-templates';
import { printable, type Terminal } from './terminal';

interface Options {
  template: Template;
  json?: boolean;
}

const LONGEST_NAME = 40;

function nameFor(folder: string, template: Template): string {
  const slug = slugOf(basename(resolve(folder))) || template;
  return (/^[a-z]/.test(slug) ? slug : `my-${slug}`).slice(0, LONGEST_NAME).replace(/-$/, '');
}

/** A checkout has the source, which is never stale, and the published package has declarations. */
const typesFile = (): string =>
  [inPackage('studio/plugin.ts')].find(existsSync) ?? inPackage('dist/types/studio/plugin.d.ts');

/** As a shell needs it written. */
function asArgument(path: string): string {
  const safe = path.startsWith('-') ? `./${path}` : path;
  if (/^[\w./:@+-]+$/.test(safe)) return safe;
  return process.platform === 'win32' ? `"${safe}"` : `'${safe.replaceAll("'", `'\\''`)}'`;
}

function writePlugin({ out }: Terminal, folder: string, { template, json }: Options): void {
  const name = nameFor(folder, template);
  withPath('write', folder, () => mkdirSync(folder, { recursive: true }));
  const files = Object.entries(templateFiles(template, name, pathFrom(folder, typesFile())));
  const paths = files.map(([file]) => join(folder, file));
  const taken = paths.find((path) =>
    withPath('write', path, () => lstatSync(path, { throwIfNoEntry: false })),
  );
  if (taken) throw new PathError(`${taken} already exists, so nothing was written. Name a new folder.`);
  paths.forEach((path, at) =>
    withPath('write', path, () => writeFileSync(path, files[at][1], { flag: 'wx' })),
  );
  if (json) return out.line(JSON.stringify({ name, template, files: paths }));

  const dir = printable(asArgument(folder));
  const steps = [
    [`playproof studio ${dir} --plugin ${dir}`, 'see it; saving index.ts reloads it'],
    [`playproof check ${dir} --plugin ${dir}`, 'prove its sample'],
    [`playproof plugin test ${dir}`, 'check its contract'],
  ];
  out.line(`${out.paint('green', '✔')} Wrote the ${template} plugin "${name}" to ${printable(folder)}`);
  out.line(out.paint('dim', `  ${files.map(([file]) => file).join('  ')}`));
  out.line('\nNext:');
  for (const [command, purpose] of steps)
    out.line(`  ${command.padEnd(steps[0][0].length)}  ${out.paint('dim', `# ${purpose}`)}`);
}

export const pluginNewCommand = (terminal: Terminal): Command =>
  new Command('new')
    .description('write a working plugin, with a sample document and a README')
    .argument('<dir>', 'the folder to write to, which also names the plugin')
    .addOption(new Option('--template <kind>', 'what it adds').choices(TEMPLATES).default('mechanic'))
    .option('--json', 'print its name and its files as JSON')
    .action((folder: string, options: Options) => writePlugin(terminal, folder, options));
