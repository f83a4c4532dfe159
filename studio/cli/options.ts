// Readers for the values of options. Commander names the option before what they throw.
import { InvalidArgumentError } from 'commander';
import { LARGEST_WINDOW, SMALLEST_WINDOW } from '../engine/level/physics';
import type { Size } from '../engine/maths/geometry';

export interface Shard {
  /** Counted from 1. */
  index: number;
  count: number;
}

export function parseCount(text: string): number {
  const count = /^\d+(e\d+)?$/.test(text) ? Number(text) : 0;
  if (count >= 1 && Number.isSafeInteger(count)) return count;
  throw new InvalidArgumentError('Use a whole number, 1 or more.');
}

const DEEPEST_PERFT = 20;

export function parseDepth(text: string): number {
  if (/^\d+$/.test(text) && Number(text) <= DEEPEST_PERFT) return Number(text);
  throw new InvalidArgumentError(`Use a whole number from 0 to ${DEEPEST_PERFT}.`);
}

export function parseWindow(text: string): Size {
  const [, w, h] = (/^(\d+)[x×](\d+)$/i.exec(text) ?? []).map(Number);
  const [least, most] = [SMALLEST_WINDOW, LARGEST_WINDOW];
  if (w >= least.w && h >= least.h && w <= most.w && h <= most.h) return { w, h };
  throw new InvalidArgumentError(`Use WIDTHxHEIGHT, from ${least.w}x${least.h} to ${most.w}x${most.h}.`);
}

export function parseShard(text: string): Shard {
  const [, index, count] = (/^(\d+)\/(\d+)$/.exec(text) ?? []).map(Number);
  if (index >= 1 && index <= count) return { index, count };
  throw new InvalidArgumentError('Use I/N with I from 1 to N, such as 2/4.');
}

export function parseAddress(text: string): string {
  if (/^(https?|file):\/\//i.test(text) && URL.canParse(text)) return new URL(text).href;
  throw new InvalidArgumentError('Use a full address, such as https://example.org/playproof/.');
}
