// `--plugin` and `--trust`, and the question that a pack's plugins wait for.
import type { Command } from 'commander';
import { faultFinding } from '../engine/plugin/blame';
import { PathError } from '../hosts/node/files';
import type { PluginBundle } from '../hosts/node/plugins/bundle';
import { PluginSession } from '../hosts/node/plugins/session';
import { isTrusted, rememberTrust } from '../hosts/node/plugins/trust';
import { counted, EXIT, printable, type Terminal } from './terminal';

export interface PluginOptions {
  /** Paths or packages. The user named these, so they are trusted. */
  plugin?: string[];
  trust?: boolean;
}

/** Adds whichever of the two the command lacks. */
export function withPluginOptions(command: Command): Command {
  const lacks = (flag: string): boolean => !command.options.some(({ long }) => long === flag);
  if (lacks('--plugin'))
    command.option(
      '--plugin <path-or-package>',
      'load a plugin from a file, a folder or an installed package (repeatable)',
      (added: string, earlier: string[] = []) => [...earlier, added],
    );
  if (lacks('--trust')) command.option('--trust', 'run the plugins that a pack lists, without asking');
  return command;
}

/** Whether a plugin that `packFile` lists may run: by `--trust`, by an earlier answer, or by asking now. */
export async function mayRun(
  { ask, err }: Terminal,
  { trust }: PluginOptions,
  { module, hash, inputs }: PluginBundle,
  packFile: string,
): Promise<boolean> {
  if (trust || isTrusted(hash)) return true;
  if (!ask) return false;
  const name = err.paint('bold', printable(module.file));
  const others = inputs.length > 1 ? `, with ${counted(inputs.length - 1, 'file')} that it imports` : '';
  err.line(`${printable(packFile)} lists the plugin ${name}${others}.`);
  err.line(
    'A plugin is a program. It can do all that you can on this machine, so run only one that you trust.',
  );
  if (!/^y(es)?$/i.test((await ask('Run it, now and until its code changes? [y/N] ')).trim())) return false;
  try {
    rememberTrust(hash);
  } catch (failure) {
    if (!(failure instanceof PathError)) throw failure;
    err.line(`${printable(failure.message)} You will be asked again.`);
  }
  return true;
}

/** For `onLog`. It goes to standard error, so `--json` stays whole. */
export const pluginLogger =
  ({ err }: Terminal) =>
  (line: string): void =>
    err.line(`${err.paint('dim', 'plugin │')} ${printable(line)}`);

/**
 * Runs a command with its plugins. One that was named and does not load is told at once, and makes the exit code 1.
 * `declined` keeps the hashes of those that were refused, for a command that runs again and must not ask again.
 */
export const usingPlugins = (
  terminal: Terminal,
  options: PluginOptions,
  work: (session: PluginSession) => Promise<void> | void,
  declined = new Set<string>(),
): Promise<void> =>
  PluginSession.during(
    {
      plugins: options.plugin,
      async mayRun(bundle, packFile) {
        if (!declined.has(bundle.hash) && (await mayRun(terminal, options, bundle, packFile))) return true;
        declined.add(bundle.hash);
        return false;
      },
      onLog: pluginLogger(terminal),
    },
    (session) => {
      const { err } = terminal;
      const findings = session.given.flatMap(({ fault }) => (fault ? faultFinding(fault) : []));
      for (const { code, cause, fix } of new Map(findings.map((each) => [each.cause, each])).values()) {
        err.line(`${err.paint('red', 'error')}  ${err.paint('dim', code)}`);
        err.line(`  ${err.paint('bold', printable(cause))}\n  ${fix}\n`);
        terminal.exitCode = EXIT.notAccepted;
      }
      return work(session);
    },
  );
