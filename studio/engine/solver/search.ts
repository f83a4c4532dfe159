// Best-first search on the real engine, at one resolution. It can be run a slice at a time.
import type { Witness } from '../level/document';
import { JUMP, LEFT, RIGHT } from '../level/keys';
import { allowedBy, openingScheme, otherScheme, type Allowed } from '../level/levers';
import { paneToward } from '../level/panes';
import { DT } from '../level/physics';
import { extraReachOf } from '../level/refusals';
import { Playback } from '../level/replay';
import type { Simulation } from '../level/simulation';
import * as S from '../level/state';
import { cutWitness } from '../level/witness';
import { dragging, FLIP_SCHEME, KEY_BITS, toward, TURN_ONE, TURN_THREE, witnessOf } from './actions';
import { isPlain, strays, type Aim } from './aim';
import { DRAGS, NO_SHEET } from './atlas';
import type { Guide } from './guide';
import { KeyCounts } from './key-counts';
import { NodeQueue } from './node-queue';
import { PANE_PX_PER_TICK } from './pane-places';
import { RESOLUTIONS, type Resolution } from './resolution';
import { NO_NODE, SearchTree } from './search-tree';
import { StateKey } from './state-key';

/** A few milliseconds' worth of steps, after which a newer edit may cancel the search. */
export const SLICE = 20_000;

const KEY_CHOICES = [RIGHT, LEFT, 0, RIGHT | JUMP, LEFT | JUMP, JUMP];

/** A search has stalled after this many states that come no closer. */
const STALL = 1000;
/**
 * Milliseconds added for each state met in a stall with the same things collected and gone. A run that has crumbled its
 * only way back is then left for an older one, long before each of its regions is crowded. It also gives up on luring a
 * chasing blade, so only one resolution plays by it.
 */
const IDLING_MS = 1;
/** Milliseconds added for each tick played, so that runs are brisk. */
const HASTE_MS = 2;
/** Milliseconds added for pulling a lever, so that runs do so only when it helps. */
const LEVER_MS = 60;
/** Milliseconds added in the air, so that runs walk where they can, as a person would. */
const AIRBORNE_MS = 150;
/** An action that is too slow to change the state's key goes on for up to this many lengths. */
const MOST_REPEATS = 16;

export interface SearchPlan {
  guide: Guide;
  aim: Aim;
  resolution: Resolution;
  /** The run goes on from the end of this one. */
  start: Witness;
  /** It may go on from any part of `start` instead. */
  isMended?: boolean;
}

/** Weighted, so that one slot draining into another shows. */
function sumOfSlots(state: Float64Array): number {
  let sum = 0;
  for (let slot = S.FIRST_SLOT; slot < state.length; slot++) sum += state[slot] * slot;
  return sum;
}

export class Search {
  status: 'open' | 'won' | 'dry' = 'open';
  /** Engine ticks spent here. */
  steps = 0;
  /** The lowest estimate of any state, in milliseconds. */
  closest = Infinity;
  /** The number of the furthest step stood on, or 0. */
  furthest = 0;

  readonly resolution: Resolution;
  private readonly guide: Guide;
  private readonly start: Witness;
  /** Left out when it is only to win. */
  private readonly aim: Aim | undefined;
  private readonly tree: SearchTree;
  private readonly queue = new NodeQueue();
  private readonly seen = new KeyCounts();
  private readonly crowding = new KeyCounts();
  private readonly key: StateKey;
  private readonly allowed: Allowed;
  private readonly flipsScheme: boolean;
  /** Whether jump can matter to a player who is falling. */
  private readonly jumpsInFall: boolean;
  private readonly idling = new KeyCounts();
  /** States met since one came closer than all before it. */
  private stalled = 0;
  /** Whether a slot may creep, too slowly to change the key, while the player stands still. */
  private readonly slotsCreep: boolean;
  private closestNode = 0;
  /** 30 bits of the key of the node being expanded, which V8 keeps unboxed. */
  private parentHash = 0;

