// From the cells and items that a player picks to one of the offers.
import type { Offer } from '../../registry/ruleset';
import type { Hint } from '../protocol';

const holding = (offers: readonly Offer[], names: readonly string[]): Offer[] =>
  offers.filter(({ select }) => names.every((name) => select.includes(name)));

const ready = (offers: readonly Offer[], selection: readonly string[]): Offer[] =>
  holding(offers, selection).filter(({ select }) => select.length === selection.length);

/** With all that every way on from it needs: the two ends of a line select its middle too. */
function completed(offers: readonly Offer[], names: readonly string[]): string[] | undefined {
  const [first, ...others] = holding(offers, names);
  return first?.select.filter((name) => others.every(({ select }) => select.includes(name)));
}

export function pick(
  offers: readonly Offer[],
  selection: readonly string[],
  name: string,
): { offer: Offer } | { selection: string[] } {
  const offer = ready(offers, selection).find(({ target }) => target === name);
  if (offer) return { offer };
  if (selection.includes(name)) {
    const rest = selection.filter((other) => other !== name);
    return { selection: rest.length > 0 && completed(offers, rest)?.includes(name) ? [] : rest };
  }
  const widened = completed(offers, [...selection, name]) ?? completed(offers, [name]);
  if (widened) return { selection: widened };
  const unselected = ready(offers, []).find(({ target }) => target === name);
  return unselected ? { offer: unselected } : { selection: [] };
}

export function hintsOf(offers: readonly Offer[], selection: readonly string[]): Hint[] {
  const hints = new Map<string, Hint>();
  for (const { select } of holding(offers, selection))
    for (const name of select) hints.set(name, { name, type: 'able' });
  for (const name of selection) hints.set(name, { name, type: 'selected' });
  for (const { target: name, isAttack, label, cost } of ready(offers, selection).reverse())
    hints.set(name, { name, type: isAttack ? 'push' : 'move', label, cost });
  return [...hints.values()];
}
