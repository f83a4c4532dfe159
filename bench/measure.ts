export interface Timed<Result> {
  result: Result;
  /** Of the whole process, so the compiler's and the collector's threads count too. */
  cpuMs: number;
}

function since(before: NodeJS.CpuUsage): number {
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}

export function timed<Result>(work: () => Result): Timed<Result> {
  const before = process.cpuUsage();
  return { result: work(), cpuMs: since(before) };
}

/** `ms` is how long someone waits for it. */
export async function costOf(work: () => Promise<unknown>): Promise<{ ms: number; cpuMs: number }> {
  const [before, start] = [process.cpuUsage(), performance.now()];
  await work();
  return { ms: performance.now() - start, cpuMs: since(before) };
}

export const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);

export const median = (values: number[]): number => values.toSorted((a, b) => a - b)[values.length >> 1];

export const row = (name: string, ...cells: string[]): void =>
  console.log(name.padEnd(16) + cells.map((cell) => cell.padStart(12)).join(''));

export const target = (isMet: boolean, text: string): void =>
  console.log(`${isMet ? 'met   ' : 'MISSED'}  ${text}`);