  constructor(
    private readonly simulation: Simulation,
    { guide, aim, resolution, start, isMended = false }: SearchPlan,
  ) {
    const { world } = simulation;
    const playback = new Playback(simulation, start);
    this.guide = guide;
    this.resolution = resolution;
    this.aim = isPlain(aim) ? undefined : aim;
    this.start = { ...start, scheme: start.scheme ?? openingScheme(simulation.level.source) };
    this.tree = new SearchTree(simulation);
    this.key = new StateKey(world, resolution);
    this.allowed = allowedBy(simulation.level.source);
    const [dark, light] = [world.layoutFor(0, 0).exists, world.layoutFor(1, 0).exists];
    // A mechanic that may extend reach may also read the scheme, or use a press in mid-air.
    const { rise, gap } = extraReachOf(simulation.level);
    const isOrdinary = rise + gap === 0;
    this.flipsScheme =
      this.allowed.flipScheme && (!isOrdinary || dark.some((exists, block) => exists !== light[block]));
    this.jumpsInFall = !isOrdinary || resolution === RESOLUTIONS.at(-1) || world.program.control.length > 0;
    this.slotsCreep = !isOrdinary && world.program.slots.length > 0;
    this.plantRoots(playback, isMended);
  }

  get bytes(): number {
    return this.tree.bytes + this.queue.bytes + this.seen.bytes + this.crowding.bytes + this.idling.bytes;
  }

  /** The winning run, or else the one that came closest. */
  get witness(): Witness {
    const { rootTick, line } = this.tree.lineTo(this.closestNode);
    return witnessOf(
      cutWitness(this.start, rootTick),
      line,
      this.guide.atlas,
      this.simulation.level.source.panes?.second,
    );
  }

  /** Goes on until it has an answer, or the simulation has run `stepLimit` ticks in all. */
  run(stepLimit: number): void {
    const { simulation, queue } = this;
    const before = simulation.steps;
    while (this.status === 'open' && simulation.steps < stepLimit) {
      if (queue.size === 0) this.status = 'dry';
      else this.expand(queue.pop());
    }
    this.steps += simulation.steps - before;
  }

  private plantRoots(playback: Playback, isMended: boolean): void {
    const { simulation, resolution } = this;
    const { state, world } = simulation;
    const plant = (): void => {
      if (!simulation.playing || this.guide.atlas.sheetIn(world) === NO_SHEET) return;
      this.key.hashState();
      this.consider(NO_NODE, 0, state[S.TICK]);
    };
    if (isMended) plant();
    let wasGrounded = true;
    while (playback.step() && !(this.aim && strays(world, this.aim))) {
      const isGrounded = state[S.GROUNDED] === 1;
      if (isMended && isGrounded && (!wasGrounded || state[S.TICK] % resolution.ticks === 0)) plant();
      wasGrounded = isGrounded;
    }
    if (isMended) return;
    plant();
    if (state[S.OUTCOME] === S.WON && this.aim?.standOn === undefined) this.finish(NO_NODE, 0, state[S.TICK]);
  }

  private expand(node: number): void {
    const { state } = this.simulation;
    const { turn } = this.allowed;
    this.tree.load(node);
    this.key.hashState();
    this.parentHash = this.key.hash[1] >> 2;
    const grounded = state[S.GROUNDED] === 1;
    const support = state[S.SUPPORT] | 0;
    const { quarter } = this.simulation;
    const keys = state[S.KEYS] | 0;
    const isFalling = !grounded && state[S.COYOTE] === 0 && state[S.VY] >= 0;
    const choices = isFalling && !this.jumpsInFall ? 3 : KEY_CHOICES.length;

    this.branch(node, 0, choices);
    if (this.flipsScheme) this.branch(node, FLIP_SCHEME, choices);
    if (turn === 'anywhere' || (turn === 'standing' && grounded)) {
      if (this.guide.turnRule(support, quarter, 1)) this.branch(node, TURN_ONE, KEY_CHOICES.length);
      if (this.guide.turnRule(support, quarter, 3)) this.branch(node, TURN_THREE, KEY_CHOICES.length);
    }
    // A hand on the window leaves the keys as they were, or lets go of them on the ground.
    if (this.guide.atlas.isDragged)
      for (const direction of DRAGS) this.drag(node, direction, grounded ? 0 : keys);
    this.tree.release(node);
  }

  private drag(node: number, direction: number, keys: number): void {
    const { simulation } = this;
    const { atlas } = this.guide;
    const { world } = simulation;
    this.tree.load(node);
    const sheet = atlas.neighbour(atlas.sheetIn(world), direction);
    if (sheet === NO_SHEET || this.status !== 'open') return;
    let ticks = 0;
    for (let isOver = false; !isOver && atlas.sheetIn(world) !== sheet; ticks++) {
      const end = atlas.sheets[sheet];
      if (end.pane) world.panes!.moveTo(paneToward(world.panes!.second, end.pane, PANE_PX_PER_TICK));
      else simulation.resize(toward(world.window, end));
      simulation.tick(keys);
      isOver = !simulation.playing || this.isDecided();
    }
    this.key.hashState();
    this.settle(node, dragging(direction) | keys, ticks);
  }

