import type { Simulation } from '../level/simulation';
import { withRoom } from './typed-arrays';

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

  /** The actions that lead to a node from its root, and the tick of the first run at which that root lies. */
  lineTo(node: number): { rootTick: number; line: [action: number, ticks: number][] } {
    const { nodes } = this;
    const line: [number, number][] = [];
    let at = node * FIELDS;
    for (; nodes[at + PARENT] !== NO_NODE; at = nodes[at + PARENT] * FIELDS)
      line.push([nodes[at + ACTION], nodes[at + TICKS]]);
    return { rootTick: nodes[at + TICKS], line: line.reverse() };
  }
}
