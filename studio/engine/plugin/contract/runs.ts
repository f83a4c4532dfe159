// Seeded runs that bring the player to a mechanic's blocks, and a record of what happens in them.
import type { BuiltLevel } from '../../level/build';
import type { HeldKey, Scheme, Witness, WitnessInput } from '../../level/document';
import { keyBits } from '../../level/keys';
import { openingScheme, otherScheme } from '../../level/levers';
import { TICKS_PER_SECOND } from '../../level/physics';
import type { Simulation } from '../../level/simulation';
import * as S from '../../level/state';
import { clamp, type Size } from '../../maths/geometry';
import { createRandom } from '../../maths/random';
import { describeDifference } from './difference';
import { pick } from './values';

/** The keys of one tick, something done to the window, or the player put down at a block, by its index. */
export type Move = number | Exclude<WitnessInput, { ticks: number }> | { visit: number; drop: number };

export interface Run {
  window: Size;
  scheme: Scheme;
  moves: readonly Move[];
}

/** The state, and then `BLOCK_FACTS` for each block that is watched. */
export type Moment = readonly number[];

const BLOCK_FACTS = ['x', 'y', 'w', 'h', 'present', 'wanted', 'strain'];
const HOLDS: HeldKey[][] = [[], ['left'], ['right'], ['jump'], ['jump'], ['left', 'jump'], ['right', 'jump']];
const MOST_VISITS = 6;

const held = (keys: readonly HeldKey[], ticks: number): number[] => Array(ticks).fill(keyBits(keys));

export const runOf = ({ window: size, scheme, inputs }: Witness, level: BuiltLevel): Run => ({
  window: size,
  scheme: scheme ?? openingScheme(level.source),
  moves: inputs.flatMap((input): Move[] => ('ticks' in input ? held(input.hold, input.ticks) : [input])),
});

/** `blocks` are indices. The first run waits on one, and the others tour them with keys pressed at random. */
export function runsThrough(level: BuiltLevel, blocks: readonly number[], waitSeconds: number): Run[] {
  const random = createRandom(1);
  const scheme = openingScheme(level.source);
  const wander = (): Move[] =>
    Array.from({ length: 8 }, () => held(pick(HOLDS, random), Math.round(random.between([3, 24])))).flat();
  const tour = (order: readonly number[], drop: number): Move[] =>
    order.slice(0, MOST_VISITS).flatMap((visit) => [{ visit, drop }, ...held([], 24), ...wander()]);
  const [first] = blocks;
  const runs: Move[][] = [
    [{ visit: first, drop: 30 }, ...held([], waitSeconds * TICKS_PER_SECOND)],
    [{ visit: first, drop: 140 }, ...held(['jump'], 3 * TICKS_PER_SECOND), ...wander()],
    tour([...blocks, first], 2),
    [...wander(), ...tour(blocks.toReversed(), 30)],
    [{ scheme: otherScheme(scheme) }, ...tour([first], 30), { turn: 1 }, ...tour([first], 30)],
  ];
  return runs.map((moves) => ({ window: level.source.reference, scheme, moves }));
}

/** Over a solid, and inside anything else unless the drop is a long one. */
function visit({ world }: Simulation, index: number, drop: number): void {
  const block = world.program.blocks[index];
  if (!block) return;
  world.sync();
  world.locate(block);
  const isAbove = block.kind === 'solid' || drop > 100;
  const { frame } = world.layout;
  world.x = clamp(block.x + (block.w - world.w) / 2, 0, frame.w - world.w);
  world.y = clamp(
    isAbove ? block.y - world.h - drop : block.y + (block.h - world.h) / 2,
    0,
    frame.h - world.h,
  );
  world.vx = world.vy = 0;
  world.leaveGround();
  world.sync();
}

export function play(simulation: Simulation, move: Move): void {
  if (typeof move === 'number') simulation.tick(move);
  else if ('visit' in move) visit(simulation, move.visit, move.drop);
  else if ('resize' in move) simulation.resize(move.resize);
  else if ('scheme' in move) simulation.setScheme(move.scheme);
  else if ('turn' in move) simulation.turn(move.turn);
}

function momentOf({ world, state }: Simulation, blocks: readonly number[]): Moment {
  const moment: number[] = [];
  for (let at = 0; at < state.length; at++) moment.push(state[at]);
  world.nextMoment();
  for (const index of blocks) {
    const block = world.program.blocks[index];
    const isPresent = world.locate(block);
    const strain = block.strain.reduce((most, { hook, own }) => Math.max(most, hook(world, own)), 0);
    moment.push(block.x, block.y, block.w, block.h, +isPresent, +world.isWanted(block), strain);
  }
  return moment;
}

/** From where the simulation stands: that moment, and one after each move for as long as the run lasts. */
export function record(simulation: Simulation, moves: readonly Move[], blocks: readonly number[]): Moment[] {
  const moments = [momentOf(simulation, blocks)];
  for (const move of moves) {
    if (!simulation.playing) break;
    play(simulation, move);
    moments.push(momentOf(simulation, blocks));
  }
  return moments;
}

const STATE_NAMES: Record<number, string> = {
  [S.X]: 'game.x',
  [S.Y]: 'game.y',
  [S.VX]: 'game.vx',
  [S.VY]: 'game.vy',
  [S.GROUNDED]: 'game.grounded',
  [S.OUTCOME]: 'the outcome',
};

/** What each number of a moment is, for an author. */
export function namesOf({ world, state }: Simulation, blocks: readonly number[]): string[] {
  const names = Array.from(state, (_, at) => STATE_NAMES[at] ?? "the player's state");
  for (const { slots } of world.program.blocks.flatMap((block) => block.attachments))
    for (const [name, slot] of Object.entries(slots)) names[slot] = `the slot "${name}"`;
  const facts = blocks.flatMap((index) =>
    BLOCK_FACTS.map((fact) => `"${fact}" of the block at ${world.level.blocks[index].pointer}`),
  );
  return [...names, ...facts];
}

/** The first number in which two records of the same moves differ. */
export function divergence(
  one: readonly Moment[],
  other: readonly Moment[],
  names: readonly string[],
): string | undefined {
  for (let at = 0; at < Math.min(one.length, other.length); at++) {
    const index = one[at].findIndex((value, each) => value !== other[at][each]);
    if (index < 0) continue;
    const [first, second] = [one, other].map((moments) =>
      index === S.OUTCOME ? S.OUTCOMES[moments[at][index]] : moments[at][index],
    );
    return `at tick ${one[at][S.TICK]}, ${describeDifference({ path: names[index], first, second })}`;
  }
  return undefined;
}
