import type { BoardDocument } from '../../engine/board/document';
import { HexGrid } from '../../engine/board/grid';
import type { BoardInput, BoardUpdate, ListedMove, SessionOptions } from '../../engine/board/protocol';
import type { BoardScene } from '../../engine/board/snapshot';
import type { RulesetInfo } from '../../engine/registry/ruleset';
import { saidIn } from '../language';
import type { TableRuntime } from './contract';

/** So that a move is seen to land before the answer to it. */
const PAUSE_BEFORE_THINKING_MS = 450;

/** A game as the runtime last told it. */
export interface Game {
  board: BoardDocument;
  ruleset: RulesetInfo | undefined;
  scene: BoardScene;
  grid: HexGrid;
  update: BoardUpdate;
  moves: readonly ListedMove[];
  options: SessionOptions;
}

export interface DealerListener {
  /** `before` is left out for a game that has just opened. */
  updated(game: Game, before?: Game): void;
  failed(failure: unknown): void;
}

/** Talks to the runtime: passes inputs on, drops answers about an earlier board, and lets the computer move. */
export class Dealer {
  game: Game | undefined;
  /** Rises with each board. */
  private deal = 0;
  private opening: Promise<unknown> = Promise.resolve();
  private rulesets: Promise<RulesetInfo[]> | undefined;
  private chosen: Pick<SessionOptions, 'computer' | 'notation'> = {};
  private thinking: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly runtime: TableRuntime,
    private readonly listener: DealerListener,
  ) {}

  open(board: BoardDocument, asked: SessionOptions = {}): Promise<void> {
    const deal = this.endGame();
    const opened = (async () => {
      const ruleset = (await (this.rulesets ??= this.runtime.rulesets())).find(
        ({ key }) => key === board.ruleset,
      );
      if (deal !== this.deal) return;
      const notations = Object.keys(ruleset?.notations ?? {});
      const notation = [this.chosen.notation, board.notation, notations[0]].find((name) =>
        notations.includes(name!),
      );
      const options = { ...this.chosen, notation, ...asked };
      const update = saidIn(await this.runtime.open(board, options));
      if (deal !== this.deal) return;
      const scene = update.scene!;
      this.take({
        board,
        ruleset: saidIn(ruleset),
        scene,
        grid: new HexGrid(scene.grid),
        update,
        moves: update.moves ?? [],
        options,
      });
    })();
    return (this.opening = opened.catch(this.listener.failed));
  }

  async send(input: BoardInput): Promise<void> {
    const { deal } = this;
    await this.opening;
    if (deal !== this.deal || !this.game) return;
    const update = saidIn(await this.runtime.input(input).catch(this.listener.failed));
    if (deal !== this.deal || !update) return;
    if (input.type === 'think') this.thinking = undefined;
    const before = this.game;
    const changes = input.type === 'configure' ? input.options : undefined;
    if (changes?.notation) this.chosen.notation = changes.notation;
    if (changes?.computer !== undefined) this.chosen.computer = changes.computer;
    const options = changes ? { ...before.options, ...changes } : before.options;
    this.take({ ...before, update, moves: update.moves ?? before.moves, options }, before);
  }

  endGame(): number {
    clearTimeout(this.thinking);
    this.thinking = undefined;
    return ++this.deal;
  }

  private take(game: Game, before?: Game): void {
    this.game = game;
    if (game.update.lock === 'computer')
      this.thinking ??= setTimeout(() => void this.send({ type: 'think' }), PAUSE_BEFORE_THINKING_MS);
    this.listener.updated(game, before);
  }
}
