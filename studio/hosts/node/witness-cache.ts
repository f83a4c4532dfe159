// Winning runs from earlier checks, a file for each. Nothing else is kept, as nothing else can be verified by a replay.
import { createHash } from 'node:crypto';
import { lstatSync, mkdirSync, readdirSync, readFileSync, rmSync, utimesSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, isAbsolute, join, resolve } from 'node:path';
import { readWitness } from '../../engine/document/read-witness';
import { openSource } from '../../engine/document/source';
import type { Witness } from '../../engine/level/document';
import { writeWhole } from './write';

/** A key's first two digits name one of 256 drawers, so that a run need tidy only those that it added to. */
const DRAWER_BYTES = 256 * 1024;
const LARGEST_FILE = DRAWER_BYTES / 4;
/** The least that a file takes of a disk. */
const BLOCK_BYTES = 4096;
const OURS = /^([0-9a-f]{64}|\.playproof-\d+\.tmp)$/;

const digest = (contents: string | Uint8Array): string => createHash('sha256').update(contents).digest('hex');

/** A cache is only ever a saving, so no failure of it is worth a word. */
function quietly<Result>(action: () => Result): Result | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}

function userCaches(): string {
  const { XDG_CACHE_HOME: chosen, LOCALAPPDATA: local } = process.env;
  if (chosen && isAbsolute(chosen)) return chosen;
  if (process.platform === 'win32' && local) return local;
  return join(homedir(), process.platform === 'darwin' ? 'Library/Caches' : '.cache');
}

let ownHash: string | undefined;

/** The command is one bundle, with the engine and every built-in plugin in it. */
const engineHash = (): string => (ownHash ??= digest(readFileSync(new URL(import.meta.url))));

/** It lasts for one run. */
export class WitnessCache {
  private readonly written = new Set<string>();

  constructor(
    private readonly folder: string,
    private readonly engine: string,
  ) {}

  /** The user's, unless they have turned it off or have no home. */
  static open(): WitnessCache | undefined {
    const { PLAYPROOF_CACHE: chosen } = process.env;
    if (chosen === 'off') return undefined;
    return quietly(() => {
      const folder = chosen ? resolve(chosen) : join(userCaches(), 'playproof');
      return isAbsolute(folder) ? new WitnessCache(join(folder, 'witnesses'), engineHash()) : undefined;
    });
  }

  /** `inputs` is all that bears on the search, but for the engine. */
  keyOf(inputs: unknown): string {
    return digest(JSON.stringify([this.engine, inputs]));
  }

  /** It is well formed, and has yet to be replayed. */
  read(key: string): Witness | undefined {
    // Whether a twin found this run's own entry would depend on the number of workers.
    if (this.written.has(key)) return undefined;
    const path = this.pathOf(key);
    return quietly(() => {
      const stats = lstatSync(path, { throwIfNoEntry: false });
      if (!stats?.isFile() || stats.size > LARGEST_FILE) return undefined;
      const [seal, text] = readFileSync(path, 'utf8').split('\n');
      if (seal !== digest(key + text)) return undefined;
      quietly(() => utimesSync(path, new Date(), new Date()));
      return readWitness(openSource(text)).witness;
    });
  }

  write(key: string, witness: Witness): void {
    const text = JSON.stringify(witness);
    const contents = `${digest(key + text)}\n${text}\n`;
    if (contents.length > LARGEST_FILE) return;
    this.written.add(key);
    quietly(() => {
      mkdirSync(dirname(this.pathOf(key)), { recursive: true, mode: 0o700 });
      writeWhole(this.pathOf(key), contents);
    });
  }

  /** Drops what has gone longest unused, until each drawer is within its size. */
  tidy(): void {
    for (const drawer of new Set([...this.written].map((key) => dirname(this.pathOf(key))))) {
      const names = quietly(() => readdirSync(drawer))?.filter((name) => OURS.test(name)) ?? [];
      const files = names.flatMap((name) => {
        const path = join(drawer, name);
        return quietly(() => ({ path, stats: lstatSync(path) })) ?? [];
      });
      let room = DRAWER_BYTES;
      for (const { path, stats } of files.sort((a, b) => b.stats.mtimeMs - a.stats.mtimeMs)) {
        room -= Math.ceil((stats.size || 1) / BLOCK_BYTES) * BLOCK_BYTES;
        if (room < 0) quietly(() => rmSync(path));
      }
    }
  }

  private pathOf(key: string): string {
    return join(this.folder, key.slice(0, 2), key);
  }
}
