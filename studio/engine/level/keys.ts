import type { HeldKey } from './document';

/** The keys held on a tick, as bits. */
export const LEFT = 1;
export const RIGHT = 2;
export const JUMP = 4;

const BITS: Record<HeldKey, number> = { left: LEFT, right: RIGHT, jump: JUMP };

export function keyBits(held: readonly HeldKey[]): number {
  let bits = 0;
  for (const key of held) bits |= key === 'right' ? RIGHT : key === 'jump' ? JUMP : LEFT;
  return bits;
}

export const keyNames = (bits: number): HeldKey[] =>
  (Object.keys(BITS) as HeldKey[]).filter((key) => bits & BITS[key]);
