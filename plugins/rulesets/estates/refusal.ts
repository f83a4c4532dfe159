// Why an action, or an answer in it, is not among those on offer.
import { NO_CELL } from 'playproof/plugin';
import { PRICE, usableDice, workersToTurn } from './actions';
import { siteFault, type Table } from './estate';
import type { DieUse } from './lore';
import { BLACK_DEPOT, depotName, FACES, FREE_DIE, moverOf, type EstatesState, type Player } from './state';
import { dieWord, type Choice } from './steps';
import { goodsName, theTile, tileNamed, TILES } from './tiles';
import { capitalised, counted, listed } from './words';

const FORMS =
  'Write "take ship from 3 with 2", "place ship on d5 with 2", "sell wine with 2", "hire with 2", "buy ship from black" or "end".';
const MOST_NAMED = 6;

/** What is wrong with a step whatever the die, or else the number that it needs. */
type Reading = string | { needed: number; use: DieUse };

function read({ grid }: Table, state: EstatesState, me: Player, step: string): Reading {
  const [, sold] = /^sell (\S+)$/.exec(step) ?? [];
  if (sold) {
    const goods = FACES.find((number) => goodsName(number) === sold);
    if (!goods) return `The goods are ${listed(FACES.map(goodsName))}.`;
    return me.goods.includes(goods) ? { needed: goods, use: 'sell' } : `There is no ${sold} to sell.`;
  }
  const [, name, where] =
    /^place (\S+) on (\S+)$/.exec(step) ?? /^(?:take|buy) (\S+) from ([1-6]|black)$/.exec(step) ?? [];
  if (!name) return FORMS;
  const tile = tileNamed(name);
  if (tile < 0) return `No tile is called ${JSON.stringify(name)}.`;
  if (step.startsWith('place')) {
    const cell = grid.cellNamed(where);
    if (cell === NO_CELL) return `The estate has no cell ${JSON.stringify(where)}.`;
    if (!me.store.includes(tile)) return `The store does not hold ${theTile(tile)}.`;
    return siteFault(grid, me, tile, cell) ?? { needed: grid.dieOf(cell), use: TILES[tile].kind };
  }
  const depot = where === 'black' ? BLACK_DEPOT : Number(where);
  if (!state.offers[depot].includes(tile))
    return `${capitalised(depotName(depot))} does not offer ${theTile(tile)}.`;
  if (step.startsWith('take'))
    return depot === BLACK_DEPOT ? 'The black depot takes silver, not dice.' : { needed: depot, use: 'take' };
  if (state.hasBought) return 'Only one tile may be bought in a turn.';
  if (me.silver < PRICE) return `A tile costs ${PRICE} silver, and the purse holds ${me.silver}.`;
  return depot === BLACK_DEPOT || me.abilities.mayBuyAnywhere
    ? 'A purchase uses no die.'
    : 'Silver buys only from the black depot.';
}

function dieFault(state: EstatesState, word: string | undefined): string | undefined {
  const dice = usableDice(state);
  if (dice.length === 0) return 'Both dice are spent: buy a tile, or end the turn.';
  if (dice.some((die) => dieWord(die) === word)) return undefined;
  if (dice[0] === FREE_DIE) return 'The castle\'s action comes first: end the action with "with free".';
  const endings = listed(
    dice.map((die) => `"with ${die}"`),
    'or',
  );
  return `${word ? 'That die is not in hand' : 'It needs a die'}: end the action with ${endings}.`;
}

export function whyNot(table: Table, state: EstatesState, action: string): string {
  if (action === 'end') return 'A turn ends only once its dice are used: any die can hire workers.';
  const me = state.players[moverOf(state)];
  const [, step, word] = /^(.*?)(?: with (\S+))?$/.exec(action)!;
  if (step === 'hire') return dieFault(state, word) ?? FORMS;
  const reading = read(table, state, me, step);
  if (typeof reading === 'string') return reading;
  const workers = workersToTurn(Number(word), reading.needed, reading.use, me.abilities);
  return (
    dieFault(state, word) ??
    `Turning the ${word} into a ${reading.needed} takes ${counted(workers, 'worker')}, and the estate has ${me.workers}.`
  );
}

export function whyNotAnswer({ prompt, steps }: Choice, answer: string | undefined): string {
  const named = steps.slice(0, MOST_NAMED).map(({ offer }) => `"${offer.action}"`);
  const answers = listed(steps.length > MOST_NAMED ? [...named, 'another'] : named, 'or');
  return answer === undefined
    ? `${prompt} Add a comma, and then ${answers}.`
    : `${prompt} The answer is ${answers}, not ${JSON.stringify(answer)}.`;
}
