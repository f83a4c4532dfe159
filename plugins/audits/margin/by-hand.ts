// A leg as a person would play it: get ready, run, press jump once, and steer once in the air.
import type { HeldKey, Run } from 'playproof/plugin';
import { beat, playBeat, type Beat } from '../timeline';
import { tryLeg, type Leg } from './legs';
import { dragBeats, sizesNear } from './nearby-sizes';
import { AMPLE, windowOf, type Play } from './play';

/** What is done after the press, in ticks from it. */
interface Flight {
  held: number;
  /** Pulls the other way from then, for `pulls` ticks, and then lets go. */
  steers: number;
  pulls: number;
  flips?: number;
}

const LONGEST_RUN_UP = 600;
const STRIDE = 4;
const NEVER = Infinity;
const STILL = beat([]);

const FLIGHTS: Flight[] = [
  ...[NEVER, 14, 7].map((held) => ({ held, steers: NEVER, pulls: 0 })),
  ...[0, 12, 24, 36].map((steers) => ({ held: NEVER, steers, pulls: NEVER })),
  ...[10, 25, 40].map((steers) => ({ held: NEVER, steers, pulls: 18 })),
];

const sideOf = (heading: number): HeldKey => (heading < 0 ? 'left' : 'right');
const repeated = (each: Beat, ticks: number): Beat[] => Array(ticks).fill(each);

function flying(
  { held, steers, pulls, flips }: Flight,
  heading: number,
  { from }: Leg,
): (tick: number) => Beat {
  const phases = [[sideOf(heading)], [sideOf(-heading)], []].map((keys) => [
    beat(keys),
    beat([...keys, 'jump']),
  ]);
  const flip = [{ scheme: from.scheme === 'dark' ? ('light' as const) : ('dark' as const) }];
  return (tick) => {
    const each = phases[tick < steers ? 0 : tick < steers + pulls ? 1 : 2][tick < held ? 1 : 0];
    return tick === flips ? beat(each.hold, flip) : each;
  };
}

/** The moments of a run-up at which jump could be pressed. */
function runUp(run: Run, leg: Leg, before: readonly Beat[], running: Beat): (() => void)[] {
  leg.restart();
  for (const each of before) playBeat(run, each);
  // A pane that was moved may have lifted the player off the block where the leg began.
  const ground = run.pane && run.grounded ? run.support : leg.from.support;
  const moments: (() => void)[] = [];
  for (let airborne = 0, stuck = 0; airborne < 14 && stuck < AMPLE && moments.length < LONGEST_RUN_UP;) {
    if (run.outcome !== 'playing' || (run.grounded && run.support !== ground)) break;
    const { x } = run;
    moments.push(run.save());
    playBeat(run, running);
    airborne = run.grounded ? 0 : airborne + 1;
    stuck = run.x === x ? stuck + 1 : 0;
  }
  return moments;
}

/** The longest stretch of moments that all work, of at most `AMPLE`. Jumps are mostly at the end, so it starts there. */
function bestStretch(
  count: number,
  works: (at: number) => boolean,
): [first: number, last: number] | undefined {
  let best: [number, number] | undefined;
  for (let at = count - 1; at >= 0 && !(best && best[1] - best[0] + 1 >= AMPLE); at -= STRIDE) {
    if (!works(at)) continue;
    let [first, last] = [at, at];
    while (last + 1 < count && works(last + 1)) last++;
    while (first > 0 && last - first + 1 < AMPLE && works(first - 1)) first--;
    if (!best || last - first > best[1] - best[0]) best = [first, last];
    at = first;
  }
  return best;
}

function* playsAfter(
  run: Run,
  leg: Leg,
  before: Beat[],
  heading: number,
  flights: readonly Flight[],
): Generator<Play> {
  const running = beat([sideOf(heading)]);
  const moments = runUp(run, leg, before, running);
  if (moments.length === 0) return;
  moments[0]();
  const walked = tryLeg(run, leg, () => running, moments.length);
  if (walked > 0) yield { beats: [...before, ...repeated(running, walked)] };
  for (const flight of flights) {
    const beatAt = flying(flight, heading, leg);
    const ticksFrom = (at: number): number => {
      moments[at]();
      return tryLeg(run, leg, beatAt, 0);
    };
    const stretch = bestStretch(moments.length, (at) => ticksFrom(at) > 0);
    if (!stretch) continue;
    const at = (stretch[0] + stretch[1]) >> 1;
    yield {
      beats: [
        ...before,
        ...repeated(running, at),
        ...Array.from({ length: ticksFrom(at) }, (_, tick) => beatAt(tick)),
      ],
      press: { tick: before.length + at, early: at - stretch[0], late: stretch[1] - at },
    };
  }
}

/** A player who is thrown only steers: there is no press to time. */
function* steeredPlays(run: Run, leg: Leg, flights: readonly Flight[]): Generator<Play> {
  for (const way of [leg.heading, -leg.heading, 0])
    for (const waits of [0, 12, 24, 36, 48])
      for (const flight of flights) {
        const flown = flying(flight, way || leg.heading, leg);
        const first = beat(way ? ['jump'] : [sideOf(-leg.heading), 'jump']);
        const beatAt = (tick: number): Beat => (tick < waits ? first : flown(tick - waits));
        leg.restart();
        const ticks = tryLeg(run, leg, beatAt, 0);
        if (ticks > 0) yield { beats: Array.from({ length: ticks }, (_, tick) => beatAt(tick)) };
      }
}

