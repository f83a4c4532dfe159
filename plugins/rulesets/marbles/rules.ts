import {
  DIRECTIONS,
  type Applied,
  type BoardSnapshot,
  type Ending,
  type Offer,
  type Rules,
} from 'playproof/plugin';
import { Target, type Goal } from './goal';
import { alphabetically, leadsWithLast, spellings } from './notation';
import { whyNot } from './refusal';
import { spaceOf } from './space';
import { lostBy, SIDE_NAMES, SIDES, type MarblesState } from './state';
import { countOf, directionOf, ejects, lineOf, pushedBy, squareOf, Table, type Squares } from './table';

const tidied = (written: string): string => written.trim().toLowerCase();

export class MarblesRules implements Rules<MarblesState, Goal> {
  constructor(
    private readonly squares: Squares,
    readonly start: MarblesState,
    private readonly toWin: number,
  ) {}

  toMove(state: MarblesState): number {
    return state.turn;
  }

  ending(state: MarblesState): Ending | undefined {
    const loser = lostBy(state).findIndex((count) => count >= this.toWin);
    if (loser >= 0)
      return { winners: [1 - loser], summary: `${SIDE_NAMES[1 - loser]} wins, with ${this.toWin} ejected.` };
    const isStuck = this.tableOf(state).moves().length === 0;
    return isStuck ? { winners: [], summary: `${SIDE_NAMES[state.turn]} has no move: a draw.` } : undefined;
  }

  legal(state: MarblesState): Offer[] {
    return this.tableOf(state)
      .moves()
      .map((move) => this.offerOf(move));
  }

  apply(state: MarblesState, written: string): Applied<MarblesState> {
    const { squares } = this;
    const move = this.find(state, written, 'aba-pro');
    if (move === undefined) return { refusal: whyNot(this.tableOf(state), tidied(written)) };
    const step = squares.steps[directionOf(move)];
    const moving = this.movedBy(move);
    const moved = state.marbles.map((marble) =>
      moving.includes(marble.square) ? { ...marble, square: marble.square + step } : marble,
    );
    return {
      state: {
        marbles: moved.filter(({ square }) => squares.isCell(square)),
        fallen: [...state.fallen, ...moved.filter(({ square }) => !squares.isCell(square))],
        turn: 1 - state.turn,
        plies: state.plies + 1,
        lastMove: move,
      },
      action: spellings(squares, move, 'aba-pro')[0],
      cue: ejects(move) ? 'eject' : pushedBy(move) > 0 ? 'push' : 'move',
    };
  }

  spell(state: MarblesState, action: string, notation: string): string {
    return spellings(this.squares, this.find(state, action, 'aba-pro')!, notation)[0];
  }

  read(state: MarblesState, written: string, notation: string): string | undefined {
    // What is not legal in the standard notation is left for `apply` to explain.
    if (notation === 'aba-pro') return written;
    const move = this.find(state, written, notation);
    return move === undefined ? undefined : spellings(this.squares, move, 'aba-pro')[0];
  }

  position(state: MarblesState): Record<string, unknown> {
    const [black, white] = this.tableOf(state).marbles.map((own) =>
      own.sort(alphabetically(this.squares)).map((square) => this.squares.nameOf(square)),
    );
    const lost = lostBy(state);
    return { black, white, turn: SIDES[state.turn], ejected: { black: lost[0], white: lost[1] } };
  }

  snapshot(state: MarblesState): BoardSnapshot {
    const { squares } = this;
    const [table, { lastMove }] = [this.tableOf(state), state];
    const threats = table.isOver
      ? []
      : [0, 1].flatMap((side) => table.pushes(side, true)).map((move) => this.movedBy(move).at(-1)!);
    return {
      pieces: state.marbles.map(({ id, side, square }) => ({
        id,
        art: SIDES[side],
        ...squares.hexOf(square),
      })),
      gutter: state.fallen.map(({ id, side, square }) => ({
        id,
        art: SIDES[side],
        exit: square < 0 ? undefined : squares.hexOf(square),
      })),
      lastMove: (lastMove === undefined ? [] : squares.groupOf(lastMove)).map((square) => ({
        from: squares.hexOf(square),
        to: squares.hexOf(square + squares.steps[directionOf(lastMove!)]),
      })),
      threats: [...new Set(threats)].map((square) => squares.hexOf(square)),
      seats: SIDES.map((art, side) => ({
        name: SIDE_NAMES[side],
        art,
        score: table.lost[1 - side],
        facts: [],
      })),
      trays: [],
      status: this.ending(state)?.summary ?? `${SIDE_NAMES[state.turn]} to move`,
    };
  }

  pursue(goal: Goal, from: MarblesState): ReturnType<NonNullable<Rules<MarblesState, Goal>['pursue']>> {
    const target = new Target(goal, from, this.toWin);
    return {
      title: target.title,
      standing: (state, turnsLeft) => target.standing(lostBy(state), turnsLeft),
      turnsTaken: ({ plies }) => target.turnsTaken(plies),
    };
  }

  space(state: MarblesState, puzzle?: { goal: Goal; from: MarblesState }): ReturnType<typeof spaceOf> {
    return spaceOf(
      this.tableOf(state),
      state.plies,
      puzzle && new Target(puzzle.goal, puzzle.from, this.toWin),
    );
  }

  private tableOf(state: MarblesState): Table {
    const marbles = SIDES.map((_, side) =>
      state.marbles.filter((marble) => marble.side === side).map(({ square }) => square),
    );
    return new Table(this.squares, marbles, state.turn, lostBy(state), this.toWin);
  }

  private find(state: MarblesState, written: string, notation: string): number | undefined {
    const text = tidied(written);
    const cell = this.squares.grid.cellNamed(/^[a-z]+\d+/.exec(text)?.[0] ?? '');
    const first = cell < 0 ? -1 : this.squares.at(cell);
    return this.tableOf(state)
      .moves()
      .find(
        (move) =>
          this.squares.groupOf(move).includes(first) &&
          spellings(this.squares, move, notation).includes(text),
      );
  }

  /** The mover's marbles, and then those that they push. */
  private movedBy(move: number): number[] {
    const step = this.squares.steps[directionOf(move)];
    const pushed = Array.from(
      { length: pushedBy(move) },
      (_, at) => squareOf(move) + (countOf(move) + at) * step,
    );
    return [...this.squares.groupOf(move), ...pushed];
  }

  private offerOf(move: number): Offer {
    const { squares } = this;
    const group = squares.groupOf(move);
    // Where the leading marble lands: no other move of the same group ends there.
    const leader = lineOf(move) < 0 || leadsWithLast(move) ? group.at(-1)! : group[0];
    const select = group.map((square) => squares.nameOf(square));
    const deed = ejects(move)
      ? ', ejecting a marble'
      : pushedBy(move) > 0
        ? `, pushing ${pushedBy(move)}`
        : '';
    return {
      action: spellings(squares, move, 'aba-pro')[0],
      label: `${select.join(' ')} ${DIRECTIONS[directionOf(move)].name}${deed}`,
      select,
      target: squares.nameOf(leader + squares.steps[directionOf(move)]),
      isAttack: pushedBy(move) > 0,
    };
  }
}
