// One game in play: the one entry for every input, and the one lock.
import { createRandom } from '../../maths/random';
import type { Offer, Question } from '../../registry/ruleset';
import { joinParts } from '../actions';
import type { Game } from '../game';
import type { BoardEvent, BoardInput, BoardUpdate, Lock, SessionOptions } from '../protocol';
import type { Sliced } from '../search/forcing';
import { chooseMove } from '../search/opponent';
import { spaceOf } from '../search/space';
import { MoveList } from './move-list';
import { endOf, MoveTree, nextOf, type Move } from './move-tree';
import { hintsOf, pick } from './picker';
import { defend, progressAt } from './puzzle-play';

/** Starts the name under which an option of a question can be picked from a list. */
const ANSWER = '?';

const LOCKED: Record<Lock, string> = {
  'game-over': 'The game is over.',
  replay: 'This is a replay: explore a variation to move from here.',
  computer: "It is the computer's turn.",
  projector: 'A projector only shows the game.',
};

type Outcome = Pick<BoardUpdate, 'cue' | 'refusal'>;

export class BoardSession {
  private readonly tree: MoveTree;
  /** The position after the document's moves. */
  private readonly opening: Move;
  private shown: Move;
  private isExploring = false;
  private selection: readonly string[] = [];
  /** An action and its answers so far, while it waits for another. */
  private parts: readonly string[] = [];
  private events: BoardEvent[] = [];
  private readonly list: MoveList;

  constructor(
    private readonly game: Game,
    private options: SessionOptions = {},
  ) {
    this.tree = new MoveTree(game.rules.start);
    this.list = new MoveList(this.tree, game.rules);
    this.shown = this.opening = game.moves.reduce(
      (last, action) => this.extend(last, action, false) as Move,
      this.tree.root,
    );
    this.show(this.opening);
  }

  /** `think` is for `reply`. */
  input(input: Exclude<BoardInput, { type: 'think' }>): BoardUpdate {
    const lock = this.lock();
    const isMove = input.type === 'pick' || input.type === 'play';
    const isLocked = lock && (isMove || (lock === 'projector' && input.type !== 'configure'));
    return this.update(isLocked ? { refusal: LOCKED[lock] } : this.obey(input));
  }

  /** The computer's move, if it is its turn. Nothing changes until the last slice. */
  *reply(): Sliced<BoardUpdate> {
    if (this.lock() !== 'computer') return this.update();
    const { rules, puzzle } = this.game;
    const { state, ply } = this.shown;
    if (!puzzle) {
      const { strength, seed } = this.options.computer!;
      return this.update(
        this.play((yield* chooseMove(spaceOf(rules, state), strength, createRandom(seed + ply)))!),
      );
    }
    const { action, refutes } = yield* defend(state, puzzle, rules);
    return this.update(this.play(action, refutes));
  }

  update(outcome: Outcome = {}): BoardUpdate {
    const { rules } = this.game;
    const { state, id } = this.shown;
    const { window, seat } = this.options;
    const [lock, question] = [this.lock(), this.question()];
    return {
      ...outcome,
      snapshot: rules.snapshot(state, { window: window ?? undefined, seat: seat ?? undefined }),
      hints: lock ? [] : hintsOf(this.offers(), this.selection),
      question: question && {
        prompt: question.prompt,
        options: question.options.map(({ action, label }) => ({ name: ANSWER + action, label })),
      },
      lock,
      toMove: rules.toMove(state),
      ending: rules.ending(state),
      puzzle: this.puzzleAt(this.shown),
      moves: this.list.ifChanged(this.options.notation),
      shown: id,
      isExploring: this.isExploring,
      canOppose: this.canOppose(),
      events: this.events.splice(0),
    };
  }

  private lock(): Lock | undefined {
    const { rules, puzzle } = this.game;
    const { shown, options, isExploring } = this;
    if (options.isProjector) return 'projector';
    if (!isExploring && (nextOf(shown) || !shown.isMain)) return 'replay';
    const isDefended = puzzle !== undefined && options.isDefended !== false && !isExploring;
    if (rules.ending(shown.state) || (isDefended && this.puzzleAt(shown)?.result !== 'open'))
      return 'game-over';
    return !isExploring && this.isComputers(rules.toMove(shown.state)) ? 'computer' : undefined;
  }

  private canOppose(): boolean {
    const { rules, puzzle } = this.game;
    return !puzzle && rules.space?.(rules.start).score !== undefined;
  }

  private isComputers(seat: number): boolean {
    const { puzzle } = this.game;
    if (puzzle) return this.options.isDefended !== false && seat !== puzzle.solver;
    return this.options.computer?.seat === seat && this.canOppose();
  }

  private puzzleAt(move: Move): BoardUpdate['puzzle'] {
    const { puzzle, rules } = this.game;
    return puzzle && progressAt(move, this.opening, puzzle, rules);
  }

  private question(): Question | undefined {
    return this.parts.length > 0 ? this.game.rules.followUp?.(this.shown.state, this.parts) : undefined;
  }

