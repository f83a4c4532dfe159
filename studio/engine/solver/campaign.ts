// Shares a budget between windows and resolutions. Everything is counted in engine steps, never in time, so the
// result is the same on every machine.
import { openingScheme, playableSchemes } from '../level/levers';
import type { Simulation } from '../level/simulation';
import type { Size } from '../maths/geometry';
import { Guide } from './guide';
import { DOUBT } from './leap';
import { RESOLUTIONS, type Resolution } from './resolution';
import { Search } from './search';

/** A few milliseconds' worth, after which a newer edit may cancel the search. */
const SLICE = 20_000;
/** What the first window gets before any other is tried: much more when its platform graph shows a way. */
const HEAD_START = { promising: 2_000_000, doubtful: 200_000 };
const FIRST_SHARE = 25_000;
/** The finest resolution rarely runs dry, so it gets only this much in each window. */
const FINEST_SHARE = 1_500_000;
/** A fine search starts beside a coarse one that has spent this much: cycles can keep that going for ever. */
const PATIENCE = 400_000;
const MEMORY_BYTES = 160e6;

/** The searches of one window. */
export interface Front {
  window: Size;
  guide: Guide;
  /** How many leaps on the best route look out of reach. */
  doubts: number;
  searches: Search[];
  /** How many resolutions have been started. */
  started: number;
  /** The finest resolution that ran dry. */
  dryAt?: Resolution;
  best?: Pick<Search, 'closest' | 'witness'>;
  furthest: number;
}

export const doubtsIn = (estimateMs: number): number => Math.floor(estimateMs / (DOUBT * 1000));

const isFinest = (search: Search): boolean => search.resolution === RESOLUTIONS[RESOLUTIONS.length - 1];
const isSettled = (front: Front): boolean =>
  front.started === RESOLUTIONS.length && front.searches.length === 0;

export class Campaign {
  readonly fronts: Front[] = [];
  winner: Search | undefined;
  outOfMemory = false;

  constructor(
    private readonly simulation: Simulation,
    private readonly budget: number,
  ) {}

  /** Whether every window was searched until it ran dry. */
  get ranDry(): boolean {
    const needed = RESOLUTIONS[RESOLUTIONS.length - 2];
    return this.fronts.every(({ dryAt }) => dryAt !== undefined && dryAt.ticks <= needed.ticks);
  }

  private get isOver(): boolean {
    return this.winner !== undefined || this.outOfMemory || this.simulation.steps >= this.budget;
  }

  /** `others` is called only if the preferred window does not win at once. */
  *run(preferred: Size | undefined, others: () => Size[]): Generator<void, void> {
    if (preferred) {
      const first = this.open(preferred);
      const headStart = first.doubts === 0 ? HEAD_START.promising : HEAD_START.doubtful;
      yield* this.spend(first, Math.min(headStart, this.budget / 2));
    }
    if (this.winner) return;
    const ranked: Front[] = [];
    for (const size of others()) {
      ranked.push(this.open(size));
      yield;
    }
    ranked.sort((a, b) => a.doubts - b.doubts);
    const order = preferred ? [this.fronts[0], ...ranked] : ranked;

    // Each round takes in twice as many windows, and gives most to the first.
    for (let round = 0; !this.isOver && !order.every(isSettled); round++) {
      const taking = order.filter((front) => !isSettled(front)).slice(0, 4 << Math.min(round, 10));
      for (const [rank, front] of taking.entries())
        yield* this.spend(front, Math.max(FIRST_SHARE, (FIRST_SHARE * 2 ** (round + 1)) / (rank + 1)));
    }
  }

  private open(size: Size): Front {
    const { simulation } = this;
    const { source } = simulation.level;
    simulation.spawn(size, openingScheme(source));
    const guide = new Guide(simulation.world, playableSchemes(source));
    const front = {
      window: size,
      guide,
      doubts: doubtsIn(guide.estimate()),
      searches: [],
      started: 0,
      furthest: 0,
    };
    this.fronts.push(front);
    return front;
  }

  private *spend(front: Front, steps: number): Generator<void, void> {
    const { simulation } = this;
    const limit = Math.min(this.budget, simulation.steps + steps);
    while (!this.isOver && simulation.steps < limit && !isSettled(front)) {
      const search = this.nextSearch(front);
      search.run(Math.min(limit, simulation.steps + SLICE));
      this.takeStock(front, search);
      if (!this.winner) yield;
    }
  }

  private nextSearch(front: Front): Search {
    const { searches } = front;
    const newest = searches[searches.length - 1];
    if (front.started < RESOLUTIONS.length && (!newest || newest.steps >= PATIENCE)) {
      const scheme = openingScheme(this.simulation.level.source);
      searches.push(
        new Search(this.simulation, front.guide, front.window, scheme, RESOLUTIONS[front.started++]),
      );
    }
    // The coarsest gets twice the steps of each of the others.
    const load = (search: Search): number => search.steps * (search === searches[0] ? 1 : 2);
    return searches.reduce((least, search) => (load(search) < load(least) ? search : least));
  }

  private takeStock(front: Front, search: Search): void {
    if (search.status === 'won') this.winner = search;
    front.furthest = Math.max(front.furthest, search.furthest);
    if (search.closest < (front.best?.closest ?? Infinity))
      front.best = { closest: search.closest, witness: search.witness };
    if (search.status === 'dry' && search.resolution.ticks < (front.dryAt?.ticks ?? Infinity))
      front.dryAt = search.resolution;
    if (search.status === 'dry' || (isFinest(search) && search.steps >= FINEST_SHARE))
      front.searches = front.searches.filter((other) => other !== search);

    let bytes = 0;
    for (const { searches } of this.fronts) for (const live of searches) bytes += live.bytes;
    this.outOfMemory = bytes > MEMORY_BYTES;
  }
}
