import { builtInRulesets } from '../../hosts/built-in-rulesets';
import { setUpGame } from './game';

export const board = (parts = {}) => ({
  kind: 'board',
  version: 1,
  id: 'sample',
  ruleset: 'marbles',
  ...parts,
});

export const gameOf = (parts = {}, registry = builtInRulesets) => setUpGame(board(parts), registry);

/** A marble position, from the names of each side's cells. */
export const placed = (black, white, more = {}) => ({
  position: { black: black.split(' '), white: white.split(' '), ...more },
});

export const breathe = () => new Promise((resolve) => setImmediate(resolve));
