const SELECTABLE = /^(?:\/start|\/goal|(?:\/segments\/\d+)?\/steps\/\d+|\/extras\/\d+)(?=\/|$)/;

/** The start, goal, step or extra that a pointer lies in. */
export const selectableAt = (pointer: string | undefined): string | undefined =>
  SELECTABLE.exec(pointer ?? '')?.[0];
