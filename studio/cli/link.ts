import { Command, Option } from 'commander';
import { formatDocument } from '../engine/document/format';
import { decodeLink, encodeLink, refuseLink } from '../engine/document/link';
import { problemAtStart } from '../engine/document/problem';
import { isAddress } from '../engine/plugin/address';
import type { PluginAddress } from '../engine/plugin/module';
import { pluginsUsedBy } from '../engine/plugin/uses';
import { openEntry, type Entry } from '../hosts/node/gather';
import { loadJob } from '../hosts/node/load-document';
import { listedPlugins } from '../hosts/node/plugins/listed';
import { runOnEntry } from '../hosts/node/plugins/run-on-entry';
import type { PluginSession } from '../hosts/node/plugins/session';
import { parseAddress } from './options';
import { usingPlugins, type PluginOptions } from './plugin-options';
import { printProblems, refuse } from './report';
import { counted, type Terminal } from './terminal';

interface Options extends PluginOptions {
  base?: string;
  edit?: boolean;
  decode?: string;
  all?: boolean;
  json?: boolean;
}

/** Where `npm start` serves the studio. */
const LOCAL_STUDIO = 'http://localhost:5173/';

function decode(terminal: Terminal, link: string, { all, json }: Options): void {
  const decoded = decodeLink(link);
  if ('finding' in decoded) return refuse(terminal, json, link, '', [problemAtStart(decoded.finding)]);
  const { value, library, addresses } = decoded;
  terminal.out.line(
    formatDocument(
      all ? { document: value, library, ...(addresses && { plugins: addresses }) } : value,
    ).trimEnd(),
  );
  if (!all && library.length > 0)
    terminal.err.line(
      `The link also carries ${counted(library.length, 'other document')}, which --all prints.`,
    );
}

/** An entry with a `path` need not give a `name`, which is then known only by running the plugin. */
async function addressesIn(session: PluginSession, { folderPack }: Entry): Promise<PluginAddress[]> {
  const listed = listedPlugins(folderPack);
  const named = listed.some(({ name, url }) => url && !name)
    ? (await session.candidatesIn(folderPack)).map((candidate) => ({
        ...candidate.listed,
        name: candidate.name,
      }))
    : listed;
  return (named as unknown[]).filter(isAddress);
}

async function encode(
  terminal: Terminal,
  session: PluginSession,
  file: string,
  { base, edit, json }: Options,
): Promise<void> {
  const entry = openEntry(file);
  const { text } = entry.source;
  const { shareable, library, problems, fault } = await runOnEntry(session, loadJob, entry);
  if (!shareable || fault) return refuse(terminal, json, file, text, problems);
  const used = pluginsUsedBy([shareable, library]);
  const addresses = used.length > 0 ? await addressesIn(session, entry) : [];
  const refusal = refuseLink(shareable, library, addresses);
  if (refusal) return refuse(terminal, json, file, text, [problemAtStart(refusal)]);

  printProblems(terminal.err, file, text, problems);
  for (const name of used)
    if (!addresses.some((address) => address.name === name))
      terminal.err.line(
        `The link cannot bring the plugin "${name}". Publish it, and list its "name", "url" and "hash" in pack.json.`,
      );
  const site = base ?? entry.folderPack?.pack?.playerUrl;
  if (site === undefined)
    terminal.err.line(
      `This link works only on this machine, while the studio runs at ${LOCAL_STUDIO}. ` +
        'To share it, pass --base URL or set "playerUrl" in pack.json.',
    );
  const link = encodeLink(shareable, site ?? LOCAL_STUDIO, edit ? 'edit' : 'play', library, addresses);
  terminal.out.line(json ? JSON.stringify({ link }) : link);
}

export const linkCommand = (terminal: Terminal): Command =>
  new Command('link')
    .description('make a link that holds a document, or print the document in a link')
    .argument('[file]', 'a level, a board, a theme or a skin')
    .option('--base <url>', 'the root of the published site (default: the pack\'s "playerUrl")', parseAddress)
    .option('--edit', 'open a level or a board in the studio, not the player')
    .addOption(new Option('--decode <url>', 'print the document in this link').conflicts(['base', 'edit']))
    .addOption(
      new Option('--all', 'with --decode: print the themes and skins that it carries too').conflicts([
        'base',
        'edit',
      ]),
    )
    .option('--json', 'print the link, or the problems, as JSON')
    .action((file: string | undefined, options: Options, command: Command) => {
      if ((file === undefined) === (options.decode === undefined))
        command.error('error: give either a file, or --decode with a link');
      return usingPlugins(terminal, options, (session) =>
        file === undefined
          ? decode(terminal, options.decode!, options)
          : encode(terminal, session, file, options),
      );
    });
