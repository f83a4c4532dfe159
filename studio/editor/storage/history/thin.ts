const [MINUTE, HOUR, DAY] = [60_000, 3_600_000, 86_400_000];

/** Up to each age, one version is kept for each span. */
const SPANS = [
  { ageMs: 5 * MINUTE, spanMs: 1 },
  { ageMs: 30 * MINUTE, spanMs: MINUTE },
  { ageMs: 3 * HOUR, spanMs: 10 * MINUTE },
  { ageMs: DAY, spanMs: HOUR },
  { ageMs: 30 * DAY, spanMs: DAY },
  { ageMs: Infinity, spanMs: 7 * DAY },
];

/** The times of the versions to drop, of one document's, oldest first. Its first and its last always stay. */
export function thinned(times: readonly number[], nowMs: number, most: number): number[] {
  const slotOf = (time: number): string => {
    const { spanMs } = SPANS.find(({ ageMs }) => nowMs - time < ageMs)!;
    return `${spanMs}:${Math.floor(time / spanMs)}`;
  };
  const kept = times.filter(
    (time, at) => at === 0 || at === times.length - 1 || slotOf(time) !== slotOf(times[at + 1]),
  );
  while (kept.length > Math.max(most, 2)) {
    // The one whose loss leaves the smallest gap for its age.
    const gaps = kept.slice(1, -1).map((time, at) => (kept[at + 2] - kept[at]) / (nowMs - time + MINUTE));
    kept.splice(gaps.indexOf(Math.min(...gaps)) + 1, 1);
  }
  return times.filter((time) => !kept.includes(time));
}
