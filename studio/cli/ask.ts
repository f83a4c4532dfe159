import { isatty } from 'node:tty';
import type { Terminal } from './terminal';

async function ask(question: string): Promise<string> {
  const { createInterface } = await import('node:readline');
  // The terminal's own line editing, under which Ctrl+C still ends the program.
  const lines = createInterface({ input: process.stdin, output: process.stderr, terminal: false });
  return new Promise((resolve) => {
    const endWithoutAnswer = (): void => {
      process.stderr.write('\n');
      resolve('');
    };
    lines.once('close', endWithoutAnswer);
    lines.question(question, (answer) => {
      lines.off('close', endWithoutAnswer).close();
      resolve(answer);
    });
  });
}

/** Unset in a pipe or in CI, where nobody would answer. */
export const askOnTerminal: Terminal['ask'] = isatty(0) && isatty(2) && !process.env.CI ? ask : undefined;
