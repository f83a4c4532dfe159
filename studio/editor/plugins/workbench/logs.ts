import { useBench, type LogLine } from './bench-store';

const MOST_LINES = 200;
/** A hook can write on every tick, which is more often than the console is worth drawing. */
const BATCH_MS = 100;

let lines: LogLine[] = [];
let lastId = 0;
let batch: ReturnType<typeof setTimeout> | undefined;

function show(): void {
  batch = undefined;
  useBench.setState({ logs: [...lines] });
}

export function addLog({ level, text }: Pick<LogLine, 'level' | 'text'>): void {
  const last = lines.at(-1);
  if (last?.level === level && last.text === text)
    lines[lines.length - 1] = { ...last, count: last.count + 1 };
  else if (lines.push({ id: ++lastId, level, text, count: 1 }) > MOST_LINES) lines.shift();
  batch ??= setTimeout(show, BATCH_MS);
}

export function clearLogs(): void {
  lines = [];
  useBench.setState({ logs: [] });
}
