import type { Finding } from '../finding';

/** A breach of the schema, with what is needed to read on past it. */
export interface Fault {
  finding: Finding;
  /** The pointer of the key or value to blame. It is not there, if it is a missing key. */
  blamed: string;
  /** For an unknown key: the one that it was probably meant to be. */
  meant?: string;
  /** What it becomes once the fix is followed, where there is only one way to follow it. */
  mend?: { key: string } | { value: unknown };
}

export const PLUGIN_NAME = /^([a-z][a-z0-9-]*)\/[a-z][a-z0-9-]*$/;

/** `"a", "b" or "c"`. */
export function listChoices(choices: readonly unknown[]): string {
  const written = choices.map((choice) => JSON.stringify(choice));
  return written.length < 2 ? written.join('') : `${written.slice(0, -1).join(', ')} or ${written.at(-1)}`;
}
