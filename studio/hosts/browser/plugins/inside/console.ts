// Sends what a plugin logs to the page. A search calls hooks millions of times, so most lines are dropped here.
import { LOG_LEVELS, LONGEST_LOG_LINE, type LogLine } from '../messages';

const BURST = 200;
const LINES_A_SECOND = 20;
const MOST_ITEMS = 20;

function inspect(value: unknown, depth: number): string {
  if (typeof value === 'string') return JSON.stringify(value.slice(0, LONGEST_LOG_LINE));
  if (typeof value === 'function') return `function ${value.name}`;
  if (typeof value !== 'object' || value === null || value instanceof Error) return String(value);
  const isList =
    Array.isArray(value) || ArrayBuffer.isView(value) || value instanceof Set || value instanceof Map;
  if (depth === 0) return isList ? '[…]' : '{…}';
  const items: string[] = [];
  for (const item of isList ? (value as Iterable<unknown>) : Object.keys(value)) {
    if (items.length === MOST_ITEMS) {
      items.push('…');
      break;
    }
    const inner = isList ? item : (value as Record<string, unknown>)[item as string];
    items.push(`${isList ? '' : `${item}: `}${inspect(inner, depth - 1)}`);
  }
  return isList ? `[${items.join(', ')}]` : `{ ${items.join(', ')} }`;
}

function textOf(values: unknown[]): string {
  try {
    return values.map((value) => (typeof value === 'string' ? value : inspect(value, 2))).join(' ');
  } catch {
    return '(unreadable)';
  }
}

export function captureConsole(send: (line: LogLine) => void): void {
  let [allowance, filledAt, dropped] = [BURST, Date.now(), 0];

  function tellDropped(): void {
    send({ level: 'warn', text: `Too much output: ${dropped.toLocaleString('en')} more not shown.` });
    dropped = 0;
  }

  function write(level: LogLine['level'], values: unknown[]): void {
    const time = Date.now();
    allowance = Math.min(BURST, allowance + (Math.max(0, time - filledAt) / 1000) * LINES_A_SECOND);
    filledAt = time;
    if (allowance >= 1) {
      allowance--;
      send({ level, text: textOf(values).slice(0, LONGEST_LOG_LINE) });
    } else if (dropped++ === 0) setTimeout(tellDropped, 1000);
  }

  // The rest would reach the browser's own console, at any rate.
  const methods = console as unknown as Record<string, (...values: unknown[]) => void>;
  for (const name of Object.keys(methods)) methods[name] = () => {};
  for (const name of ['dir', 'table', 'trace', 'group']) methods[name] = (...values) => write('log', values);
  for (const level of LOG_LEVELS) methods[level] = (...values) => write(level, values);
  methods.assert = (holds, ...values) => holds || write('error', ['Assertion failed', ...values]);

  const uncaught = (event: Event, thrown: unknown): void => {
    event.preventDefault();
    write('error', ['Uncaught', thrown]);
  };
  self.addEventListener('error', (event) => uncaught(event, event.error ?? event.message));
  self.addEventListener('unhandledrejection', (event) => uncaught(event, event.reason));
}
