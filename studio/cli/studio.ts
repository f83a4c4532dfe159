import { statSync } from 'node:fs';
import { Command, InvalidArgumentError } from 'commander';
import { faultIn } from '../engine/plugin/fault';
import { PathError, withPath } from '../hosts/node/files';
import { bundlePlugin } from '../hosts/node/plugins/bundle';
import { builtSite } from '../hosts/node/server/built-site';
import type { Folder } from '../hosts/node/server/folder';
import { openBrowser } from '../hosts/node/server/open-browser';
import { startServer } from '../hosts/node/server/server';
import { siteIn } from '../hosts/node/server/site';
import { mayRun, withPluginOptions, type PluginOptions } from './plugin-options';
import { counted, printable, type Terminal } from './terminal';

interface Options extends PluginOptions {
  port?: number;
  open: boolean;
}

/** The same one each time where it can be, since a browser keeps preferences and unsaved work by port. */
const USUAL_PORTS = [...Array.from({ length: 20 }, (_, step) => 4870 + step), 0];

function parsePort(text: string): number {
  if (/^\d+$/.test(text) && Number(text) <= 65535) return Number(text);
  throw new InvalidArgumentError('Use a whole number up to 65535, or 0 for any free port.');
}

/** Each is told once, and again if it comes back. */
function reportTroubles({ err }: Terminal, folder: Folder): void {
  let told: string[] = [];
  function report(): void {
    const lines = folder.state().troubles.map(({ kind, path, detail }) => {
      if (kind === 'untrusted') return `${path} is not trusted, so it is not run. Add --trust to run it.`;
      return detail.includes(path) ? detail : `${path}: ${detail}`;
    });
    for (const line of lines)
      if (!told.includes(line)) err.line(`${err.paint('yellow', 'warning:')} ${printable(line)}`);
    told = lines;
  }
  folder.onChange(report);
  report();
}

async function studio(terminal: Terminal, path: string, options: Options): Promise<void> {
  const { out, err } = terminal;
  if (!withPath('read', path, () => statSync(path)).isDirectory())
    throw new PathError(`${path} is a file. Name the folder that holds it.`);
  // One that does not compile can be mended while the studio runs. One that is not there is a slip.
  for (const plugin of options.plugin ?? [])
    await bundlePlugin(plugin, '.').catch((failure: unknown) => faultIn(failure) ?? Promise.reject(failure));

  const { url, folder } = await startServer({
    folder: path,
    site: siteIn(builtSite(() => err.line('Building the studio from its source…'))),
    ports: options.port === undefined ? USUAL_PORTS : [options.port],
    plugin: options.plugin,
    trust: options.trust,
    mayRun: (bundle, packFile) => mayRun(terminal, options, bundle, packFile),
  });
  const { name, paths, plugins } = folder.state();
  const running = plugins.filter(({ text }) => text !== undefined).length;
  const held = [counted(paths.length, 'document'), ...(running > 0 ? [counted(running, 'plugin')] : [])];
  out.line(`Editing ${out.paint('bold', printable(name))} (${held.join(', ')}). Ctrl+C stops.`);
  out.line(url);
  reportTroubles(terminal, folder);
  if (options.open) openBrowser(url);
}

export const studioCommand = (terminal: Terminal): Command =>
  withPluginOptions(
    new Command('studio')
      .description("open the studio on a folder's files")
      .argument('[dir]', 'the folder', '.')
      .option(
        '--port <N>',
        `the port on 127.0.0.1 (default: the first free one from ${USUAL_PORTS[0]})`,
        parsePort,
      )
      .option('--no-open', 'print the address, and open no browser'),
  ).action((path: string, options: Options) => studio(terminal, path, options));
