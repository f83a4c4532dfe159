import type { Channel } from './terminal';

/** A quick run shows no bar. */
const QUIET_MS = 300;
const REDRAW_MS = 100;
const CELLS = 24;

export interface Progress {
  show(done: number): void;
  /** Before anything goes to standard output, which may be the same terminal. */
  hide(): void;
}

/** Draws nothing unless `err` is a terminal. */
export function startProgress({ status }: Channel, total: number): Progress {
  const start = performance.now();
  let drawnAt = -Infinity;
  return {
    show(done) {
      const now = performance.now();
      if (!status || done === total || now - start < QUIET_MS || now - drawnAt < REDRAW_MS) return;
      drawnAt = now;
      const bar = '█'.repeat(Math.floor((CELLS * done) / total)).padEnd(CELLS, '░');
      status(`${bar} ${done.toLocaleString('en')} of ${total.toLocaleString('en')}`);
    },
    hide() {
      drawnAt = -Infinity;
      status?.('');
    },
  };
}
