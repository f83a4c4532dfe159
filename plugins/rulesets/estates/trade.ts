// Taking tiles, loading goods and selling them: steps that dice and tile effects both lead to.
import type { Table } from './estate';
import { added, countOf, distinct, replaced, sorted, withoutOne } from './lists';
import { pointsPerGoods } from './scoring';
import { depotName, FACES, type Draft, type EstatesState, type Player } from './state';
import { depotWord, ITEM, optional, type Choice, type Step } from './steps';
import { goodsName, theTile, TILES, type Tile } from './tiles';
import { counted, listed } from './words';

function putInStore({ settings }: Table, { me }: Draft, tile: Tile): Choice | void {
  if (me.store.length < settings.storeSize) return void (me.store = added(me.store, tile));
  return {
    prompt: `The store is full. Which tile makes room for ${theTile(tile)}?`,
    steps: distinct(me.store).map((old) => ({
      offer: {
        action: `discard ${TILES[old].name}`,
        label: `Discard ${theTile(old)}`,
        select: [],
        target: ITEM.stored(old),
      },
      run: () => void (me.store = added(withoutOne(me.store, old), tile)),
    })),
  };
}

export const takeStep = (table: Table, depot: number, tile: Tile, verb: 'Take' | 'Buy' = 'Take'): Step => ({
  offer: {
    action: `${verb.toLowerCase()} ${TILES[tile].name} from ${depotWord(depot)}`,
    label: `${verb} ${theTile(tile)} from ${depotName(depot)}`,
    select: [],
    target: ITEM.offered(depot, tile),
  },
  run(draft) {
    const { state } = draft;
    state.offers = replaced(state.offers, depot, withoutOne(state.offers[depot], tile));
    return putInStore(table, draft, tile);
  },
});

export function sellStep(table: Table, seller: Player, goods: number): Step {
  const count = countOf(seller.goods, goods);
  const points = count * pointsPerGoods(table);
  return {
    offer: {
      action: `sell ${goodsName(goods)}`,
      label: `Sell ${count} ${goodsName(goods)} for ${counted(points, 'point')}`,
      select: [],
      target: ITEM.goods(goods),
    },
    run({ me }) {
      me.sold = added(me.sold, ...me.goods.filter((other) => other === goods));
      me.goods = me.goods.filter((other) => other !== goods);
      me.score += points;
      me.silver += me.abilities.silverPerSale;
      me.workers += me.abilities.workersPerSale;
    },
  };
}

const cargoAt = ({ cargo }: EstatesState, depots: readonly number[]): number[] =>
  sorted(depots.flatMap((depot) => cargo[depot]));

function load({ state, me }: Draft, depots: readonly number[], kinds: readonly number[]): void {
  me.goods = added(me.goods, ...cargoAt(state, depots).filter((goods) => kinds.includes(goods)));
  state.cargo = state.cargo.map((waiting, depot) =>
    depots.includes(depot) ? waiting.filter((goods) => !kinds.includes(goods)) : waiting,
  );
}

const subsets = (items: readonly number[], size: number): number[][] =>
  size === 0
    ? [[]]
    : items.flatMap((item, at) => subsets(items.slice(at + 1), size - 1).map((rest) => [item, ...rest]));

/** None if nothing there fits. */
function loadSteps({ settings }: Table, draft: Draft, depots: readonly number[]): Step[] {
  const [held, waiting] = [distinct(draft.me.goods), cargoAt(draft.state, depots)];
  const fresh = distinct(waiting).filter((goods) => !held.includes(goods));
  const room = Math.max(0, settings.goodsKinds - held.length);
  const fitting = waiting.filter((goods) => room > 0 || held.includes(goods));
  if (fitting.length === 0) return [];

  const keepStep = (kinds: readonly number[]): Step => {
    const items = kinds.map((goods) =>
      ITEM.cargo(
        depots.find((depot) => draft.state.cargo[depot].includes(goods))!,
        goods,
      ),
    );
    return {
      offer: {
        action: `keep ${kinds.map(goodsName).join(' and ')}`,
        label: `Load the ${listed(kinds.map(goodsName))}`,
        select: items.slice(0, -1),
        target: items.at(-1)!,
      },
      run: () => load(draft, depots, [...held, ...kinds]),
    };
  };
  const cargo = listed(distinct(fitting).map((goods) => `${countOf(fitting, goods)} ${goodsName(goods)}`));
  const offer = {
    action: `load ${depots.join(' and ')}`,
    label: `${depots.length > 1 ? 'Depots' : 'Depot'} ${listed(depots)}: ${cargo}`,
    select: depots.slice(0, -1).map(ITEM.depot),
    target: ITEM.depot(depots.at(-1)!),
  };
  const run = (): Choice | void =>
    room > 0 && fresh.length > room
      ? {
          prompt: `There is room for ${counted(room, 'more kind')} of goods. Which?`,
          steps: subsets(fresh, room).map(keepStep),
        }
      : load(draft, depots, room > 0 ? [...held, ...fresh] : held);
  return [{ offer, run }];
}

export const loading = (table: Table, draft: Draft): Choice | undefined =>
  optional(
    'Where does the ship load?',
    FACES.flatMap((depot) =>
      loadSteps(table, draft, [depot, (depot % 6) + 1].slice(0, draft.me.abilities.depotsPerShip)),
    ),
    'Load nothing',
  );
