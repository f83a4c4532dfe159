// Released pictures depend on these very sequences, so they never change.

/** Two bounds, for `Random.between`. */
export type Range = readonly [low: number, high: number];

/** A seeded source, which gives the same numbers on every machine. */
export interface Random {
  /** From 0 up to 1. */
  next(): number;
  /** Evenly, from `low` up to `high`. */
  between(range: Range): number;
  /** A source of its own, for one item. However much that item draws, the next is not disturbed. */
  fork(): Random;
}

/** Scrambles 32 bits, so that neighbouring inputs give unrelated outputs. */
export function scramble(bits: number): number {
  const once = Math.imul(bits ^ (bits >>> 16), 0x85ebca6b);
  const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
  return (twice ^ (twice >>> 16)) >>> 0;
}

export function hashText(text: string): number {
  let hash = text.length;
  for (let at = 0; at < text.length; at++) hash = scramble(hash + text.charCodeAt(at) * 0x9e3779b9);
  return hash;
}

class Counter implements Random {
  constructor(private count: number) {}

  next(): number {
    this.count = (this.count + 0x9e3779b9) | 0;
    return scramble(this.count) / 0x100000000;
  }

  between([low, high]: Range): number {
    return low + (high - low) * this.next();
  }

  fork(): Random {
    return new Counter((this.next() * 0x100000000) | 0);
  }
}

/** Use it in place of `Math.random`. `seed` is a whole number. */
export const createRandom = (seed: number): Random => new Counter(scramble(seed) | 0);
