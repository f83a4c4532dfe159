import type { Simulation } from '../level/simulation';
import { withRoom } from './typed-arrays';

export const NO_NODE = -1;

const PARENT = 0;
const ACTION = 1;
const TICKS = 2;
const ROOM = 3;
const FIELDS = 4;
/** States are kept in pages of 128. One array that doubled would leave as much again for the collector. */
const PAGE_BITS = 7;
const PAGE_MASK = (1 << PAGE_BITS) - 1;

/** How each node was reached. Its state is kept only until it is expanded, and the room is then used again. */
export class SearchTree {
  private nodes = new Int32Array(256 * FIELDS);
  private count = 0;
  private readonly pages: Float64Array[] = [];
  private rooms = 0;
  private readonly vacant: number[] = [];

  constructor(private readonly simulation: Simulation) {}

  get bytes(): number {
    return this.nodes.byteLength + this.rooms * this.simulation.state.byteLength;
  }

  /** Adds the simulation's current state. */
  add(parent: number, action: number, ticks: number): number {
    const { simulation } = this;
    const { length } = simulation.state;
    const room = this.vacant.pop() ?? this.rooms++;
    if (room >> PAGE_BITS === this.pages.length) this.pages.push(new Float64Array(length << PAGE_BITS));
    simulation.saveTo(this.pages[room >> PAGE_BITS], (room & PAGE_MASK) * length);
    const at = this.count * FIELDS;
    const nodes = (this.nodes = withRoom(this.nodes, at + FIELDS));
    nodes[at + PARENT] = parent;
    nodes[at + ACTION] = action;
    nodes[at + TICKS] = ticks;
    nodes[at + ROOM] = room;
    return this.count++;
  }

  load(node: number): void {
    const { simulation } = this;
    const room = this.nodes[node * FIELDS + ROOM];
    simulation.loadFrom(this.pages[room >> PAGE_BITS], (room & PAGE_MASK) * simulation.state.length);
  }

  release(node: number): void {
    this.vacant.push(this.nodes[node * FIELDS + ROOM]);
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
