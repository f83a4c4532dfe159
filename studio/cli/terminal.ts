export const EXIT = { done: 0, notAccepted: 1, usage: 2 } as const;

export type ExitCode = (typeof EXIT)[keyof typeof EXIT];

const COLOURS = { red: 31, green: 32, yellow: 33, bold: 1, dim: 2 };

export type Colour = keyof typeof COLOURS;

export interface Stream {
  write(text: string): void;
  isTTY?: boolean;
  columns?: number;
}

export interface Channel {
  line(text: string): void;
  paint(colour: Colour, text: string): string;
  /** On a terminal: shows plain text until the next status or line takes its place. */
  status?(text: string): void;
}

/** Results go `out`. All else goes to `err`, so that `--json` leaves one value on standard output. */
export interface Terminal {
  out: Channel;
  err: Channel;
  exitCode: ExitCode;
  /** Set when there is a person to answer. */
  ask?(question: string): Promise<string>;
}

export function channelTo(stream: Stream): Channel {
  const isTerminal = stream.isTTY && process.env.TERM !== 'dumb';
  const isColoured = isTerminal && !process.env.NO_COLOR;
  let hasStatus = false;
  function status(text: string): void {
    // A line that wraps could not be erased.
    if (hasStatus || text) stream.write(`\r${text.slice(0, (stream.columns || 80) - 1)}\x1b[K`);
    hasStatus = text !== '';
  }
  return {
    line(text) {
      status('');
      stream.write(`${text}\n`);
    },
    status: isTerminal ? status : undefined,
    paint: (colour, text) => (isColoured ? `\x1b[${COLOURS[colour]}m${text}\x1b[0m` : text),
  };
}

/** Text from a file, or a file's name, with nothing left in it that a terminal would obey. */
export const printable = (text: string): string =>
  text.replace(/[\p{Cc}\u202A-\u202E\u2066-\u2069]/gu, '\uFFFD');

export const counted = (count: number, noun: string): string =>
  `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;
