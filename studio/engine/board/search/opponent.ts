// The computer's move in a game for two: alpha-beta, one ply deeper each time, until its steps run out.
import type { Random } from '../../maths/random';
import type { SearchSpace } from '../../registry/search-space';
import type { Sliced } from './forcing';
import { tryFirst } from './space';

export const STRENGTHS = {
  gentle: { depth: 1, steps: Infinity, noise: 60 },
  steady: { depth: 3, steps: 60_000, noise: 6 },
  strong: { depth: 8, steps: 900_000, noise: 1 },
} as const;

export type Strength = keyof typeof STRENGTHS;

const DECIDED = 900_000;

/** Undefined when there is no move. `random` picks among moves that are nearly as good as each other. */
export function* chooseMove(
  space: SearchSpace,
  strength: Strength,
  random: Random,
): Sliced<string | undefined> {
  const { depth: deepest, steps: budget, noise } = STRENGTHS[strength];
  const killers: number[] = [];
  let steps = 0;

  function valueOf(move: number, depth: number, alpha: number, beta: number): number {
    steps++;
    space.play(move);
    const replies = depth > 1 ? space.moves() : [];
    let best = -Infinity;
    if (replies.length === 0) {
      // A win is better the sooner it comes.
      const score = space.score!();
      best = Math.abs(score) > DECIDED ? score + Math.sign(score) * depth * 100 : score;
    }
    tryFirst(replies, killers[depth]);
    for (const reply of replies) {
      best = Math.max(best, valueOf(reply, depth - 1, Math.max(-beta, best), -alpha));
      if (best < -alpha) continue;
      killers[depth] = reply;
      break;
    }
    space.undo(move);
    return -best;
  }

  let ranked = space.moves().map((move) => ({ move, whim: random.next() * noise, value: 0 }));
  for (let depth = 1; depth <= deepest && steps < budget && ranked.length > 1; depth++) {
    const searched: typeof ranked = [];
    let best = -Infinity;
    // The best move so far is searched first, so an unfinished pass can only improve on it.
    for (const { move, whim } of ranked) {
      if (steps >= budget) break;
      const value = valueOf(move, depth, best - whim, Infinity) + whim;
      // One that fails to beat the best has only a bound, which must not tie with it.
      searched.push({ move, whim, value: value > best + 1e-6 ? value : value - 1 });
      best = Math.max(best, value);
      yield;
    }
    ranked = searched.sort((a, b) => b.value - a.value);
    if (Math.abs(best) > DECIDED) break;
  }
  return ranked[0] && space.action(ranked[0].move);
}
