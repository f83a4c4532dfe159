import type { BuiltLevel } from '../level/build';
import type { Proof, ProofOptions } from './proof';

export function* proveInSlices(level: BuiltLevel, options: ProofOptions = {}): Generator<void, Proof> {
  yield;
  throw new Error(`solver not written ${level} ${options}`);
}

export function proveLevel(level: BuiltLevel, options: ProofOptions = {}): Proof {
  const slices = proveInSlices(level, options);
  for (;;) {
    const slice = slices.next();
    if (slice.done) return slice.value;
  }
}
