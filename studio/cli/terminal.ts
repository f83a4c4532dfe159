export const EXIT = { done: 0, notAccepted: 1, usage: 2 } as const;

export type ExitCode = (typeof EXIT)[keyof typeof EXIT];

const COLOURS = { red: 31, green: 32, yellow: 33, bold: 1, dim: 2 };

export type Colour = keyof typeof COLOURS;

export interface Stream {
  write(text: string): void;
  isTTY?: boolean;
}

export interface Channel {
  line(text: string): void;
  paint(colour: Colour, text: string): string;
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
  const isColoured = stream.isTTY && !process.env.NO_COLOR && process.env.TERM !== 'dumb';
  return {
    line: (text) => stream.write(`${text}\n`),
    paint: (colour, text) => (isColoured ? `\x1b[${COLOURS[colour]}m${text}\x1b[0m` : text),
  };
}

/** Text from a file, or a file's name, with nothing left in it that a terminal would obey. */
export const printable = (text: string): string =>
  text.replace(/[\p{Cc}\u202A-\u202E\u2066-\u2069]/gu, '\uFFFD');

export const counted = (count: number, noun: string): string =>
  `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;
