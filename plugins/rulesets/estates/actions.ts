// What the mover may do, and what it costs.
import { sitesFor, type Table } from './estate';
import { distinct, withoutOne } from './lists';
import type { Abilities, DieUse } from './lore';
import { placeStep } from './placing';
import { BLACK_DEPOT, FACES, FREE_DIE, isOver, moverOf, type EstatesState, type Player } from './state';
import { dieWord, ITEM, type Step } from './steps';
import { TILES } from './tiles';
import { sellStep, takeStep } from './trade';
import { counted } from './words';

export const PRICE = 2;

/** A die's faces are a ring, on which 6 touches 1. */
export function workersToTurn(die: number, needed: number, use: DieUse, abilities: Abilities): number {
  if (die === FREE_DIE) return 0;
  const distance = Math.min(Math.abs(die - needed), 6 - Math.abs(die - needed));
  const free = abilities.freeStepFor.includes(use) ? 1 : 0;
  return Math.ceil(Math.max(0, distance - free) / abilities.stepsPerWorker);
}

/** A castle's action is taken at once. */
export const usableDice = ({ dice }: EstatesState): number[] =>
  dice.includes(FREE_DIE) ? [FREE_DIE] : distinct(dice);

const withDie = ({ offer, run }: Step, die: number, workers: number): Step => ({
  offer: {
    action: `${offer.action} with ${dieWord(die)}`,
    label:
      `${offer.label}, with the ${die === FREE_DIE ? 'free action' : die}` +
      (workers > 0 ? ` and ${counted(workers, 'worker')}` : ''),
    cost: workers > 0 ? { workers } : undefined,
    select: [ITEM.die(die), ...offer.select],
    target: offer.target,
  },
  run(draft) {
    const { state, me } = draft;
    state.dice = withoutOne(state.dice, die);
    if (die !== FREE_DIE) state.spent = [...state.spent, die];
    me.workers -= workers;
    return run(draft);
  },
});

const hireStep = ({ abilities: { workersPerHire, silverPerHire } }: Player): Step => ({
  offer: { action: 'hire', label: `Hire ${workersPerHire} workers`, select: [], target: ITEM.hire },
  run({ me }) {
    me.workers += workersPerHire;
    me.silver += silverPerHire;
  },
});

export function buySteps(table: Table, state: EstatesState): Step[] {
  const { silver, abilities } = state.players[moverOf(state)];
  if (state.hasBought || silver < PRICE) return [];
  return [BLACK_DEPOT, ...(abilities.mayBuyAnywhere ? FACES : [])].flatMap((depot) =>
    distinct(state.offers[depot]).map((tile): Step => {
      const { offer, run } = takeStep(table, depot, tile, 'Buy');
      // A stray click on a numbered depot must not spend silver.
      const select = depot === BLACK_DEPOT ? [] : [ITEM.buy];
      return {
        offer: { ...offer, label: `${offer.label} for ${PRICE} silver`, cost: { silver: PRICE }, select },
        run(draft) {
          draft.me.silver -= PRICE;
          draft.state.hasBought = true;
          return run(draft);
        },
      };
    }),
  );
}

export const END_TURN: Step = {
  offer: { action: 'end', label: 'End the turn', select: [], target: ITEM.end },
  run() {},
};

/** Those that may score come first. */
export function firstSteps(table: Table, state: EstatesState): Step[] {
  if (isOver(state)) return [];
  const [me, dice, steps] = [state.players[moverOf(state)], usableDice(state), [] as Step[]];
  if (dice.length === 0) return [...buySteps(table, state), END_TURN];

  const offer = (needed: number, use: DieUse, step: () => Step): void => {
    for (const die of dice) {
      const workers = workersToTurn(die, needed, use, me.abilities);
      if (workers <= me.workers) steps.push(withDie(step(), die, workers));
    }
  };
  for (const tile of distinct(me.store))
    for (const cell of sitesFor(table.grid, me, tile))
      offer(table.grid.dieOf(cell), TILES[tile].kind, () => placeStep(table, tile, cell));
  for (const goods of distinct(me.goods)) offer(goods, 'sell', () => sellStep(table, me, goods));
  for (const depot of FACES)
    for (const tile of distinct(state.offers[depot]))
      offer(depot, 'take', () => takeStep(table, depot, tile));
  return [...steps, ...buySteps(table, state), ...dice.map((die) => withDie(hireStep(me), die, 0))];
}
