const SELECTABLE =
  /^(?:\/start|\/goal|(?:\/segments\/\d+)?\/steps\/\d+|\/extras\/\d+|(?:\/night|\/black|\/white)?\/layers\/\d+)(?=\/|$)/;

/** The start, goal, step, extra or layer that a pointer lies in. */
export const selectableAt = (pointer: string | undefined): string | undefined =>
  SELECTABLE.exec(pointer ?? '')?.[0];
