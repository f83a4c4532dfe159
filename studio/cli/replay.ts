import { Command } from 'commander';
import { kindOf } from '../engine/document/header';
import { readLine } from '../engine/document/read-line';
import { readWitness } from '../engine/document/read-witness';
import type { Witness } from '../engine/level/document';
import { TICKS_PER_SECOND } from '../engine/level/physics';
import { replayWitness, type Replay } from '../engine/level/replay';
import { Simulation } from '../engine/level/simulation';
import { openFile, withWarnings } from '../hosts/node/files';
import { openEntry, type Entry } from '../hosts/node/gather';
import type { Kit } from '../hosts/node/kit';
import { runOnEntry } from '../hosts/node/plugins/run-on-entry';
import type { PluginSession } from '../hosts/node/plugins/session';
import { replayBoard, type BoardReplay } from './board-report';
import { openBoard } from './open-board';
import { openLevel } from './open-level';
import { parseCount } from './options';
import { usingPlugins, type PluginOptions } from './plugin-options';
import { printTable, refuse } from './report';
import { reportOf, type Reported } from './reported';
import { counted, type Terminal } from './terminal';

interface Options extends PluginOptions {
  json?: boolean;
  every?: number;
}

const HEADLINES = {
  won: ['green', '✔ won'],
  died: ['red', '✖ died'],
  lost: ['red', '✖ lost'],
  unfinished: ['yellow', '… unfinished'],
} as const;

// A witness that cannot be read is not played, and the document's own problems are still told first.
export const replayBoardJob = {
  name: 'replay-board',
  run(kit: Kit, entry: Entry, line: string[] | undefined, every: number): Reported<{ played?: BoardReplay }> {
    const { game, problems } = openBoard(kit, entry);
    return { problems, report: game && { played: line && replayBoard(game, line, every) } };
  },
};

export const replayLevelJob = {
  name: 'replay-level',
  run(kit: Kit, entry: Entry, witness: Witness | undefined, every: number): Reported<{ played?: Replay }> {
    const { built, problems } = openLevel(kit, entry);
    return {
      problems,
      report: built && { played: witness && replayWitness(new Simulation(built), witness, every) },
    };
  },
};

async function playBoard(
  terminal: Terminal,
  session: PluginSession,
  entry: Entry,
  witnessFile: string,
  { json, every = 1 }: Options,
): Promise<void> {
  const opened = openFile(witnessFile);
  const { source } = opened;
  const { line, problems } = readLine(source);
  const outcome = await runOnEntry(session, replayBoardJob, entry, line, json ? every : Infinity);
  const report = reportOf(terminal, entry, json, outcome);
  if (!report) return;
  if (!report.played) return refuse(terminal, json, witnessFile, source.text, withWarnings(opened, problems));

  const { refusal, ...run } = report.played;
  if (refusal) return refuse(terminal, json, witnessFile, source.text, source.place([refusal]));
  const { out } = terminal;
  if (json) return out.line(JSON.stringify(run));
  const [colour, headline] = HEADLINES[run.outcome];
  out.line(`${out.paint(colour, headline)} after ${counted(run.ticks, 'move')}`);
}

async function playLevel(
  terminal: Terminal,
  session: PluginSession,
  entry: Entry,
  witnessFile: string,
  { json, every }: Options,
): Promise<void> {
  const opened = openFile(witnessFile);
  const { source } = opened;
  const { witness, problems } = readWitness(source);
  const outcome = await runOnEntry(session, replayLevelJob, entry, witness, every ?? (json ? 1 : 0));
  const report = reportOf(terminal, entry, json, outcome);
  if (!report) return;
  if (!report.played) return refuse(terminal, json, witnessFile, source.text, withWarnings(opened, problems));

  const { refusal, ...run } = report.played;
  if (refusal) return refuse(terminal, json, witnessFile, source.text, source.place([refusal]));
  const { out } = terminal;
  if (json) return out.line(JSON.stringify(run));
  const rows = run.frames.map(({ tick, x, y, vx, vy }) => [tick, x, y, vx, vy]);
  if (every) printTable(out, ['tick', 'x', 'y', 'vx', 'vy'], rows);
  const [colour, headline] = HEADLINES[run.outcome];
  const seconds = (run.ticks / TICKS_PER_SECOND).toFixed(2);
  out.line(`${out.paint(colour, headline)} after ${counted(run.ticks, 'tick')} (${seconds} s)`);
}

export const replayCommand = (terminal: Terminal): Command =>
  new Command('replay')
    .description('play a witness on a level or a board')
    .argument('<file>', 'a level or a board, or a link to one')
    .argument('<witness>', 'a file that holds a run or a line, as "check --json" gives one')
    .option('--json', 'print the outcome and the frames as JSON')
    .option('--every <N>', 'keep a frame every N ticks, or moves (default with --json: 1)', parseCount)
    .action((file: string, witness: string, options: Options) => {
      const entry = openEntry(file);
      const play = kindOf(entry.source.value) === 'board' ? playBoard : playLevel;
      return usingPlugins(terminal, options, (session) => play(terminal, session, entry, witness, options));
    });
