import { Command } from 'commander';
import { sceneOf, type Game } from '../engine/board/game';
import { kindOf } from '../engine/document/header';
import { inspectLevel } from '../engine/level/describe';
import { sizeLabel, type Size } from '../engine/maths/geometry';
import { openEntry, type Entry } from '../hosts/node/gather';
import type { Kit } from '../hosts/node/kit';
import { runOnEntry } from '../hosts/node/plugins/run-on-entry';
import { DEFAULT_CAMERA } from '../views/camera';
import { diagramText } from '../views/text/board/diagram';
import { inspectBoard, type BoardInspection } from './board-report';
import { openBoard } from './open-board';
import { openLevel } from './open-level';
import { parseDepth, parseWindow } from './options';
import { usingPlugins, type PluginOptions } from './plugin-options';
import { printTable } from './report';
import { reportOf, type Reported } from './reported';
import { counted, printable, type Terminal } from './terminal';

interface Options extends PluginOptions {
  json?: boolean;
  window?: Size;
  perft?: number;
}

const MOST_REGIONS = 40;
const MOST_CELLS = 12;

const diagramOf = (game: Game): string =>
  diagramText({
    scene: sceneOf(game),
    snapshot: game.rules.snapshot(game.state, {}),
    hints: [],
    glides: false,
    camera: DEFAULT_CAMERA,
    showsCoordinates: true,
    showsMarks: false,
    gutter: 'lined',
  });

interface BoardReport {
  inspection: BoardInspection;
  /** What is printed above the tables. */
  heading: string;
}

interface LevelReport {
  inspection: ReturnType<typeof inspectLevel>;
  heading: string;
}

export const inspectBoardJob = {
  name: 'inspect-board',
  run(kit: Kit, entry: Entry, { json, perft }: Options): Reported<BoardReport> {
    const { game, problems } = openBoard(kit, entry);
    if (!game) return { problems };
    const title = `${game.ruleset.title}, after ${counted(game.moves.length, 'move')}`;
    const goal = game.puzzle ? `\nGoal: ${game.puzzle.title}` : '';
    const heading = json ? '' : `${title}${goal}\n\n${diagramOf(game)}`;
    return { problems, report: { inspection: inspectBoard(game, perft), heading } };
  },
};

export const inspectLevelJob = {
  name: 'inspect-level',
  run(kit: Kit, entry: Entry, { window }: Options): Reported<LevelReport> {
    const { built, problems } = openLevel(kit, entry);
    if (!built) return { problems };
    const size = window ?? built.source.reference;
    const inspection = inspectLevel(built, size);
    const { x, y } = inspection.spawn;
    const heading = `${built.source.id} at ${sizeLabel(size)}: the player spawns at ${x}, ${y}\n`;
    const panes = Object.entries(inspection.panes ?? {}).map(
      ([name, pane]) => `The ${name} pane is ${sizeLabel(pane)}, at ${pane.x}, ${pane.y}\n`,
    );
    return { problems, report: { inspection, heading: heading + panes.join('') } };
  },
};

function showBoard(
  { out }: Terminal,
  { inspection, heading }: BoardReport,
  { json, perft: depth }: Options,
): void {
  if (json) return out.line(JSON.stringify(inspection));
  const { regions, perft } = inspection;
  const legal = inspection.legal.map(printable);
  out.line(heading.split('\n').map(printable).join('\n'));
  printTable(
    out,
    ['terrain', 'size', 'cells'],
    regions
      .slice(0, MOST_REGIONS)
      .map(({ terrain, size, cells }) => [
        terrain,
        size,
        cells.slice(0, MOST_CELLS).join(' ') + (size > MOST_CELLS ? ' …' : ''),
      ]),
  );
  if (regions.length > MOST_REGIONS)
    out.line(`… and ${counted(regions.length - MOST_REGIONS, 'more region')}, which --json lists.`);
  const gap = legal.some((action) => action.includes(' ')) ? '\n  ' : ' ';
  out.line(`\n${counted(legal.length, 'legal move')}${legal.length > 0 ? `:${gap}${legal.join(gap)}` : ''}`);
  if (perft !== null) out.line(`perft ${depth}: ${perft.toLocaleString('en')}`);
}

function showLevel(terminal: Terminal, { inspection, heading }: LevelReport, { json }: Options): void {
  const { spawn, panes, blocks } = inspection;
  if (json) return terminal.out.line(JSON.stringify({ spawn, panes, blocks }));
  terminal.out.line(heading);
  printTable(
    terminal.out,
    ['kind', 'x', 'y', 'w', 'h', 'pointer', ''],
    blocks.map(({ kind, x, y, w, h, pointer, present, pane }) => [
      kind,
      x,
      y,
      w,
      h,
      pointer,
      present ? (pane ? 'in the second pane' : '') : 'absent',
    ]),
  );
}

export const inspectCommand = (terminal: Terminal): Command =>
  new Command('inspect')
    .description("list a level's spawn and blocks, or a board's position, regions and legal moves")
    .argument('<file>', 'a level or a board, or a link to one')
    .option('--json', 'print them as JSON')
    .option('--window <WxH>', "the window's size (default: the level's reference)", parseWindow)
    .option('--perft <N>', "count a board's sequences of N moves", parseDepth)
    .action((file: string, options: Options, command: Command) => {
      const entry = openEntry(file);
      const kind = kindOf(entry.source.value);
      if (kind === 'board' && options.window)
        command.error('error: --window is for a level, and this is a board');
      if (kind === 'level' && options.perft !== undefined)
        command.error('error: --perft is for a board, and this is a level');
      return usingPlugins(terminal, options, async (session) => {
        if (kind === 'board') {
          const report = reportOf(
            terminal,
            entry,
            options.json,
            await runOnEntry(session, inspectBoardJob, entry, options),
          );
          if (report) showBoard(terminal, report, options);
        } else {
          const report = reportOf(
            terminal,
            entry,
            options.json,
            await runOnEntry(session, inspectLevelJob, entry, options),
          );
          if (report) showLevel(terminal, report, options);
        }
      });
    });
