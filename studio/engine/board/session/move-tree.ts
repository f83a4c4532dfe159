import type { Cue } from '../../registry/ruleset';

export interface Move {
  id: number;
  ply: number;
  /** After it. */
  state: unknown;
  /** These four are left out for the start. */
  parent?: Move;
  action?: string;
  seat?: number;
  cue?: Cue;
  /** The first carries on the line. */
  children: Move[];
  /** Whether it is on the game's own line. */
  isMain: boolean;
  /** In a puzzle: a defence after which the goal cannot be forced. */
  refutes?: boolean;
}

export class MoveTree {
  readonly root: Move;
  readonly moves = new Map<number, Move>();
  /** Rises with each change. */
  revision = 0;

  constructor(start: unknown) {
    this.root = { id: 0, ply: 0, state: start, children: [], isMain: true };
    this.moves.set(0, this.root);
  }

  /** The same action from the same position is the same move. */
  add(
    parent: Move,
    made: Required<Pick<Move, 'state' | 'action' | 'seat' | 'cue'>>,
    isVariation: boolean,
  ): Move {
    const known = parent.children.find(({ action }) => action === made.action);
    if (known && (known.isMain || isVariation)) return known;
    const isMain = !isVariation && parent.isMain;
    if (known) parent.children.splice(parent.children.indexOf(known), 1);
    const move = known ?? {
      ...made,
      id: this.revision + 1,
      ply: parent.ply + 1,
      parent,
      children: [],
      isMain,
    };
    move.isMain = isMain;
    parent.children[isMain ? 'unshift' : 'push'](move);
    this.moves.set(move.id, move);
    this.revision++;
    return move;
  }

  /** Makes a line the one that stepping on follows: the last from a move of the game, and else the first. */
  favour(line: readonly Move[]): void {
    for (const move of line.filter(({ isMain }) => !isMain)) {
      const { children, isMain } = move.parent!;
      children.splice(children.indexOf(move), 1);
      children[isMain ? 'push' : 'unshift'](move);
    }
    this.revision++;
  }

  remove(move: Move): void {
    const { children } = move.parent!;
    this.cutAfter(move);
    this.moves.delete(move.id);
    children.splice(children.indexOf(move), 1);
  }

  /** Removes all that follows a move. */
  cutAfter(move: Move): void {
    for (const doomed = move.children.splice(0); doomed.length > 0;) {
      const next = doomed.pop()!;
      this.moves.delete(next.id);
      doomed.push(...next.children);
    }
    this.revision++;
  }
}

/** The next move on a move's own line. */
export const nextOf = (move: Move): Move | undefined =>
  move.children.find(({ isMain }) => isMain === move.isMain);

export function endOf(move: Move): Move {
  let end = move;
  for (let next = nextOf(end); next; next = nextOf(end)) end = next;
  return end;
}
