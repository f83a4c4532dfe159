// What must hold in every state of a ruleset's game.
import { wholeActions } from '../../board/actions';
import type { Game } from '../../board/game';
import { NO_CELL } from '../../board/grid';
import { createRandom } from '../../maths/random';
import { copyOf, differenceOf } from './difference';
import { described, type Breach } from './examiner';
import { viewOf, wholeAction } from './playout';

/** `setUpAt` sets the same board up afresh, in another position. */
type Law = (
  game: Game,
  state: unknown,
  setUpAt: (position: Record<string, unknown>) => Game,
) => Breach | undefined;

const ACTIONS_TRIED = 6;
const NONSENSE = 'no such action';

/** Spread evenly over those that are legal. */
function someActions({ rules }: Game, state: unknown): string[] {
  const [offers, random] = [rules.legal(state), createRandom(1)];
  const stride = Math.ceil(offers.length / ACTIONS_TRIED);
  return offers
    .filter((_, at) => at % stride === 0)
    .map(({ action }) => wholeAction(rules, state, action, random));
}

export const keepsState: Law = (game, state) => {
  const before = copyOf({ state });
  const breachBy = (culprit: string): Breach | undefined => {
    const change = described(differenceOf(before, { state }));
    const fix = 'Undo and the solver keep old states: copy what changes, and give a new one.';
    return change ? { cause: `${culprit} changes the state that it is given: ${change}`, fix } : undefined;
  };
  viewOf(game, state);
  const actions = someActions(game, state);
  const byAsking = breachBy('a function that should only answer');
  if (byAsking) return byAsking;
  for (const action of actions) game.rules.apply(state, action);
  return breachBy('"apply"');
};

export const appliesOffers: Law = (game, state) => {
  const { rules, grid } = game;
  const [offers, ending] = [rules.legal(state), rules.ending(state)];
  if (ending && offers.length > 0)
    return {
      cause: `the game is over, but "legal" offers "${offers[0].action}"`,
      fix: 'Offer nothing once there is an "ending".',
    };
  if (!ending && offers.length === 0)
    return {
      cause: 'nothing is legal, but the game is not over',
      fix: 'Give an "ending" there, or offer a pass.',
    };
  for (const action of someActions(game, state)) {
    const applied = rules.apply(state, action);
    if ('refusal' in applied)
      return {
        cause: `"legal" offers "${action}", but "apply" refuses it (${applied.refusal})`,
        fix: 'Make the two agree.',
      };
    if (applied.action !== action)
      return {
        cause: `"legal" offers "${action}", but "apply" calls it "${applied.action}"`,
        fix: 'Spell it the same in both.',
      };
  }
  if (!('refusal' in rules.apply(state, NONSENSE)))
    return {
      cause: `"apply" accepts "${NONSENSE}"`,
      fix: 'A board\'s "moves" may hold anything: give a { refusal } for what is not legal.',
    };

  const items = new Set(rules.snapshot(state, {}).trays.flatMap((tray) => tray.items.map(({ id }) => id)));
  for (const { action, select, target } of offers) {
    const unknown = [...select, target].find((name) => !items.has(name) && grid.cellNamed(name) === NO_CELL);
    if (unknown !== undefined)
      return {
        cause: `"${action}" is picked by "${unknown}", which is neither a cell nor an item of a tray`,
        fix: 'No player could pick it: name one of those in its "select" and "target".',
      };
  }
  return undefined;
};

export const writesPosition: Law = ({ rules }, state, setUpAt) => {
  const position = rules.position(state);
  const again = setUpAt(position);
  const change = described(differenceOf({ position }, { position: again.rules.position(again.state) }));
  const fix = 'Have "setUp" read all that "position" writes.';
  return change ? { cause: `a board set up from its own "position" differs: ${change}`, fix } : undefined;
};

export const readsSpellings: Law = (game, state) => {
  const { rules, ruleset } = game;
  for (const notation of Object.keys(ruleset.notations ?? {}).slice(1))
    for (const action of someActions(game, state)) {
      const spelt = rules.spell?.(state, action, notation) ?? action;
      const read = rules.read ? rules.read(state, spelt, notation) : spelt;
      if (read !== action)
        return {
          cause: `"${action}" is spelt "${spelt}" in "${notation}", which is read as ${read === undefined ? 'nothing' : `"${read}"`}`,
          fix: 'Have "read" undo "spell".',
        };
    }
  return undefined;
};

export const agreesWithSpace: Law = ({ rules }, state) => {
  const space = rules.space?.(state);
  if (!space) return undefined;
  const breachAt = (at: unknown, when: string): Breach | undefined => {
    const found = new Set(space.moves().map((move) => space.action(move)));
    const legal = new Set(wholeActions(rules, at));
    const odd = [...found, ...legal].find((action) => found.has(action) !== legal.has(action));
    if (odd === undefined) return undefined;
    const [has, lacks] = found.has(odd) ? ['space', 'legal'] : ['legal', 'space'];
    return {
      cause: `${when}"${has}" has "${odd}" and "${lacks}" does not`,
      fix: 'The solver would prove another game: make the two agree.',
    };
  };
  const [move] = space.moves();
  const atFirst = breachAt(state, '');
  if (atFirst || move === undefined) return atFirst;
  const action = space.action(move);
  const applied = rules.apply(state, action);
  space.play(move);
  const afterPlay = 'state' in applied ? breachAt(applied.state, `after "${action}", `) : undefined;
  space.undo(move);
  return afterPlay ?? breachAt(state, `after "${action}" is undone, `);
};
