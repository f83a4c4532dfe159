// Plays a ruleset's game with seeded choices.
import { joinParts } from '../../board/actions';
import type { Game } from '../../board/game';
import { createRandom, type Random } from '../../maths/random';
import type { AnyRules } from '../../registry/ruleset';
import { pick } from './values';

export interface Turn {
  state: unknown;
  /** What was played from it. None, at the end. */
  action?: string;
}

/** More than any action needs: it stops a `followUp` that never has enough. */
const MOST_ANSWERS = 64;

/** A first choice, with an answer to each question that follows it. */
export function wholeAction(rules: AnyRules, state: unknown, first: string, random: Random): string {
  const parts = [first];
  while (parts.length < MOST_ANSWERS) {
    const options = rules.followUp?.(state, parts)?.options;
    if (!options?.length) break;
    parts.push(pick(options, random).action);
  }
  return joinParts(parts);
}

/** Each state is yielded before the rules see it. It stops at a refusal. */
export function* playOut({ rules, state: start }: Game, moves: number): Generator<Turn> {
  const random = createRandom(1);
  let state = start;
  for (let played = 0; ; played++) {
    const turn: Turn = { state };
    yield turn;
    const offers = played < moves ? rules.legal(state) : [];
    if (offers.length === 0) return;
    // The most promising come first, and they bring a game to its end.
    const { action } = random.next() < 0.5 ? offers[0] : pick(offers, random);
    turn.action = wholeAction(rules, state, action, random);
    const applied = rules.apply(state, turn.action);
    if ('refusal' in applied) return;
    state = applied.state;
  }
}

/** All that the rules say of a state. */
export const viewOf = ({ rules, puzzle }: Game, state: unknown): object => ({
  toMove: rules.toMove(state),
  ending: rules.ending(state),
  position: rules.position(state),
  legal: rules.legal(state),
  snapshot: rules.snapshot(state, {}),
  key: rules.key?.(state),
  goal: puzzle && {
    title: puzzle.title,
    standing: puzzle.pursuit.standing(state, puzzle.within),
    turnsTaken: puzzle.pursuit.turnsTaken(state),
  },
});
