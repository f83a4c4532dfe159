// What the conformance checks share.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { run } from '../studio/cli/program';

const TOLERANCE = 0.01;

export const scratch = mkdtempSync(join(tmpdir(), 'playproof-conformance-'));
process.on('exit', () => rmSync(scratch, { recursive: true, force: true }));

/** Everything goes through the commands, as an outside script's would. */
export async function playproof<Output>(...args: string[]): Promise<Output> {
  let [out, err] = ['', ''];
  const code = await run(
    [...args, '--json'],
    { write: (text) => (out += text) },
    { write: (text) => (err += text) },
  );
  if (code !== 0 && !out.startsWith('{"results"')) throw new Error(err.trim());
  return JSON.parse(out);
}

export function saved(name: string, value: unknown): string {
  writeFileSync(join(scratch, name), JSON.stringify(value));
  return join(scratch, name);
}

export function expectSame(what: string, ours: unknown, theirs: unknown): void {
  if (ours !== theirs) throw new Error(`${what} is ${ours}, not ${theirs}`);
}

export class Section {
  passed = 0;
  failed = 0;
  private worst = { error: -1, where: '' };
  private current = '';

  constructor(private readonly title: string) {}

  async test(name: string, body: () => void | Promise<void>): Promise<void> {
    this.current = name;
    try {
      await body();
      this.passed++;
    } catch (failure) {
      this.failed++;
      console.log(`✖ ${this.title}, ${name}: ${(failure as Error).message}`);
    }
  }

  expectClose<Key extends string>(
    what: string,
    ours: Record<Key, number>,
    theirs: Record<Key, number>,
    keys: Key[],
  ): void {
    for (const key of keys) {
      const error = Math.abs(ours[key] - theirs[key]);
      if (error > this.worst.error) this.worst = { error, where: `${this.current}, ${what} ${key}` };
      if (!(error <= TOLERANCE)) expectSame(`${what} ${key}`, ours[key], theirs[key]);
    }
  }

  summary(): string {
    const { error, where } = this.worst;
    const worst =
      error < 0 ? '' : error === 0 ? '; exact' : `; worst error ${error.toExponential(1)} (${where})`;
    return `${this.title.padEnd(9)} ${this.passed} of ${this.passed + this.failed}${worst}`;
  }
}
