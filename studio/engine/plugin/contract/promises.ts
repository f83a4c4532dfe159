// Watches a mechanic's hooks for what its declaration, or the API, says that they never do.
import type { LiveBlock } from '../../level/compile';
import { DT } from '../../level/physics';
import * as S from '../../level/state';
import type { World } from '../../level/world';
import { overlaps, type Point, type Rect } from '../../maths/geometry';
import type { Attachment, Game } from '../../registry/game';
import type { Hooks, Mechanic, Reach } from '../../registry/mechanic';
import { rounded } from './difference';
import type { Breach } from './examiner';

type HookName = keyof Hooks<Attachment>;
type AnyHook = (game: Game, own: Attachment | readonly Attachment[]) => unknown;

/** One call of a hook, just after it. */
interface HookCall {
  name: HookName;
  world: World;
  /** One, or all of them for a hook that is called for the whole level. */
  owners: readonly Attachment[];
  /** The state, and the first owner's block, as the hook found them. */
  before: readonly number[];
  rect: Rect;
}

/** Made afresh for each run. */
export interface Referee {
  afterHook?(call: HookCall): Breach | undefined;
  afterMove?(world: World, blocks: readonly LiveBlock[]): Breach | undefined;
}

export interface Pledge {
  title: string;
  referee(): Referee;
}

const HAIR = 1e-6;
/** What the solver's bound lets the ground shift a player in a tick. */
const GROUND_SHIFT = 10;
/** A move longer than this is a leap, and one that ends as near to where the player has been is a return. */
const LEAP = 48;
const QUESTIONS: readonly HookName[] = ['present', 'place', 'wanted', 'strain'];

/** The same mechanic, with `onCall` told of each call of a hook. */
export function overheard(mechanic: Mechanic, onCall: (call: HookCall) => void): Mechanic {
  const hooks = Object.entries((mechanic.hooks ?? {}) as Record<HookName, AnyHook>).map(([name, hook]) => {
    const before: number[] = [];
    const heard: AnyHook = (game, own) => {
      const world = game as World;
      const owners = 'block' in own ? [own] : own;
      const { x, y, w, h } = owners[0].block;
      for (let at = 0; at < world.state.length; at++) before[at] = world.state[at];
      const result = hook(game, own);
      onCall({ name: name as HookName, world, owners, before, rect: { x, y, w, h } });
      return result;
    };
    return [name, heard];
  });
  return { ...mechanic, hooks: Object.fromEntries(hooks) };
}

const onlyAnswers = (): Referee => ({
  afterHook: ({ name, world, before }) =>
    QUESTIONS.includes(name) && world.state.some((value, at) => value !== before[at])
      ? {
          cause: `"${name}" changes the player or a slot`,
          fix: 'The engine calls it only when it needs the answer, so make the change in "begin", "land" or "touch".',
        }
      : undefined,
});

const withinSweep = (sweep: NonNullable<Mechanic['sweep']>): Referee => ({
  afterHook({ name, owners: [{ block, params }], rect }) {
    if (name !== 'place') return undefined;
    const promised = sweep(params);
    for (const [axis, side] of [
      ['x', 'w'],
      ['y', 'h'],
    ] as const) {
      const moved = Math.max(rect[axis] - block[axis], block[axis] + block[side] - rect[axis] - rect[side]);
      if (moved > Math.abs(promised[axis]) + HAIR)
        return {
          cause: `"place" takes the block ${rounded(moved)} px along ${axis}, where "sweep" promises ${rounded(Math.abs(promised[axis]))}`,
          fix: 'The player would pass through it there: widen "sweep", or leave it out.',
        };
    }
    return undefined;
  },
});

function alwaysKills(): Referee {
  let lastTouched = NaN;
  return {
    afterMove(world, blocks) {
      const { state } = world;
      const isTouched = blocks.some(
        (block) => block.kind !== 'solid' && world.locate(block) && overlaps(block, world),
      );
      if (!isTouched || state[S.OUTCOME] !== S.PLAYING) return undefined;
      // The player may have been put there at the very end of a tick.
      const hasLasted = lastTouched === state[S.TICK] - 1;
      lastTouched = state[S.TICK];
      if (!hasLasted) return undefined;
      return {
        cause: 'the player touches it and lives, though it is declared "deadly"',
        fix: 'The solver would never try that way: call game.kill() at every touch, or remove "deadly".',
      };
    },
  };
}

