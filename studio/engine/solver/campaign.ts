// Shares a budget between windows and resolutions. Everything is counted in engine steps, never in time, so the
// result is the same on every machine.
import type { BuiltBlock } from '../level/build';
import { openingScheme, playableSchemes } from '../level/levers';
import type { Simulation } from '../level/simulation';
import type { Size } from '../maths/geometry';
import { Envelope } from './envelope';
import { Guide } from './guide';
import { DOUBT } from './leap';
import { RESOLUTIONS, type Resolution } from './resolution';
import { Search } from './search';
import { turnAnywhere, writtenTurns, type TurnRule } from './turn-rule';

/** A few milliseconds' worth, after which a newer edit may cancel the search. */
const SLICE = 20_000;
/** What the first window gets before any other is tried: much more when its platform graph shows a way. */
const HEAD_START = { promising: 2_000_000, doubtful: 200_000 };
const WRITTEN_PATH_SHARE = 1_000_000;
const FIRST_SHARE = 25_000;
/** Only the coarsest resolution is searched until it runs dry. Each finer one gets this much in a window. */
const FINER_SHARE = 2_000_000;
/** Enough to find an attempt to show, in a window that a bound has ruled out. */
const HOPELESS_SHARE = 100_000;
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
  /** What must be touched and cannot be, by a sound bound; null if there is no such thing. Found when needed. */
  beyondReach?: BuiltBlock | null;
  /** The finest resolution that ran dry. */
  dryAt?: Resolution;
  best?: Pick<Search, 'closest' | 'witness'>;
  furthest: number;
  spent: number;
}

export const doubtsIn = (estimateMs: number): number => Math.floor(estimateMs / (DOUBT * 1000));

const isSettled = (front: Front): boolean =>
  front.started === RESOLUTIONS.length && front.searches.length === 0;

export class Campaign {
  readonly fronts: Front[] = [];
  winner: Search | undefined;
  outOfMemory = false;

  constructor(
    private readonly simulation: Simulation,
    private readonly budget: number,
    /** What a run must touch: one block from each list. */
    private readonly needed: readonly BuiltBlock[][],
  ) {}

  /** Whether every window was ruled out by a bound, or searched until it ran dry. */
  get ranDry(): boolean {
    return this.fronts.every(({ dryAt, beyondReach }) => dryAt || beyondReach);
  }

  private get isOver(): boolean {
    return this.winner !== undefined || this.outOfMemory || this.simulation.steps >= this.budget;
  }

  /** `others` is called only if the preferred window does not win at once. */
  *run(preferred: Size | undefined, others: () => Size[]): Generator<void, void> {
    const written = writtenTurns(this.simulation.level);
    if (preferred && written)
      yield* this.spend(this.survey(preferred, written), Math.min(WRITTEN_PATH_SHARE, this.budget / 4));
    if (preferred && !this.winner) {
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
    const front = this.survey(size, turnAnywhere);
    this.fronts.push(front);
    return front;
  }

  private survey(size: Size, turnRule: TurnRule): Front {
    const { simulation } = this;
    const { source } = simulation.level;
    simulation.spawn(size, openingScheme(source));
    const guide = new Guide(simulation.world, playableSchemes(source), turnRule);
    return {
      window: size,
      guide,
      doubts: doubtsIn(guide.estimate()),
      searches: [],
      started: 0,
      furthest: 0,
      spent: 0,
    };
  }

  private *spend(front: Front, steps: number): Generator<void, void> {
    const { simulation } = this;
    const limit = Math.min(this.budget, simulation.steps + steps);
    while (!this.isOver && simulation.steps < limit && !isSettled(front)) {
      if (front.beyondReach === undefined && (front.doubts > 0 || front.spent > 0)) this.applyBound(front);
      // Only the author's own window is worth an attempt.
      if (front.beyondReach && (front !== this.fronts[0] || front.spent >= HOPELESS_SHARE)) {
        Object.assign(front, { started: RESOLUTIONS.length, searches: [] });
        return yield;
      }
      const search = this.nextSearch(front);
      const before = simulation.steps;
      search.run(Math.min(limit, simulation.steps + SLICE));
      front.spent += simulation.steps - before;
      this.takeStock(front, search);
      if (!this.winner) yield;
    }
  }

  private applyBound(front: Front): void {
    const { simulation } = this;
    simulation.spawn(front.window, openingScheme(simulation.level.source));
    const envelope = Envelope.of(simulation.world);
    const missed = envelope && this.needed.find((anyOf) => !anyOf.some((block) => envelope.mayTouch(block)));
    front.beyondReach = missed?.[0] ?? null;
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
    if (search.status === 'dry' || (search.resolution !== RESOLUTIONS[0] && search.steps >= FINER_SHARE))
      front.searches = front.searches.filter((other) => other !== search);

    let bytes = 0;
    for (const { searches } of this.fronts) for (const live of searches) bytes += live.bytes;
    this.outOfMemory = bytes > MEMORY_BYTES;
  }
}
