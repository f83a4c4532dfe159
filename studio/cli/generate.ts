import { Command, InvalidArgumentError } from 'commander';
import { formatDocument } from '../engine/document/format';
import { rangeOf, readPart, type EndlessCode } from '../hosts/endless-code';
import { generateLevel } from '../hosts/generator';
import type { Terminal } from './terminal';

const parser =
  (part: keyof EndlessCode) =>
  (text: string): number => {
    const number = readPart(part, text);
    if (number === undefined) throw new InvalidArgumentError(`Use ${rangeOf(part)}.`);
    return number;
  };

export const generateCommand = (terminal: Terminal): Command =>
  new Command('generate')
    .description('print the level that a seed and a tier give, which is the same on every machine')
    .requiredOption('--seed <n>', `which level: ${rangeOf('seed')}`, parser('seed'))
    .requiredOption('--tier <n>', `how hard: ${rangeOf('tier')}, and no harder past 12`, parser('tier'))
    .option('--json', 'print wrong usage as JSON too')
    .action(({ seed, tier }: EndlessCode) =>
      terminal.out.line(formatDocument(generateLevel(seed, tier)).trimEnd()),
    );
