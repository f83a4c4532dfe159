// Best-first search on the real engine, in one window and at one resolution. It can be run a slice at a time.
import type { Scheme, Witness } from '../level/document';
import { JUMP, LEFT, RIGHT } from '../level/keys';
import { allowedBy, otherScheme, type Allowed } from '../level/levers';
import { DT } from '../level/physics';
import { extraReachOf } from '../level/refusals';
import type { Simulation } from '../level/simulation';
import * as S from '../level/state';
import type { Size } from '../maths/geometry';
import type { Guide } from './guide';
import { KeyCounts } from './key-counts';
import { NodeQueue } from './node-queue';
import { RESOLUTIONS, type Resolution } from './resolution';
import { FLIP_SCHEME, KEY_BITS, NO_NODE, SearchTree, TURN_ONE, TURN_THREE } from './search-tree';
import { StateKey } from './state-key';

const KEY_CHOICES = [RIGHT, LEFT, 0, RIGHT | JUMP, LEFT | JUMP, JUMP];

/** Milliseconds added to a state's estimate for each earlier state in its region. This gets it out of dead ends. */
const CROWDING_MS = 100;
/** Milliseconds added for each tick played, so that runs are brisk. */
const HASTE_MS = 2;
/** Milliseconds added for pulling a lever, so that runs do so only when it helps. */
const LEVER_MS = 60;
/** Milliseconds added in the air, so that runs walk where they can, as a person would. */
const AIRBORNE_MS = 150;
/** An action that is too slow to change the state's key goes on for up to this many lengths. */
const MOST_REPEATS = 16;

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

  private readonly tree: SearchTree;
  private readonly queue = new NodeQueue();
  private readonly seen = new KeyCounts();
  private readonly crowding = new KeyCounts();
  private readonly key: StateKey;
  private readonly allowed: Allowed;
  private readonly flipsScheme: boolean;
  /** Whether jump can matter to a player who is falling. */
  private readonly jumpsInFall: boolean;
  /** Whether a slot may creep, too slowly to change the key, while the player stands still. */
  private readonly slotsCreep: boolean;
  private closestNode = 0;
  /** 30 bits of the key of the node being expanded, which V8 keeps unboxed. */
  private parentHash = 0;

  constructor(
    private readonly simulation: Simulation,
    private readonly guide: Guide,
    readonly window: Size,
    private readonly scheme: Scheme,
    readonly resolution: Resolution,
  ) {
    const { world } = simulation;
    simulation.spawn(window, scheme);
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
    this.key.hashState();
    this.consider(NO_NODE, 0, 0);
  }

  get bytes(): number {
    return this.tree.bytes + this.seen.bytes + this.crowding.bytes;
  }

  /** The winning run, or else the one that came closest. */
  get witness(): Witness {
    const { w, h } = this.window;
    return {
      window: { w, h },
      scheme: this.scheme,
      inputs: this.tree.inputsTo(this.closestNode, this.scheme),
    };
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

  private expand(node: number): void {
    const { state } = this.simulation;
    const { turn } = this.allowed;
    this.tree.load(node);
    this.key.hashState();
    this.parentHash = this.key.hash[1] >> 2;
    const grounded = state[S.GROUNDED] === 1;
    const support = state[S.SUPPORT] | 0;
    const { quarter } = this.simulation;
    const isFalling = !grounded && state[S.COYOTE] === 0 && state[S.VY] >= 0;
    const choices = isFalling && !this.jumpsInFall ? 3 : KEY_CHOICES.length;

    this.branch(node, 0, choices);
    if (this.flipsScheme) this.branch(node, FLIP_SCHEME, choices);
    if (turn === 'anywhere' || (turn === 'standing' && grounded)) {
      if (this.guide.turnRule(support, quarter, 1)) this.branch(node, TURN_ONE, KEY_CHOICES.length);
      if (this.guide.turnRule(support, quarter, 3)) this.branch(node, TURN_THREE, KEY_CHOICES.length);
    }
    this.tree.release(node);
  }

  private branch(node: number, lever: number, choices: number): void {
    const { simulation } = this;
    for (let choice = 0; choice < choices && this.status === 'open'; choice++) {
      this.tree.load(node);
      if (lever === FLIP_SCHEME) simulation.setScheme(otherScheme(simulation.world.window.scheme));
      else if (lever !== 0) simulation.turn(lever === TURN_ONE ? 1 : 3);
      const action = lever | KEY_CHOICES[choice];
      const ticks = this.hold(action & KEY_BITS);
      if (simulation.playing) this.consider(node, action, ticks);
      else if (simulation.state[S.OUTCOME] === S.WON) {
        this.status = 'won';
        this.closestNode = this.tree.add(node, action, ticks);
      }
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
        if (state[S.OUTCOME] !== S.PLAYING) return played;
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

  private consider(parent: number, action: number, ticks: number): void {
    const { key, guide, simulation } = this;
    const { state } = simulation;
    if (this.seen.add(key.hash[0], key.hash[1]) > 0) return;
    const node = this.tree.add(parent, action, ticks);
    const estimate = guide.estimate();
    if (estimate < this.closest) {
      this.closest = estimate;
      this.closestNode = node;
    }
    const { landedOn } = simulation.world;
    if (landedOn !== S.NO_SUPPORT)
      this.furthest = Math.max(this.furthest, simulation.level.blocks[landedOn].step?.number ?? 0);

    key.hashRegion();
    const crowd = this.crowding.add(key.hash[0], key.hash[1]);
    const extras = crowd * CROWDING_MS + state[S.TICK] * HASTE_MS + (action > KEY_BITS ? LEVER_MS : 0);
    const airborne = state[S.GROUNDED] === 1 ? 0 : AIRBORNE_MS;
    this.queue.push(node, (estimate + extras + airborne) | 0);
  }
}
