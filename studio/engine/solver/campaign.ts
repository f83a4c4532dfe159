// Shares a budget between windows and resolutions. Everything is counted in engine steps, never in time, so the
// result is the same on every machine.
import type { BuiltBlock } from '../level/build';
import type { Witness } from '../level/document';
import { openingScheme, playableSchemes } from '../level/levers';
import type { Simulation } from '../level/simulation';
import type { Size } from '../maths/geometry';
import { TO_WIN, type Aim } from './aim';
import { Atlas } from './atlas';
import { Envelope } from './envelope';
import { Guide } from './guide';
import { paneAtlas } from './pane-places';
import { RESOLUTIONS, type Resolution } from './resolution';
import { Search, SLICE } from './search';
import { turnAnywhere, writtenTurns, type TurnRule } from './turn-rule';
import { dragAtlas } from './windows';

/** What the first window gets before any other is tried: much more when its platform graph shows a way. */
const HEAD_START = { promising: 2_000_000, doubtful: 200_000, unlikely: 40_000 };
const WRITTEN_PATH_SHARE = 1_000_000;
const FIRST_SHARE = 25_000;
/** Only the coarsest resolution is searched until it runs dry. Each finer one gets this much in a window. */
const FINER_SHARE = 2_000_000;
/** Enough to find an attempt to show, in a window that a bound has ruled out. */
const HOPELESS_SHARE = 100_000;
/** The bound is dear in a long level, so a window that looks promising is first searched for this long. */
const UNBOUNDED_STEPS_PER_BLOCK = 2000;
/** The arrays that these outgrew wait for the collector, and the process has its own needs: together they stay under 256 MB. */
const MEMORY_BYTES = 100e6;

export interface Terms {
  budget: number;
  /** What a run must touch: one block from each list. */
  needed: readonly BuiltBlock[][];
  aim?: Aim;
  /** Every run begins with this one. */
  from?: Witness;
  /** No attempt is wanted, so a window that a bound rules out is not searched at all. */
  isQuiet?: boolean;
}

export interface Windows {
  preferred: Size | undefined;
  /** Called only if the preferred window does not win at once. */
  others(): Size[];
  /** Whether a run may resize the window on its way. */
  drags: boolean;
}

/** The searches that start in one window. */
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

const isSettled = (front: Front): boolean =>
  front.started === RESOLUTIONS.length && front.searches.length === 0;

export class Campaign {
  readonly fronts: Front[] = [];
  winner: Search | undefined;
  outOfMemory = false;
  private readonly budget: number;

  constructor(
    private readonly simulation: Simulation,
    private readonly terms: Terms,
  ) {
    this.budget = terms.budget;
  }

  /** Whether every window was ruled out by a bound, or searched until it ran dry. */
  get ranDry(): boolean {
    return this.fronts.every(({ dryAt, beyondReach }) => dryAt || beyondReach);
  }

  private get isOver(): boolean {
    return this.winner !== undefined || this.outOfMemory || this.simulation.steps >= this.budget;
  }

  *run({ preferred, others, drags }: Windows): Generator<void, void> {
    const { level } = this.simulation;
    const written = writtenTurns(level);
    if (preferred && written)
      yield* this.spend(this.survey(preferred, written), Math.min(WRITTEN_PATH_SHARE, this.budget / 4));
    if (preferred && !this.winner) yield* this.lead(this.open(preferred), drags);
    if (drags && !this.winner)
      yield* this.lead(
        this.open(this.terms.from?.window ?? level.source.reference, dragAtlas(level, this.terms.from)),
      );
    if (this.winner) return;
    const leaders = [...this.fronts];
    const ranked: Front[] = [];
    for (const size of others()) {
      ranked.push(this.open(size));
      yield;
    }
    ranked.sort((a, b) => a.doubts - b.doubts);
    const order = [...leaders, ...ranked];

    // Each round takes in twice as many windows, and gives most to the first.
    for (let round = 0; !this.isOver && !order.every(isSettled); round++) {
      const taking = order.filter((front) => !isSettled(front)).slice(0, 4 << Math.min(round, 10));
      for (const [rank, front] of taking.entries())
        yield* this.spend(front, Math.max(FIRST_SHARE, (FIRST_SHARE * 2 ** (round + 1)) / (rank + 1)));
    }
  }

  /** A level that may be dragged is most likely meant to be, however one window looks. */
  private lead(front: Front, isUnlikely = false): Generator<void, void> {
    const headStart = HEAD_START[isUnlikely ? 'unlikely' : front.doubts === 0 ? 'promising' : 'doubtful'];
    return this.spend(front, Math.min(headStart, this.budget / 2));
  }

  private open(size: Size, atlas?: Atlas): Front {
    const front = this.survey(size, turnAnywhere, atlas);
    this.fronts.push(front);
    return front;
  }

  private survey(size: Size, turnRule: TurnRule, dragged?: Atlas): Front {
    const { simulation } = this;
    const { source } = simulation.level;
    const atlas = dragged ?? paneAtlas(simulation.level, this.terms.from) ?? Atlas.of(size);
    simulation.spawn(size, openingScheme(source));
    const guide = new Guide(
      simulation.world,
      atlas,
      playableSchemes(source),
      turnRule,
      this.terms.aim ?? TO_WIN,
    );
    return {
      window: size,
      guide,
      doubts: guide.doubtsIn(guide.estimate()),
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
      const isDoubtful =
        front.doubts > 0 || front.spent >= UNBOUNDED_STEPS_PER_BLOCK * simulation.level.blocks.length;
      if (front.beyondReach === undefined && isDoubtful) this.applyBound(front);
      // Only the author's own window is worth an attempt.
      if (
        front.beyondReach &&
        (this.terms.isQuiet || front !== this.fronts[0] || front.spent >= HOPELESS_SHARE)
      ) {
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
    const envelope = front.guide.atlas.isDragged ? undefined : Envelope.of(simulation.world);
    const missed =
      envelope && this.terms.needed.find((anyOf) => !anyOf.some((block) => envelope.mayTouch(block)));
    front.beyondReach = missed?.[0] ?? null;
  }

  private nextSearch(front: Front): Search {
    const { searches } = front;
    const newest = searches[searches.length - 1];
    if (front.started < RESOLUTIONS.length && (!newest || newest.steps >= newest.resolution.patience)) {
      if (!newest && RESOLUTIONS[front.started].isRestless) front.started++;
      const { aim = TO_WIN, from: start = { window: front.window, inputs: [] } } = this.terms;
      const resolution = RESOLUTIONS[front.started++];
      searches.push(new Search(this.simulation, { guide: front.guide, aim, resolution, start }));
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
    if (search.status === 'dry')
      front.searches = front.searches.filter(
        ({ resolution }) => resolution.ticks !== search.resolution.ticks,
      );
    else if (search.resolution !== RESOLUTIONS[0] && search.steps >= FINER_SHARE)
      front.searches = front.searches.filter((other) => other !== search);

    let bytes = 0;
    for (const { searches } of this.fronts) for (const live of searches) bytes += live.bytes;
    this.outOfMemory = bytes > MEMORY_BYTES;
  }
}
