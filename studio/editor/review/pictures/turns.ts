/** Jobs that are asked for this close together are of one screenful, and keep their order. */
const SCREENFUL_MS = 100;

type Job<Given extends unknown[], Made> = (...given: Given) => Promise<Made>;

/**
 * Wraps jobs that share a runtime: they run one at a time, and each only once. The latest screenful goes first, so
 * that what was scrolled past holds up nothing that is in sight.
 */
export function createTurns(): <Given extends unknown[], Made>(job: Job<Given, Made>) => Job<Given, Made> {
  let waiting: (() => Promise<unknown>)[] = [];
  let screenful = { askedMs: -Infinity, size: 0 };
  let isWorking = false;

  async function work(): Promise<void> {
    isWorking = true;
    for (let next = waiting.shift(); next; next = waiting.shift()) {
      screenful.size = Math.max(0, screenful.size - 1);
      await next();
    }
    isWorking = false;
  }

  function putForward(start: () => Promise<unknown>): void {
    if (performance.now() - screenful.askedMs > SCREENFUL_MS)
      screenful = { askedMs: performance.now(), size: 0 };
    if (waiting.slice(0, screenful.size).includes(start)) return;
    waiting = waiting.filter((each) => each !== start).toSpliced(screenful.size++, 0, start);
    if (!isWorking) void work();
  }

  return <Given extends unknown[], Made>(job: Job<Given, Made>) => {
    const known = new Map<string, { made: Promise<Made>; start(): Promise<unknown> }>();
    return (...given: Given) => {
      const key = JSON.stringify(given);
      const earlier = known.get(key);
      if (earlier && waiting.includes(earlier.start)) putForward(earlier.start);
      if (earlier) return earlier.made;
      let settle: (made: Promise<Made>) => void;
      const made = new Promise<Made>((resolve) => (settle = resolve));
      function start(): Promise<unknown> {
        settle(job(...given));
        // One that failed may be asked for again, as when its plugin has come.
        return made.catch(() => known.delete(key));
      }
      known.set(key, { made, start });
      putForward(start);
      return made;
    };
  };
}
