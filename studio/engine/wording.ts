export const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? '' : 's'}`;

export const messageOf = (failure: unknown): string =>
  failure instanceof Error ? failure.message : String(failure);