  private offers(): readonly Offer[] {
    return this.question()?.options ?? this.game.rules.legal(this.shown.state);
  }

  private obey(input: Exclude<BoardInput, { type: 'think' }>): Outcome {
    switch (input.type) {
      case 'pick':
        return this.pick(input.name);
      case 'play': {
        const { notation } = this.options;
        return this.play(
          (notation && this.game.rules.read?.(this.shown.state, input.action, notation)) || input.action,
        );
      }
      case 'cancel':
        [this.selection, this.parts] = [[], []];
        return {};
      case 'go':
        return this.go(this.tree.moves.get(input.move));
      case 'step': {
        const { shown, tree } = this;
        const next = nextOf(shown) ?? (this.isExploring ? shown.children.at(-1) : undefined);
        return this.go(
          { first: tree.root, previous: shown.parent, next, last: endOf(next ?? shown) }[input.to],
        );
      }
      case 'explore': {
        let fork = this.shown;
        while (!input.isOn && !fork.isMain) fork = fork.parent!;
        this.isExploring = input.isOn;
        return this.go(fork);
      }
      case 'show-line':
        return this.showLine(input.line);
      case 'take-back':
        return this.takeBack();
      case 'restart':
        this.isExploring = false;
        this.tree.cutAfter(this.opening);
        return this.go(this.opening);
      case 'configure':
        this.options = { ...this.options, ...input.options };
        return {};
    }
  }

  private pick(name: string): Outcome {
    const answer = this.question()?.options.find(({ action }) => ANSWER + action === name);
    const picked = answer ? { offer: answer } : pick(this.offers(), this.selection, name);
    if ('selection' in picked) {
      this.selection = picked.selection;
      return this.selection.includes(name) ? { cue: 'select' } : {};
    }
    [this.parts, this.selection] = [[...this.parts, picked.offer.action], []];
    return this.question() ? { cue: 'select' } : this.play(joinParts(this.parts));
  }

  private extend(from: Move, action: string, isVariation: boolean): Move | string {
    const applied = this.game.rules.apply(from.state, action);
    return 'refusal' in applied
      ? applied.refusal
      : this.tree.add(from, { ...applied, seat: this.game.rules.toMove(from.state) }, isVariation);
  }

  private play(action: string, refutes = false): Outcome {
    const move = this.extend(this.shown, action, this.isExploring);
    if (typeof move === 'string') {
      this.parts = [];
      return { refusal: move };
    }
    move.refutes ||= refutes;
    const { ply, seat, cue } = move as Required<Move>;
    const isVariation = this.isExploring;
    this.events.push({
      type: 'movePlayed',
      action: move.action!,
      seat,
      ply,
      cue,
      isVariation,
      scores: this.scoresAt(move),
    });
    this.show(move);
    const ending = isVariation ? undefined : this.endingAt(move);
    if (ending) this.events.push({ type: 'gameOver', ...ending });
    return { cue };
  }

  private endingAt(move: Move): BoardUpdate['ending'] {
    const { rules, puzzle } = this.game;
    const result = this.options.isDefended === false ? undefined : this.puzzleAt(move)?.result;
    if (result === 'solved') return { winners: [puzzle!.solver], summary: 'The puzzle is solved.' };
    return result === 'failed' ? { winners: [], summary: 'The puzzle is failed.' } : rules.ending(move.state);
  }

  private scoresAt({ state }: Move): number[] {
    return this.game.rules
      .snapshot(state, { window: { q: 0, r: 0, width: 0, height: 0 } })
      .seats.map(({ score }) => score);
  }

  private show(move: Move): void {
    const { rules } = this.game;
    [this.shown, this.selection, this.parts] = [move, [], []];
    const { ply, state } = move;
    this.events.push({
      type: 'positionChanged',
      ply,
      toMove: rules.toMove(state),
      scores: this.scoresAt(move),
      position: rules.position(state),
    });
  }

  private go(move: Move | undefined): Outcome {
    if (!move || move === this.shown) return {};
    const isStepOn = move.parent === this.shown;
    this.isExploring ||= !move.isMain;
    this.show(move);
    return isStepOn ? { cue: move.cue } : {};
  }

  private showLine(line: readonly string[]): Outcome {
    const moves: Move[] = [];
    for (const action of line) {
      const move = this.extend(moves.at(-1) ?? this.opening, action, true);
      if (typeof move === 'string') return { refusal: move };
      moves.push(move);
    }
    this.tree.favour(moves);
    this.isExploring = true;
    this.go(this.opening);
    return {};
  }

  /** The document's own moves stay. */
  private takeBack(): Outcome {
    const isKept = ({ isMain, ply }: Move): boolean =>
      isMain && (this.isExploring || ply <= this.opening.ply);
    let move = this.shown;
    if (isKept(move) || this.lock() === 'replay') return { refusal: 'There is no move to take back.' };
    while (!this.isExploring && this.isComputers(move.seat!) && !isKept(move.parent!)) move = move.parent!;
    this.tree.remove(move);
    this.show(move.parent!);
    return {};
  }
}
