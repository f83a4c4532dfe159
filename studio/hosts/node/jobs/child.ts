// One worker process, as its parent sees it.
import { spawn, type ChildProcess } from 'node:child_process';
import { existsSync } from 'node:fs';
import { createInterface } from 'node:readline';
import type { Readable } from 'node:stream';
import { pathToFileURL } from 'node:url';
import * as v from 'valibot';
import { inPackage } from '../package-root';
import { NOTES_FD, type JobReply, type JobRequest, type Limits, type Note } from './protocol';

export type Ending = Note & Required<Pick<Note, 'stop'>>;

const noteSchema = v.object({
  site: v.optional(
    v.object({ plugin: v.string(), part: v.optional(v.string()), pointer: v.optional(v.string()) }),
  ),
  stop: v.optional(
    v.object({
      code: v.picklist(['plugin/timeout', 'plugin/out-of-memory', 'plugin/threw']),
      deed: v.string(),
      stack: v.optional(v.string()),
    }),
  ),
});

const V8_GAVE_UP = /out of memory|invalid (array length|size error|table size)/i;
const LAST_WORDS = 8000;
const MOST_OUTPUT = 1 << 20;

let building: Promise<void> | undefined;

/** The published package holds the worker. A checkout may have to make it. */
export function ensureWorkerIsBuilt(): Promise<void> {
  const builder = inPackage('scripts/build-node.js');
  return (building ??= (async () => {
    if (!existsSync(builder)) return;
    const { isStale, buildNode } = await import(/* @vite-ignore */ pathToFileURL(builder).href);
    if (isStale()) await buildNode();
  })());
}

function readNote(line: string): Note {
  try {
    return v.parse(noteSchema, JSON.parse(line));
  } catch {
    return {};
  }
}

export class Child {
  /** The hashes of the plugins that it has been sent. */
  readonly plugins = new Set<string>();
  hasEnded = false;
  private readonly process: ChildProcess;
  private note: Note = {};
  private lastWords = '';
  private settle?: (outcome: JobReply | { ending: Ending }) => void;

  constructor(limits: Limits, onLine: (line: string) => void, flags: readonly string[] = []) {
    // The heap may outgrow the limit, so that the watchdog, which can tell where it was, is the first to act.
    const heap = `--max-old-space-size=${Math.ceil(2 * limits.megabytes)}`;
    const settings = JSON.stringify({ limits, parent: process.pid });
    const child = spawn(process.execPath, [heap, ...flags, inPackage('dist/node/worker.js'), settings], {
      stdio: ['ignore', 'pipe', 'pipe', 'pipe', 'ipc'],
      serialization: 'advanced',
      windowsHide: true,
    });
    this.process = child;
    const output = createInterface(child.stdout!).on('line', onLine);
    let written = 0;
    child.stdout!.on('data', (chunk: Buffer) => {
      if ((written += chunk.length) <= MOST_OUTPUT) return;
      output.close();
      child.stdout!.resume();
    });
    child.stderr!.on('data', (chunk) => (this.lastWords = (this.lastWords + chunk).slice(-LAST_WORDS)));
    createInterface(child.stdio[NOTES_FD] as Readable).on('line', (line) => {
      const note = readNote(line);
      if (note.stop || !this.note.stop) this.note = note;
    });
    child.on('message', (reply) => this.settle?.(Object(reply)));
    child.on('error', ({ message }) => child.pid ?? this.settle?.({ failure: { name: 'Error', message } }));
    child.on('close', (code, signal) => {
      this.hasEnded = true;
      this.settle?.({ ending: { ...this.note, stop: this.note.stop ?? this.unexplained(code, signal) } });
    });
  }

  /** One at a time. */
  ask(request: JobRequest): Promise<JobReply | { ending: Ending }> {
    for (const hash of request.plugins) this.plugins.add(hash);
    return new Promise((resolve) => {
      this.settle = resolve;
      this.process.send(request);
    });
  }

  /** Resolves once all that it printed has been read. */
  kill(): Promise<void> {
    if (this.hasEnded || !this.process.kill('SIGKILL')) return Promise.resolve();
    return new Promise((resolve) => this.process.once('close', () => resolve()));
  }

  private unexplained(code: number | null, signal: string | null): Ending['stop'] {
    return V8_GAVE_UP.test(this.lastWords)
      ? { code: 'plugin/out-of-memory', deed: 'ran out of memory' }
      : { code: 'plugin/threw', deed: `ended its process, with ${signal ?? `exit code ${code}`}` };
  }
}