  /** Whether the last tick met a block that the aim names. */
  private isDecided(): boolean {
    const { aim } = this;
    const { world } = this.simulation;
    return aim !== undefined && (world.landedOn === aim.standOn || strays(world, aim));
  }

  private settle(parent: number, action: number, ticks: number): void {
    const { state, world } = this.simulation;
    if (this.isDecided()) {
      if (world.landedOn === this.aim!.standOn) this.finish(parent, action, ticks);
    } else if (state[S.OUTCOME] === S.PLAYING) this.consider(parent, action, ticks);
    else if (state[S.OUTCOME] === S.WON && this.aim?.standOn === undefined)
      this.finish(parent, action, ticks);
  }

  private finish(parent: number, action: number, ticks: number): void {
    this.status = 'won';
    this.closestNode = this.tree.add(parent, action, ticks);
  }

  private branch(node: number, lever: number, choices: number): void {
    const { simulation } = this;
    for (let choice = 0; choice < choices && this.status === 'open'; choice++) {
      this.tree.load(node);
      if (lever === FLIP_SCHEME) simulation.setScheme(otherScheme(simulation.world.window.scheme));
      else if (lever !== 0) simulation.turn(lever === TURN_ONE ? 1 : 3);
      const action = lever | KEY_CHOICES[choice];
      this.settle(node, action, this.hold(action & KEY_BITS));
    }
  }

  /** Holds keys for one action, leaves the key of the state reached, and returns the ticks played. */
  private hold(keys: number): number {
    const { simulation, key } = this;
    const { state } = simulation;
    let played = 0;
    for (let repeat = 0; repeat < MOST_REPEATS; repeat++) {
      const x = state[S.X];
      const y = state[S.Y];
      const slots = this.slotsCreep ? sumOfSlots(state) : 0;
      for (let left = this.resolution.ticks; left > 0; left--) {
        const wasFalling = state[S.VY] > 0;
        const wasGrounded = state[S.GROUNDED] === 1;
        simulation.tick(keys);
        played++;
        if (state[S.OUTCOME] !== S.PLAYING || this.isDecided()) return played;
        // A landing or a bounce is the moment to choose again.
        if (wasFalling && state[S.VY] <= 0) break;
        // So are the first and the last tick of coyote time, from which the highest and the longest jumps start.
        const coyote = state[S.GROUNDED] === 1 ? 0 : state[S.COYOTE];
        if (coyote > 0 && (wasGrounded || (coyote > DT && coyote <= 2 * DT))) break;
      }
      key.hashState();
      if (key.hash[1] >> 2 !== this.parentHash) break;
      if (state[S.X] === x && state[S.Y] === y && !(this.slotsCreep && sumOfSlots(state) !== slots)) break;
    }
    return played;
  }

  private countIdler(): number {
    this.key.hashMemory();
    return this.idling.add(this.key.hash[0], this.key.hash[1]);
  }

  private consider(parent: number, action: number, ticks: number): void {
    const { key, guide, simulation } = this;
    const { state } = simulation;
    if (this.seen.add(key.hash[0], key.hash[1]) > 0) return;
    const node = this.tree.add(parent, action, ticks);
    const estimate = guide.estimate();
    if (estimate < this.closest) {
      this.closest = estimate;
      this.closestNode = node;
      this.stalled = 0;
    }
    const { landedOn } = simulation.world;
    if (landedOn !== S.NO_SUPPORT)
      this.furthest = Math.max(this.furthest, simulation.level.blocks[landedOn].step?.number ?? 0);

    key.hashRegion();
    const crowd = this.crowding.add(key.hash[0], key.hash[1]);
    const idle = this.resolution.isRestless && ++this.stalled > STALL ? this.countIdler() : 0;
    const extras =
      idle * IDLING_MS +
      crowd * this.resolution.crowdingMs +
      state[S.TICK] * HASTE_MS +
      (action > KEY_BITS ? LEVER_MS : 0);
    const airborne = state[S.GROUNDED] === 1 ? 0 : AIRBORNE_MS;
    this.queue.push(node, (estimate + extras + airborne) | 0);
  }
}
