/** Lets waiting messages in. To cancel a search, it throws. */
export type Breathe = () => Promise<void>;

/** Runs a search to its end, with a breath between two slices. */
export async function breathing<Result>(slices: Generator<void, Result>, breathe: Breathe): Promise<Result> {
  for (; ; await breathe()) {
    const slice = slices.next();
    if (slice.done) return slice.value;
  }
}
