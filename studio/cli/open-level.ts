import { buildLevel, type BuiltLevel } from '../engine/level/build';
import { outlineLevel } from '../engine/level/describe';
import { builtInRegistry } from '../hosts/built-in-registry';
import type { Entry } from '../hosts/node/gather';
import { loadLevel } from '../hosts/node/load';
import { printProblems, refuse } from './report';
import type { Terminal } from './terminal';

/** For a command that gives no verdict: a level that the builder refuses can still be measured and played. */
export function openLevel(terminal: Terminal, entry: Entry, json?: boolean): BuiltLevel | undefined {
  const { file } = entry;
  const { level, problems, place } = loadLevel(entry);
  if (!level) return void refuse(terminal, json, file, entry.source.text, problems);
  const built = buildLevel(level, builtInRegistry);
  const refusals = outlineLevel(built).findings.filter(({ severity }) => severity === 'error');
  printProblems(terminal.err, file, entry.source.text, [...problems, ...place(refusals)]);
  return built;
}
