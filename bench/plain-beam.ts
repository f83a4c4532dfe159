// The baseline: a plain beam search, layer by layer, on the same engine. docs/performance.md gives its settings.
import type { BuiltLevel } from '../studio/engine/level/build';
import type { Scheme } from '../studio/engine/level/document';
import { JUMP, LEFT, RIGHT } from '../studio/engine/level/keys';
import { allowedBy, otherScheme } from '../studio/engine/level/levers';
import { PLAYER } from '../studio/engine/level/physics';
import { Simulation } from '../studio/engine/level/simulation';
import * as S from '../studio/engine/level/state';
import type { Size } from '../studio/engine/maths/geometry';

const ACTION_TICKS = 10;
const ORDINARY = { width: 1600, layers: 280 };
const IMPOSSIBLE = { width: 4200, layers: 420 };
const SAME = { px: 8, speed: 70 };
const SPREAD = { px: 44, most: 5 };
const SCORE = { perOrb: 6000, noneExists: 3000 };

type Gesture = 'none' | 'flip' | 1 | 3;

interface Candidate {
  state: Float64Array;
  /** The orbs held and the scheme. */
  holding: string;
  score: number;
}

export interface BeamResult {
  isSolved: boolean;
  steps: number;
}

function holdingOf({ world, state }: Simulation): string {
  let held = `${state[S.SCHEME]}`;
  for (const orb of world.collectables) held += world.isWanted(orb) ? '0' : '1';
  return held;
}

function scoreOf({ world }: Simulation): number {
  const missing = world.collectables.filter((orb) => world.isWanted(orb));
  const targets = missing.length > 0 ? missing : world.program.blocks.filter(({ kind }) => kind === 'goal');
  const { rects, exists } = world.layout;
  let nearest = Infinity;
  for (const { index } of targets) {
    const dx = rects[index * 4] + rects[index * 4 + 2] / 2 - world.x - PLAYER.w / 2;
    const dy = rects[index * 4 + 1] + rects[index * 4 + 3] / 2 - world.y - PLAYER.h / 2;
    if (exists[index]) nearest = Math.min(nearest, Math.sqrt(dx * dx + dy * dy));
  }
  return missing.length * SCORE.perOrb + (nearest === Infinity ? SCORE.noneExists : nearest);
}

/** A few from each part of the level, and then the best of the rest. */
function narrowed(layer: Candidate[], width: number): Candidate[] {
  if (layer.length <= width) return layer;
  const counts = new Map<string, number>();
  const [spread, rest]: Candidate[][] = [[], []];
  for (const candidate of layer.sort((a, b) => a.score - b.score)) {
    const { state, holding } = candidate;
    const cell = `${Math.floor(state[S.X] / SPREAD.px)},${Math.floor(state[S.Y] / SPREAD.px)},${holding}`;
    const count = counts.get(cell) ?? 0;
    counts.set(cell, count + 1);
    (count < SPREAD.most ? spread : rest).push(candidate);
  }
  return [...spread, ...rest].slice(0, width);
}

export function plainBeam(level: BuiltLevel, size: Size, scheme: Scheme): BeamResult {
  const { flipScheme, turn } = allowedBy(level.source);
  const gestures: Gesture[] = [
    'none',
    ...(flipScheme ? (['flip'] as const) : []),
    ...(turn === 'never' ? [] : ([1, 3] as const)),
  ];
  const { width, layers } = level.source.tier === 'impossible' ? IMPOSSIBLE : ORDINARY;
  const simulation = new Simulation(level);
  const { state, world } = simulation;
  simulation.spawn(size, scheme);
  let beam: Candidate[] = [{ state: state.slice(), holding: '', score: 0 }];

  for (let depth = 0; depth < layers && beam.length > 0; depth++) {
    const next = new Map<string, Candidate>();
    for (const parent of beam)
      for (const keys of [LEFT, LEFT | JUMP, 0, JUMP, RIGHT, RIGHT | JUMP])
        for (const gesture of gestures) {
          if (typeof gesture === 'number' && turn === 'standing' && !parent.state[S.GROUNDED]) continue;
          simulation.loadFrom(parent.state, 0);
          if (gesture === 'flip') simulation.setScheme(otherScheme(world.window.scheme));
          else if (gesture !== 'none') simulation.turn(gesture);
          simulation.tick(keys, ACTION_TICKS);
          if (state[S.OUTCOME] === S.WON) return { isSolved: true, steps: simulation.steps };
          if (!simulation.playing) continue;
          const holding = holdingOf(simulation);
          const place = `${Math.round(world.x / SAME.px)},${Math.round(world.y / SAME.px)}`;
          const speed = `${Math.round(world.vx / SAME.speed)},${Math.round(world.vy / SAME.speed)}`;
          const key = `${place},${speed},${holding},${keys & JUMP}`;
          if (!next.has(key)) next.set(key, { state: state.slice(), holding, score: scoreOf(simulation) });
        }
    beam = narrowed([...next.values()], width);
  }
  return { isSolved: false, steps: simulation.steps };
}
