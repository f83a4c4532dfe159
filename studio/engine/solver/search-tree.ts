import type { Scheme, WitnessInput } from '../level/document';
import { keyNames } from '../level/keys';
import { otherScheme } from '../level/levers';
import type { Simulation } from '../level/simulation';
import { withRoom } from './typed-arrays';

/** An action is the keys to hold, plus at most one of these, done first. */
export const FLIP_SCHEME = 8;
export const TURN_ONE = 16;
export const TURN_THREE = 32;
export const KEY_BITS = 7;

export const NO_NODE = -1;

const PARENT = 0;
const ACTION = 1;
const TICKS = 2;
const STATE_AT = 3;
const FIELDS = 4;

/** How each node was reached. Its state is kept only until it is expanded, and the room is then used again. */
export class SearchTree {
  private nodes = new Int32Array(256 * FIELDS);
  private count = 0;
  private states: Float64Array;
  private statesUsed = 0;
  private readonly vacant: number[] = [];

  constructor(private readonly simulation: Simulation) {
    this.states = new Float64Array(128 * simulation.state.length);
  }

  get bytes(): number {
    return this.nodes.byteLength + this.states.byteLength;
  }

  /** Adds the simulation's current state. */
  add(parent: number, action: number, ticks: number): number {
    const { simulation } = this;
    let stateAt = this.vacant.pop();
    if (stateAt === undefined) {
      stateAt = this.statesUsed;
      this.statesUsed += simulation.state.length;
      this.states = withRoom(this.states, this.statesUsed);
    }
    simulation.saveTo(this.states, stateAt);
    const at = this.count * FIELDS;
    const nodes = (this.nodes = withRoom(this.nodes, at + FIELDS));
    nodes[at + PARENT] = parent;
    nodes[at + ACTION] = action;
    nodes[at + TICKS] = ticks;
    nodes[at + STATE_AT] = stateAt;
    return this.count++;
  }

  load(node: number): void {
    this.simulation.loadFrom(this.states, this.nodes[node * FIELDS + STATE_AT]);
  }

  release(node: number): void {
    this.vacant.push(this.nodes[node * FIELDS + STATE_AT]);
  }

  /** The inputs that lead from the root, in `startScheme`, to a node. */
  inputsTo(node: number, startScheme: Scheme): WitnessInput[] {
    const { nodes } = this;
    const line: number[] = [];
    for (let at = node * FIELDS; nodes[at + PARENT] !== NO_NODE; at = nodes[at + PARENT] * FIELDS)
      line.push(at);

    const inputs: WitnessInput[] = [];
    let scheme = startScheme;
    let heldBefore = -1;
    for (const at of line.reverse()) {
      const action = nodes[at + ACTION];
      if (action & FLIP_SCHEME) inputs.push({ scheme: (scheme = otherScheme(scheme)) });
      if (action & (TURN_ONE | TURN_THREE)) inputs.push({ turn: action & TURN_ONE ? 1 : 3 });
      const last = inputs[inputs.length - 1];
      if (action === heldBefore && 'ticks' in last) last.ticks += nodes[at + TICKS];
      else inputs.push({ ticks: nodes[at + TICKS], hold: keyNames(action & KEY_BITS) });
      heldBefore = action & KEY_BITS;
    }
    return inputs;
  }
}
