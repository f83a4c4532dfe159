import type { AnyRules } from '../../registry/ruleset';
import type { ListedMove } from '../protocol';
import type { Move, MoveTree } from './move-tree';

export class MoveList {
  private told = '';
  private readonly spellings = new Map<string, string>();

  constructor(
    private readonly tree: MoveTree,
    private readonly rules: AnyRules,
  ) {}

  /** Undefined when it is as it was last time. */
  ifChanged(notation: string | undefined): ListedMove[] | undefined {
    const stamp = `${this.tree.revision} ${notation}`;
    if (stamp === this.told) return undefined;
    this.told = stamp;
    const moves = [...this.tree.moves.values()].flatMap(({ children }) => children as Required<Move>[]);
    return moves.map((move) => {
      const { id, parent, seat, action, isMain } = move;
      return { id, after: parent.id, seat, action, isMain, text: this.textOf(move, notation) };
    });
  }

  private textOf({ id, parent, action }: Required<Move>, notation: string | undefined): string {
    if (!notation || !this.rules.spell) return action;
    const key = `${id} ${notation}`;
    if (!this.spellings.has(key)) this.spellings.set(key, this.rules.spell(parent.state, action, notation));
    return this.spellings.get(key)!;
  }
}
