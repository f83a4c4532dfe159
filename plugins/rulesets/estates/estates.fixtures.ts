import { gameOf } from '../../../studio/engine/board/boards.fixtures';
import { REFERENCE_ESTATE } from './reference-estate';

/** From "d4:castle e3:oxen-3:2", where a third part is the player. */
export const tiles = (text, usual = undefined) =>
  text
    .split(' ')
    .filter(Boolean)
    .map((entry) => entry.split(':'))
    .map(([cell, tile, player = usual]) => ({ cell, tile, player: player && Number(player) }));

/** On the reference estate, with empty depots, and a first player who holds only what is given. */
export const estate = ({ on = '', me = {}, others = [], players = 2, goal, ...position } = {}) =>
  gameOf({
    ruleset: 'estates',
    grid: REFERENCE_ESTATE,
    settings: { players },
    goal,
    position: {
      placed: [...tiles('d4:castle'), ...tiles(on, 1)],
      players: [{ goods: [], workers: 0, silver: 0, ...me }, ...others],
      depots: [],
      ...position,
    },
  });

/** The position after some actions, with the first player as `me`; or the first refusal. */
export function after(parts, ...actions) {
  const { rules, findings, state: start } = estate(parts);
  if (findings.length > 0) throw new Error(findings[0].cause);
  let state = start;
  for (const action of actions) {
    const applied = rules.apply(state, action);
    if (applied.refusal) return applied.refusal;
    state = applied.state;
  }
  const position = rules.position(state);
  return { ...position, me: { score: 0, store: [], ...position.players[0] }, ending: rules.ending(state) };
}
