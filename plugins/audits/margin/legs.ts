// A run, cut wherever the player comes to stand somewhere new, or is thrown off something.
import type { Run } from 'playproof/plugin';
import { jumps, playBeat, type Beat } from '../timeline';

export interface Leg {
  /** Brings the run back to where the leg starts. */
  restart(): void;
  beats: Beat[];
  /** Whether jump is held as it starts. */
  wasJumping: boolean;
  from: Standing;
  to: Standing | 'won';
  /** The way that it goes, along the ground: -1 or 1. */
  heading: number;
}

export interface Standing {
  ledge: string;
  support: string | undefined;
  wanted: number;
  scheme: Run['scheme'];
  isThrown: boolean;
}

const standingOf = ({ ledge, support, rebound, wanted, scheme }: Run): Standing => ({
  ledge: rebound ?? ledge,
  support: rebound ?? support,
  isThrown: rebound !== undefined,
  wanted,
  scheme,
});

/** Plays on from the tick that the run is at, to the end of the leg that starts there. */
export function nextLeg(run: Run, beats: readonly Beat[]): Leg | undefined {
  const { tick: start, x } = run;
  if (run.outcome !== 'playing' || start >= beats.length) return undefined;
  const [restart, from] = [run.save(), standingOf(run)];
  for (
    let wasGrounded = run.grounded;
    run.outcome === 'playing' && run.tick < beats.length;
    wasGrounded = run.grounded
  ) {
    playBeat(run, beats[run.tick]);
    if (run.rebound) break;
    if (
      run.grounded &&
      !wasGrounded &&
      (run.ledge !== from.ledge || run.wanted !== from.wanted || start === 0)
    )
      break;
  }
  return {
    restart,
    beats: beats.slice(start, run.tick),
    wasJumping: jumps(beats[start - 1]),
    from,
    to: run.outcome === 'playing' ? standingOf(run) : 'won',
    heading: run.x < x ? -1 : 1,
  };
}

/** Ticks after which a try that has got nowhere is given up. */
const PATIENCE = 240;

/**
 * Plays from where the run is until the leg's end is reached or missed, and gives the ticks played, or 0 for a miss.
 * Landings back where it started are allowed for the first `free` ticks.
 */
export function tryLeg(run: Run, { from, to }: Leg, beatAt: (tick: number) => Beat, free: number): number {
  let last = free + PATIENCE;
  for (let tick = 0, wasGrounded = run.grounded; tick < last; wasGrounded = run.grounded) {
    playBeat(run, beatAt(tick++));
    if (run.outcome !== 'playing') return run.outcome === 'won' ? tick : 0;
    if (!run.rebound && (!run.grounded || wasGrounded)) continue;
    const ledge = run.rebound ?? run.ledge;
    if (to !== 'won' && ledge === to.ledge && run.wanted <= to.wanted) return tick;
    // A player who lands beside the goal walks into it.
    if (to === 'won' && ledge !== from.ledge)
      last = Math.max(last, Math.min(tick, free + PATIENCE) + PATIENCE / 2);
    else if (ledge !== from.ledge || tick > free) return 0;
  }
  return 0;
}
