import { Command } from 'commander';
import { inspectLevel } from '../engine/level/describe';
import { sizeLabel, type Size } from '../engine/maths/geometry';
import { openLevel } from './open-level';
import { parseWindow } from './options';
import { printTable } from './report';
import type { Terminal } from './terminal';

interface Options {
  json?: boolean;
  window?: Size;
}

function inspect(terminal: Terminal, file: string, { json, window }: Options): void {
  const built = openLevel(terminal, file, json);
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
    .description("list a level's spawn and blocks, at rest")
    .argument('<file>', 'a level, or a link')
    .option('--json', 'print them as JSON')
    .option('--window <WxH>', "the window's size (default: the level's reference)", parseWindow)
    .action((file: string, options: Options) => inspect(terminal, file, options));
