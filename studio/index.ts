// The `playproof` entry, for Node. All that it exports is kept for ever, so it exports little.
import { formatDocument } from './engine/document/format';
import { encodeLink, type LinkMode } from './engine/document/link';
import type { Problem } from './engine/document/problem';
import { readWitness } from './engine/document/read-witness';
import { openSource } from './engine/document/source';
import { buildLevel } from './engine/level/build';
import type { LevelDocument, Witness } from './engine/level/document';
import { replayWitness, type Replay } from './engine/level/replay';
import { Simulation } from './engine/level/simulation';
import type { Proof, ProofOptions } from './engine/solver/proof';
import { proveLevel } from './engine/solver/prove';
import { builtInRegistry } from './hosts/built-in-registry';
import { checkEntry, type CheckOptions, type CheckResult } from './hosts/node/check';
import { gatherEntries, openEntry } from './hosts/node/gather';
import { loadLevel, readLevel } from './hosts/node/load';

export type { Finding } from './engine/finding';
export type { Verdict } from './engine/solver/proof';
export type { CheckOptions, CheckResult, LevelDocument, Problem, Proof, Replay, Witness };

/** The engine trusts what it is given, and a caller's object may never have met the schema. */
function assertValid(what: string, { problems }: { problems: Problem[] }): void {
  const lines = problems.map(({ pointer, message }) => `\n${pointer || '/'}: ${message}`);
  if (lines.length > 0) throw new TypeError(`The ${what} is not valid:${lines.join('')}`);
}

function valid(level: LevelDocument): LevelDocument {
  assertValid('level', readLevel(formatDocument(level)));
  return level;
}

/** Reads the level in a file, with its pack's physics, or in a link. Rejects if the file cannot be read. */
export async function load(pathOrLink: string): Promise<{ level?: LevelDocument; problems: Problem[] }> {
  const { level, problems } = loadLevel(openEntry(pathOrLink));
  return { level, problems };
}

/** What `playproof check --json` gives as its `results`. */
export async function check(
  paths: string | readonly string[],
  options: CheckOptions = {},
): Promise<CheckResult[]> {
  return gatherEntries([paths].flat()).map((entry) => checkEntry(entry, options));
}

/** The builder's and the solver's verdict on a level. */
export async function solve(
  level: LevelDocument,
  options: Pick<ProofOptions, 'budget' | 'window'> = {},
): Promise<Proof> {
  return proveLevel(buildLevel(valid(level), builtInRegistry), options);
}

/** Plays a witness, keeping a frame every `every` ticks. */
export async function replay(level: LevelDocument, witness: Witness, { every = 1 } = {}): Promise<Replay> {
  assertValid('witness', readWitness(openSource(formatDocument(witness))));
  return replayWitness(new Simulation(buildLevel(valid(level), builtInRegistry)), witness, every);
}

/** A link to the player, or to the studio, of the site whose root is `base`. */
export async function link(
  level: LevelDocument,
  { base, mode = 'play' }: { base: string; mode?: LinkMode },
): Promise<string> {
  return encodeLink(valid(level), base, mode);
}
