import { Command, Option } from 'commander';
import { formatDocument } from '../engine/document/format';
import { decodeLink, encodeLink, refuseLink } from '../engine/document/link';
import { problemAtStart } from '../engine/document/problem';
import { withPackPhysics } from '../engine/document/read-pack';
import type { LevelDocument } from '../engine/level/document';
import { openEntry } from '../hosts/node/gather';
import { loadLevel } from '../hosts/node/load';
import { parseAddress } from './options';
import { printProblems, refuse } from './report';
import type { Terminal } from './terminal';

interface Options {
  base?: string;
  edit?: boolean;
  decode?: string;
  json?: boolean;
}

/** Where `npm start` serves the studio. */
const LOCAL_STUDIO = 'http://localhost:5173/';

function decode(terminal: Terminal, link: string, { json }: Options): void {
  const decoded = decodeLink(link);
  if ('finding' in decoded) refuse(terminal, json, link, '', [problemAtStart(decoded.finding)]);
  else terminal.out.line(formatDocument(decoded.value).trimEnd());
}

function encode(terminal: Terminal, file: string, { base, edit, json }: Options): void {
  const entry = openEntry(file);
  const { text, value } = entry.source;
  const pack = entry.folderPack?.pack;
  const { level: valid, problems } = loadLevel(entry);
  // A link names its plugins, for whoever opens it to supply.
  const lacksOnlyPlugins = problems.every(
    ({ severity, code }) => severity !== 'error' || code === 'plugin/missing',
  );
  if (!valid && !lacksOnlyPlugins) return refuse(terminal, json, file, text, problems);
  const level = valid ?? withPackPhysics(value as LevelDocument, pack);
  const refusal = refuseLink(level);
  if (refusal) return refuse(terminal, json, file, text, [problemAtStart(refusal)]);

  printProblems(terminal.err, file, text, problems);
  const site = base ?? pack?.playerUrl;
  if (site === undefined)
    terminal.err.line(
      `This link works only on this machine, while the studio runs at ${LOCAL_STUDIO}. ` +
        'To share it, pass --base URL or set "playerUrl" in pack.json.',
    );
  const link = encodeLink(level, site ?? LOCAL_STUDIO, edit ? 'edit' : 'play');
  terminal.out.line(json ? JSON.stringify({ link }) : link);
}

export const linkCommand = (terminal: Terminal): Command =>
  new Command('link')
    .description('make a link that holds a level, or print the document in a link')
    .argument('[file]', 'a level')
    .option('--base <url>', 'the root of the published site (default: the pack\'s "playerUrl")', parseAddress)
    .option('--edit', 'open the studio, not the player')
    .addOption(new Option('--decode <url>', 'print the document in this link').conflicts(['base', 'edit']))
    .option('--json', 'print the link, or the problems, as JSON')
    .action((file: string | undefined, options: Options, command: Command) => {
      if (file !== undefined && options.decode === undefined) encode(terminal, file, options);
      else if (file === undefined && options.decode !== undefined) decode(terminal, options.decode, options);
      else command.error('error: give either a file, or --decode with a link');
    });
