import { withRoom } from './typed-arrays';

/** A binary heap of node numbers, lowest priority first, in typed arrays so that a push allocates nothing. */
export class NodeQueue {
  size = 0;
  private nodes = new Int32Array(256);
  private priorities = new Int32Array(256);

  get bytes(): number {
    return this.nodes.byteLength + this.priorities.byteLength;
  }

  get lowest(): number {
    return this.priorities[0];
  }

  /** `priority` is a whole number. */
  push(node: number, priority: number): void {
    const nodes = (this.nodes = withRoom(this.nodes, this.size + 1));
    const priorities = (this.priorities = withRoom(this.priorities, this.size + 1));
    let at = this.size++;
    for (let parent = (at - 1) >> 1; at > 0 && priorities[parent] > priority; parent = (at - 1) >> 1) {
      nodes[at] = nodes[parent];
      priorities[at] = priorities[parent];
      at = parent;
    }
    nodes[at] = node;
    priorities[at] = priority;
  }

  pop(): number {
    const { nodes, priorities } = this;
    const first = nodes[0];
    const last = --this.size;
    let at = 0;
    for (let child = 1; child < last; child = at * 2 + 1) {
      if (child + 1 < last && priorities[child + 1] < priorities[child]) child++;
      if (priorities[child] >= priorities[last]) break;
      nodes[at] = nodes[child];
      priorities[at] = priorities[child];
      at = child;
    }
    nodes[at] = nodes[last];
    priorities[at] = priorities[last];
    return first;
  }
}
