import type { Applied, BoardSnapshot, Ending, Offer, Pursuit, Question, Rules } from 'playproof/plugin';
import { buySteps, END_TURN, firstSteps } from './actions';
import type { Table } from './estate';
import { pursuitOf } from './goal';
import { keyOf } from './key';
import { positionOf } from './position';
import { whyNot, whyNotAnswer } from './refusal';
import type { Goal } from './schema';
import { endingOf } from './scoring';
import { snapshotOf } from './snapshot';
import { draftOf, isOver, moverOf, type Draft, type EstatesState } from './state';
import type { Choice, Step } from './steps';
import { endTurn } from './turns';

type Attempt = { draft: Draft; choice?: Choice } | { refusal: string };

const MOST_RECENT = 32;

export class EstatesRules implements Rules<EstatesState, Goal> {
  /** The states lately asked about, which in a search are its path. */
  private readonly recent: { state: EstatesState; steps: readonly Step[] }[] = [];
  /** A puzzle's last round. All that chance does up to then is shown, so that nothing unseen decides it. */
  private horizon = -1;

  constructor(
    private readonly table: Table,
    readonly start: EstatesState,
  ) {}

  toMove = moverOf;
  key = keyOf;

  ending(state: EstatesState): Ending | undefined {
    return isOver(state) ? endingOf(state) : undefined;
  }

  legal(state: EstatesState): Offer[] {
    return this.stepsAt(state).map(({ offer }) => offer);
  }

  followUp(state: EstatesState, parts: readonly string[]): Question | undefined {
    const attempt = this.attempt(state, parts);
    const choice = 'refusal' in attempt ? undefined : attempt.choice;
    return choice && { prompt: choice.prompt, options: choice.steps.map(({ offer }) => offer) };
  }

  apply(state: EstatesState, action: string): Applied<EstatesState> {
    const parts = action
      .toLowerCase()
      .replace(/\s+/g, ' ')
      .split(',')
      .map((part) => part.trim());
    const attempt = this.attempt(state, parts);
    if ('refusal' in attempt) return attempt;
    if (attempt.choice) return { refusal: whyNotAnswer(attempt.choice, undefined) };
    const { state: after, me } = attempt.draft;
    const isDone =
      parts[0] === END_TURN.offer.action ||
      (after.dice.length === 0 && buySteps(this.table, after).length === 0);
    return {
      state: isDone ? endTurn(this.table, after) : after,
      action: parts.join(', '),
      cue: me.score > state.players[moverOf(state)].score ? 'score' : 'move',
    };
  }

  position(state: EstatesState): Record<string, unknown> {
    return positionOf(this.table, state);
  }

  snapshot(state: EstatesState, { seat }: { seat?: number }): BoardSnapshot {
    return snapshotOf(this.table, state, seat, this.horizon);
  }

  pursue(goal: Goal, from: EstatesState): Pursuit<EstatesState> {
    this.horizon = from.round + goal.within - 1;
    return pursuitOf(this.table, goal, from);
  }

  private stepsAt(state: EstatesState): readonly Step[] {
    const { recent } = this;
    const at = recent.findIndex((entry) => entry.state === state);
    if (at >= 0) recent.splice(0, at);
    else if (recent.unshift({ state, steps: firstSteps(this.table, state) }) > MOST_RECENT) recent.pop();
    return recent[0].steps;
  }

  /** Only a step on offer is ever run, so what is listed and what is accepted cannot differ. */
  private attempt(state: EstatesState, [first, ...answers]: readonly string[]): Attempt {
    if (isOver(state)) return { refusal: 'The game is over.' };
    const step = this.stepsAt(state).find(({ offer }) => offer.action === first);
    if (!step) return { refusal: whyNot(this.table, state, first) };
    const draft = draftOf(state);
    let choice = step.run(draft) ?? undefined;
    for (const answer of answers) {
      if (!choice)
        return {
          refusal: `There is nothing left to choose, so ${JSON.stringify(answer)} is one part too many.`,
        };
      const next = choice.steps.find(({ offer }) => offer.action === answer);
      if (!next) return { refusal: whyNotAnswer(choice, answer) };
      choice = next.run(draft) ?? undefined;
    }
    return { draft, choice };
  }
}
