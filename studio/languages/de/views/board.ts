import type { Translation } from '../../translation';

const RESOURCES = new Map([
  ['workers', 'Arbeiter'],
  ['silver', 'Silber'],
]);

const paid = (cost: Readonly<Record<string, number>> = {}): [string, number][] =>
  Object.entries(cost)
    .filter(([, amount]) => amount > 0)
    .map(([name, amount]) => [RESOURCES.get(name) ?? name, amount]);

export default {
  costBadge: (cost) =>
    paid(cost)
      .map(([name, amount], _, all) => `−${amount}${all.length > 1 ? name[0] : ''}`)
      .join(' '),
  costInFull: (cost) =>
    paid(cost)
      .map(([name, amount]) => `${name} −${amount}`)
      .join(', '),
} satisfies Translation<'views/board'>;
