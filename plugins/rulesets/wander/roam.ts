// One step of every pawn inside the window round the hero.
import { createRandom, type Hex } from 'playproof/plugin';
import { changed, pawnAt, pawnsIn, type Crowd, type Pawn } from './crowd';
import { canStand, stepsBetween, type Kind } from './land';
import type { World } from './state';

/** The chance that each kind moves at a step. Sheep are slow enough to catch. */
const RESTLESSNESS: Record<Kind, number> = { sheep: 0.35, deer: 0.5, villagers: 0.6, boats: 0.7 };
/** A deer this near to the hero runs. */
const SHY_STEPS = 3;

export function roam({ grid, seed, window }: World, crowd: Crowd, hero: Hex, steps: number): Crowd {
  const half = Math.floor(window / 2);
  // In the order of their cells, so that the future depends on the position alone.
  const awake = pawnsIn(crowd, { q: hero.q - half, r: hero.r - half, width: window, height: window }).sort(
    (a, b) => a.r - b.r || a.q - b.q,
  );
  const claimed = new Set([grid.cellAt(hero.q, hero.r)]);
  const [leaving, arriving]: Pawn[][] = [[], []];
  const stepSeed = Math.floor(createRandom(seed + Math.imul(steps, 0x9e3779b1)).next() * 0x7fffffff);
  for (const pawn of awake) {
    const cell = grid.cellAt(pawn.q, pawn.r);
    const random = createRandom(stepSeed ^ cell);
    const distance = stepsBetween(pawn, hero);
    const isFleeing = pawn.kind === 'deer' && distance <= SHY_STEPS;
    if (random.next() >= RESTLESSNESS[pawn.kind] && !isFleeing) continue;
    const ways = grid
      .neighbours(cell)
      .filter((next) => canStand(grid, pawn.kind, next) && !claimed.has(next))
      .filter((next) => !pawnAt(crowd, grid.hexOf(next)))
      .filter((next) => !isFleeing || stepsBetween(grid.hexOf(next), hero) > distance);
    if (ways.length === 0) continue;
    const next = ways[Math.floor(random.next() * ways.length)];
    claimed.add(next);
    leaving.push(pawn);
    arriving.push({ ...pawn, ...grid.hexOf(next), name: grid.nameOf(next) });
  }
  return changed(crowd, leaving, arriving);
}