/** What a hook has done for the player beyond `reach`, and what would declare it. */
function helpIn(
  { name, world, before }: HookCall,
  { launch = 0, drift }: Reach,
): [string, string] | undefined {
  const { runSpeed, jumpSpeed } = world.physics;
  const isOnGround = name === 'land' || name === 'carry';
  const [dx, dy] = [world.x - before[S.X], world.y - before[S.Y]];
  if (dy < -HAIR || dy > LEAP)
    return [`moves the player ${rounded(Math.abs(dy))} px ${dy < 0 ? 'up' : 'down'}`, 'a "rise"'];
  if (world.vy < before[S.VY] - HAIR) {
    const thrown = `sends the player up at ${rounded(-world.vy)} px/s`;
    if (isOnGround && -world.vy > Math.max(launch, jumpSpeed) + HAIR)
      return [thrown, 'a "launch" of that much'];
    if (!isOnGround && world.vy < 0) return [`${thrown} with no landing`, 'a "rise"'];
    if (!isOnGround && !drift) return ["slows the player's fall", 'a "gap"'];
  }
  const speed = Math.abs(world.vx + (isOnGround && Math.abs(dx) <= GROUND_SHIFT ? 0 : dx / DT));
  if (!drift && speed > Math.max(runSpeed, Math.abs(before[S.VX])) + HAIR)
    return [`takes the player sideways at ${rounded(speed)} px/s, faster than a run`, '"drift: true"'];
  return undefined;
}

function withinReach(reach: NonNullable<Mechanic['reach']>): Referee {
  const visited: Point[] = [];
  let lastTick = NaN;
  // A run may put the player down inside a block, and being pushed out of it then is no help.
  let wasPutDown = false;
  const isNear = (one: Point, other: Point): boolean =>
    Math.abs(one.x - other.x) <= LEAP && Math.abs(one.y - other.y) <= LEAP;
  return {
    afterMove({ x, y, state }) {
      visited.push({ x, y });
      wasPutDown = state[S.TICK] === lastTick;
      lastTick = state[S.TICK];
      return undefined;
    },
    afterHook(call) {
      const { name, world, owners, before } = call;
      // The solver bounds nothing in a level that turns.
      if (world.layout.quarter !== 0) return undefined;
      if (wasPutDown || world.state[S.OUTCOME] !== S.PLAYING || !helpIn(call, {})) return undefined;
      // Going back, as to a checkpoint, gets the player no further.
      const hasLeapt = !isNear(world, { x: before[S.X], y: before[S.Y] });
      if (hasLeapt && visited.some((place) => isNear(world, place))) return undefined;
      const promised = owners.map(({ params }) =>
        reach === 'unchanged' ? {} : reach(params, world.physics),
      );
      // With either of these, the solver bounds nothing.
      if (promised.some(({ rise = 0, gap = 0 }) => rise > 0 || gap > 0)) return undefined;
      const helps = promised.map((each) => helpIn(call, each));
      if (helps.includes(undefined)) return undefined;
      const [deed, declaration] = helps[0]!;
      return {
        cause: `"${name}" ${deed}, though its "reach" is ${JSON.stringify(reach === 'unchanged' ? reach : promised[0])}`,
        fix: `A level that needs this would be called out of reach: have "reach" give ${declaration}, or leave "reach" out.`,
      };
    },
  };
}

/** Those that this mechanic makes. */
export function pledgesOf({ hooks = {}, reach, sweep, deadly }: Mechanic): Pledge[] {
  const questions = QUESTIONS.filter((name) => hooks[name]).map((name) => `"${name}"`);
  return [
    questions.length > 0 && {
      title: `leaves the state alone in ${questions.join(', ')}`,
      referee: onlyAnswers,
    },
    reach && { title: 'helps no more than its "reach" says', referee: () => withinReach(reach) },
    sweep && hooks.place && { title: 'stays within its "sweep"', referee: () => withinSweep(sweep) },
    deadly && { title: 'kills at every touch', referee: alwaysKills },
  ].filter((pledge) => !!pledge);
}
