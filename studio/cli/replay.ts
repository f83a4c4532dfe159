import { Command } from 'commander';
import { kindOf } from '../engine/document/header';
import { readLine } from '../engine/document/read-line';
import { readWitness } from '../engine/document/read-witness';
import { TICKS_PER_SECOND } from '../engine/level/physics';
import { replayWitness } from '../engine/level/replay';
import { Simulation } from '../engine/level/simulation';
import { openFile, withWarnings } from '../hosts/node/files';
import { openEntry, type Entry } from '../hosts/node/gather';
import { replayBoard } from './board-report';
import { openBoard } from './open-board';
import { openLevel } from './open-level';
import { parseCount } from './options';
import { printTable, refuse } from './report';
import { counted, type Terminal } from './terminal';

interface Options {
  json?: boolean;
  every?: number;
}

const HEADLINES = {
  won: ['green', '✔ won'],
  died: ['red', '✖ died'],
  lost: ['red', '✖ lost'],
  unfinished: ['yellow', '… unfinished'],
} as const;

function playBoard(
  terminal: Terminal,
  entry: Entry,
  witnessFile: string,
  { json, every = 1 }: Options,
): void {
  const opened = openFile(witnessFile);
  const game = openBoard(terminal, entry, json);
  if (!game) return;
  const { source } = opened;
  const { line, problems } = readLine(source);
  if (!line) return refuse(terminal, json, witnessFile, source.text, withWarnings(opened, problems));

  const { refusal, ...run } = replayBoard(game, line, json ? every : Infinity);
  if (refusal) return refuse(terminal, json, witnessFile, source.text, source.place([refusal]));
  const { out } = terminal;
  if (json) return out.line(JSON.stringify(run));
  const [colour, headline] = HEADLINES[run.outcome];
  out.line(`${out.paint(colour, headline)} after ${counted(run.ticks, 'move')}`);
}

function playLevel(terminal: Terminal, entry: Entry, witnessFile: string, { json, every }: Options): void {
  const opened = openFile(witnessFile);
  const built = openLevel(terminal, entry, json);
  if (!built) return;
  const { source } = opened;
  const { witness, problems } = readWitness(source);
  if (!witness) return refuse(terminal, json, witnessFile, source.text, withWarnings(opened, problems));

  const { refusal, ...run } = replayWitness(new Simulation(built), witness, every ?? (json ? 1 : 0));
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
      (kindOf(entry.source.value) === 'board' ? playBoard : playLevel)(terminal, entry, witness, options);
    });