/** What a player may do before a jump. */
export interface Freedoms {
  /** Whether waiting can change anything. */
  isTimed: boolean;
  canDrag: boolean;
  canMovePane: boolean;
}

function* playsAfterDrags(run: Run, leg: Leg, flights: readonly Flight[]): Generator<Play> {
  leg.restart();
  const start = run.window;
  const end =
    leg.beats.flatMap(({ events }) => events).findLast((event) => 'resize' in event)?.resize ?? start;
  for (const size of [end, ...sizesNear(end)])
    for (const way of [leg.heading, -leg.heading])
      for (const backs of [0, 24]) {
        // First to a stop, or the player would slide off while dragging.
        const before = [
          ...repeated(beat([sideOf(-way)]), backs),
          ...repeated(STILL, 12),
          ...dragBeats(start, size),
        ];
        yield* playsAfter(run, leg, before, way, flights);
      }
}

/** The pane is moved as the leg moves it, but by a player who has come to a stop. */
function paneMoves({ beats }: Leg): Beat[] {
  const moves = beats.flatMap(({ events }) => events.filter((event) => 'pane' in event));
  return moves.length > 0 ? [...repeated(STILL, 12), ...moves.map((move) => beat([], [move]))] : [];
}

/** The leg as it was played, up to the last move of the pane that is made on the ground, and then a stop. */
function rideIn(run: Run, leg: Leg): Beat[] {
  let length = 0;
  leg.restart();
  leg.beats.forEach((each, tick) => {
    playBeat(run, each);
    if (run.grounded && each.events.some((event) => 'pane' in event)) length = tick + 1;
  });
  return [...leg.beats.slice(0, length), ...repeated(STILL, 12)];
}

const PANE_NUDGES = [
  { x: 0, y: 0 },
  ...[40, -40, 80, -80].flatMap((px) => [
    { x: px, y: 0 },
    { x: 0, y: px },
  ]),
];
const PANE_PX_PER_TICK = 4;

/** A person puts the pane where the jump is easy, which is seldom just where the solver left it. */
function* playsAfterNudges(run: Run, leg: Leg, moves: Beat[], flights: readonly Flight[]): Generator<Play> {
  leg.restart();
  for (const each of moves) playBeat(run, each);
  const from = run.pane;
  if (!from) return;
  for (const { x, y } of PANE_NUDGES) {
    const ticks = Math.abs(x + y) / PANE_PX_PER_TICK;
    const nudge = Array.from({ length: ticks }, (_, tick) => {
      const pane = { x: from.x + (x / ticks) * (tick + 1), y: from.y + (y / ticks) * (tick + 1) };
      return beat([], [{ pane }]);
    });
    const [right, bottom] = [from.x + x + from.w, from.y + y + from.h];
    if (from.x + x < 0 || from.y + y < 0 || right > run.window.w || bottom > run.window.h) continue;
    for (const way of [leg.heading, -leg.heading])
      yield* playsAfter(run, leg, [...moves, ...nudge], way, flights);
  }
}

function* everyPlay(run: Run, leg: Leg, { isTimed, canDrag, canMovePane }: Freedoms): Generator<Play> {
  const { heading, from, to } = leg;
  const flips =
    to === 'won'
      ? leg.beats.some(({ events }) => events.some((each) => 'scheme' in each))
      : to.scheme !== from.scheme;
  const flipped = flips ? [16, 34].flatMap((at) => FLIGHTS.map((flight) => ({ ...flight, flips: at }))) : [];
  const flights = [...FLIGHTS, ...flipped];
  if (from.isThrown) return yield* steeredPlays(run, leg, flights);
  // A tick with jump let go, so that it can be pressed.
  const ready = [STILL, ...paneMoves(leg)];
  for (const backs of [0, 16, 32, 48])
    for (const way of [heading, -heading])
      yield* playsAfter(run, leg, [...ready, ...repeated(beat([sideOf(-way)]), backs)], way, flights);
  if (canDrag) yield* playsAfterDrags(run, leg, flights.slice(0, 5));
  for (const moves of canMovePane ? [rideIn(run, leg), [STILL, ...paneMoves(leg)]] : [])
    yield* playsAfterNudges(run, leg, moves, flights.slice(0, 5));
  for (let waits = 24; isTimed && waits <= 600; waits += 24)
    yield* playsAfter(run, leg, [...paneMoves(leg), ...repeated(STILL, waits)], heading, flights.slice(0, 5));
}

/** Those with a wider window than `toBeat`, the widest first. */
export function byHand(run: Run, leg: Leg, toBeat: number, freedoms: Freedoms): Play[] {
  const plays: Play[] = [];
  for (const play of everyPlay(run, leg, freedoms)) {
    if (windowOf(play) > toBeat) plays.push(play);
    // One that a spring throws on its way may yet arrive too fast for the next.
    if (windowOf(play) >= AMPLE && plays.length >= (leg.to !== 'won' && leg.to.isThrown ? 6 : 1)) break;
  }
  return plays.sort((a, b) => Math.min(windowOf(b), AMPLE + 1) - Math.min(windowOf(a), AMPLE + 1));
}
