import { Command, CommanderError } from 'commander';
import { version } from '../../package.json';
import { PathError } from '../hosts/node/files';
import { auditCommand } from './audit';
import { checkCommand } from './check';
import { addExamples } from './examples';
import { exportCommand } from './export';
import { generateCommand } from './generate';
import { importCommand } from './import';
import { inspectCommand } from './inspect';
import { linkCommand } from './link';
import { pluginCommand } from './plugin';
import { withPluginOptions } from './plugin-options';
import { renderCommand } from './render';
import { replayCommand } from './replay';
import { studioCommand } from './studio';
import { channelTo, EXIT, printable, type ExitCode, type Stream, type Terminal } from './terminal';

const COMMANDS = [
  studioCommand,
  checkCommand,
  inspectCommand,
  replayCommand,
  auditCommand,
  renderCommand,
  linkCommand,
  generateCommand,
  importCommand,
  exportCommand,
  pluginCommand,
];

const leavesOf = (command: Command): Command[] =>
  command.commands.length > 0 ? command.commands.flatMap(leavesOf) : [command];

function createProgram(terminal: Terminal, stdout: Stream, stderr: Stream): Command {
  const program = new Command('playproof')
    .description(
      'Check, inspect, replay, render, share, generate, import and export levels, boards, themes and skins.',
    )
    .version(version)
    .exitOverride()
    .showHelpAfterError('(--help lists what it takes)')
    .configureOutput({ writeOut: (text) => stdout.write(text), writeErr: (text) => stderr.write(text) })
    .addHelpText(
      'after',
      '\nExit 0: done, and all accepted. 1: some content is not accepted. 2: wrong usage, or a bad path.\n\nExample:\n  playproof check levels',
    );
  for (const create of COMMANDS) program.addCommand(create(terminal).copyInheritedSettings(program));
  for (const command of leavesOf(program)) withPluginOptions(command);
  for (const inner of program.commands.flatMap(({ commands }) => commands))
    inner.copyInheritedSettings(program);
  addExamples(program);
  return program;
}

/** Runs one command line, given without the program's own name. */
export async function run(
  args: readonly string[],
  stdout: Stream,
  stderr: Stream,
  ask?: Terminal['ask'],
): Promise<ExitCode> {
  const terminal: Terminal = { out: channelTo(stdout), err: channelTo(stderr), exitCode: EXIT.done, ask };
  try {
    await createProgram(terminal, stdout, stderr).parseAsync(args, { from: 'user' });
    return terminal.exitCode;
  } catch (failure) {
    if (failure instanceof CommanderError && failure.exitCode === 0) return EXIT.done;
    const isExpected = failure instanceof CommanderError || failure instanceof PathError;
    if (!isExpected && process.env.PLAYPROOF_DEBUG) throw failure;
    const message = isExpected
      ? failure.message.replace(/^error: /, '')
      : `Playproof failed, through a fault of its own (${failure}). PLAYPROOF_DEBUG=1 shows where.`;
    // Commander has already printed its own.
    if (!(failure instanceof CommanderError)) terminal.err.line(`error: ${printable(message)}`);
    if (args.includes('--json')) terminal.out.line(JSON.stringify({ error: message }));
    return EXIT.usage;
  }
}
