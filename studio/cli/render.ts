import { mkdirSync } from 'node:fs';
import { dirname, extname } from 'node:path';
import { Command, InvalidArgumentError, Option } from 'commander';
import { kindOf } from '../engine/document/header';
import { error, hasError } from '../engine/finding';
import { MAP_NAMES } from '../engine/theme/paint/painter';
import { withPath } from '../hosts/node/files';
import { openEntry, type Entry } from '../hosts/node/gather';
import type { Kit } from '../hosts/node/kit';
import { loadRecipe } from '../hosts/node/load-recipe';
import { runOnEntry } from '../hosts/node/plugins/run-on-entry';
import type { PluginSession } from '../hosts/node/plugins/session';
import { writeWhole } from '../hosts/node/write';
import {
  DEFAULT_SIZE,
  FORMATS,
  isSize,
  pictureOf,
  SIZE_RULE,
  type Picture,
  type PictureOptions,
} from './picture';
import { usingPlugins, type PluginOptions } from './plugin-options';
import { refuse } from './report';
import { reportOf, type Reported } from './reported';
import { printable, type Terminal } from './terminal';

interface Options extends PictureOptions, PluginOptions {
  output: string;
  json?: boolean;
}

const formatOf = (path: string): PictureOptions['format'] =>
  FORMATS.find((format) => extname(path).toLowerCase() === `.${format}`);

function parseOutput(path: string): string {
  if (formatOf(path)) return path;
  throw new InvalidArgumentError('End its name with .png or .svg, which chooses the format.');
}

function parseSize(text: string): number {
  if (/^\d+$/.test(text) && isSize(Number(text))) return Number(text);
  throw new InvalidArgumentError(SIZE_RULE);
}

export const renderJob = {
  name: 'render',
  async run(
    kit: Kit,
    entry: Entry,
    options: PictureOptions,
  ): Promise<Reported<Exclude<Picture, { refusal: unknown }>>> {
    const { recipe, problems, place, surroundings } = loadRecipe(kit, entry);
    if (!recipe || hasError(problems)) return { problems };
    const picture = await pictureOf(recipe, surroundings.library, options, kit);
    return 'refusal' in picture
      ? { problems: [...problems, ...place([picture.refusal])] }
      : { problems, report: picture };
  },
};

async function render(
  terminal: Terminal,
  session: PluginSession,
  file: string,
  { output, json, ...options }: Options,
): Promise<void> {
  const entry = openEntry(file);
  const { text } = entry.source;
  if (kindOf(entry.source.value) === 'board') {
    const cause = '"render" draws themes and skins, and does not draw boards.';
    const fix = 'Give it the board\'s theme, or see the board as text with "playproof inspect".';
    return refuse(
      terminal,
      json,
      file,
      text,
      entry.source.place([error('document/wrong-kind', '/kind', cause, fix)]),
    );
  }
  const outcome = await runOnEntry(session, renderJob, entry, { ...options, format: formatOf(output) });
  const picture = reportOf(terminal, entry, json, outcome);
  if (!picture) return;

  const { bytes, width, height } = picture;
  withPath('write', output, () => mkdirSync(dirname(output), { recursive: true }));
  writeWhole(output, bytes);
  terminal.out.line(
    json
      ? JSON.stringify({ file: output, width, height })
      : `Wrote ${printable(output)}, ${width}×${height}.`,
  );
}

export const renderCommand = (terminal: Terminal): Command =>
  new Command('render')
    .description("write a theme's texture, or a skin's marbles, as PNG or SVG")
    .argument('<file>', 'a theme or a skin, or a link to one')
    .requiredOption('-o, --output <file>', 'the .png or .svg file to write', parseOutput)
    .option('--size <N>', 'the side of the texture, in pixels', parseSize, DEFAULT_SIZE)
    .option('--night', 'paint its night form')
    .addOption(new Option('--map <name>', 'write one of its maps').choices(MAP_NAMES))
    .option('--json', 'print what was written, or the problems, as JSON')
    .action((file: string, options: Options) =>
      usingPlugins(terminal, options, (session) => render(terminal, session, file, options)),
    );
