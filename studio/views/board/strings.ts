import { translated } from '../language';

type Cost = Readonly<Record<string, number>> | undefined;

const paid = (cost: Cost): [string, number][] =>
  Object.entries(cost ?? {}).filter(([, amount]) => amount > 0);

export const strings = translated('views/board', {
  /** Empty for what is free. Resources are told apart by their initials when there are several. */
  costBadge: (cost: Cost): string =>
    paid(cost)
      .map(([name, amount], _, all) => `−${amount}${all.length > 1 ? name[0] : ''}`)
      .join(' '),
  costInFull: (cost: Cost): string =>
    paid(cost)
      .map(([name, amount]) => `${name} −${amount}`)
      .join(', '),
});
