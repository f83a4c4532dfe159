import { Command } from 'commander';
import { sceneOf, type Game } from '../engine/board/game';
import { kindOf } from '../engine/document/header';
import { inspectLevel } from '../engine/level/describe';
import { sizeLabel, type Size } from '../engine/maths/geometry';
import { openEntry, type Entry } from '../hosts/node/gather';
import { DEFAULT_CAMERA } from '../views/camera';
import { diagramText } from '../views/text/board/diagram';
import { inspectBoard } from './board-report';
import { openBoard } from './open-board';
import { openLevel } from './open-level';
import { parseDepth, parseWindow } from './options';
import { printTable } from './report';
import { counted, type Terminal } from './terminal';

interface Options {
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

function showBoard(terminal: Terminal, entry: Entry, { json, perft: depth }: Options): void {
  const game = openBoard(terminal, entry, json);
  if (!game) return;
  const { out } = terminal;
  const inspection = inspectBoard(game, depth);
  if (json) return out.line(JSON.stringify(inspection));
  const { regions, legal, perft } = inspection;
  out.line(`${game.ruleset.title}, after ${counted(game.moves.length, 'move')}`);
  if (game.puzzle) out.line(`Goal: ${game.puzzle.title}`);
  out.line(`\n${diagramOf(game)}`);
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

function showLevel(terminal: Terminal, entry: Entry, { json, window }: Options): void {
  const built = openLevel(terminal, entry, json);
  if (!built) return;
  const size = window ?? built.source.reference;
  const { spawn, blocks } = inspectLevel(built, size);
  if (json) return terminal.out.line(JSON.stringify({ spawn, blocks }));
  terminal.out.line(
    `${built.source.id} at ${sizeLabel(size)}: the player spawns at ${spawn.x}, ${spawn.y}\n`,
  );
  printTable(
    terminal.out,
    ['kind', 'x', 'y', 'w', 'h', 'pointer', ''],
    blocks.map(({ kind, x, y, w, h, pointer, present }) => [
      kind,
      x,
      y,
      w,
      h,
      pointer,
      present ? '' : 'absent',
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
      (kind === 'board' ? showBoard : showLevel)(terminal, entry, options);
    });
