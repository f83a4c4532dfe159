import type { HeldKey } from './document';

/** The keys held on a tick, as bits. */
export const LEFT = 1;
export const RIGHT = 2;
export const JUMP = 4;

const BITS: Record<HeldKey, number> = { left: LEFT, right: RIGHT, jump: JUMP };

export const keyBits = (held: readonly HeldKey[]): number => held.reduce((bits, key) => bits | BITS[key], 0);

export const keyNames = (bits: number): HeldKey[] =>
  (Object.keys(BITS) as HeldKey[]).filter((key) => bits & BITS[key]);
