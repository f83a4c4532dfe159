import { writeSync } from 'node:fs';
import { NOTES_FD, type Note } from './protocol';

export function sendNote(note: Note): void {
  try {
    writeSync(NOTES_FD, `${JSON.stringify(note)}\n`);
  } catch {
    // The parent has gone, and the watchdog is about to see that.
  }
}
