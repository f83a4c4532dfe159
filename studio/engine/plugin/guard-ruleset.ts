import * as v from 'valibot';
import type { BoardSnapshot } from '../board/snapshot';
import type { AnyRules, Pursuit, Ruleset } from '../registry/ruleset';
import type { SearchSpace } from '../registry/search-space';
import { findingsFlaw, offers, seat, snapshotFlaw } from './check-results';
import type { Guard } from './guard';
import * as is from './rules';

const maybe = v.optional;
const result = (schema: v.GenericSchema): is.FlawFinder => is.flawFinder(schema, 'result');
const having = (needed: string[], optional: string[] = []): is.FlawFinder =>
  result(
    v.object(
      Object.fromEntries([
        ...needed.map((name) => [name, is.action]),
        ...optional.map((name) => [name, maybe(is.action)]),
      ]),
    ),
  );

const seatFlaw = result(seat);
const standingFlaw = result(is.oneOf('met', 'lost', 'open'));
const numberFlaw = result(is.finite);
const textFlaw = result(is.text());
const keyFlaw = result(v.string('a string'));

const applied = v.object({
  state: v.unknown(),
  action: is.text(),
  cue: is.oneOf('move', 'push', 'eject', 'score'),
});
const refused = v.object({ refusal: is.text() });

const RULES = {
  toMove: seatFlaw,
  ending: result(maybe(v.object({ winners: is.list(seat, 64), summary: is.text() }))),
  legal: result(offers),
  followUp: result(maybe(v.object({ prompt: is.text(), options: offers }))),
  apply: result(v.lazy((value) => (Object.hasOwn(Object(value), 'refusal') ? refused : applied))),
  position: result(is.table(is.text(), is.json, 1000)),
  key: keyFlaw,
  spell: textFlaw,
  read: result(maybe(is.text())),
};

const PURSUIT = { standing: standingFlaw, turnsTaken: numberFlaw };

const SPACE = {
  ...PURSUIT,
  toMove: seatFlaw,
  moves: (moves: unknown) =>
    Array.isArray(moves) && moves.every(Number.isInteger) ? undefined : 'it is not a list of whole numbers',
  play: undefined,
  undo: undefined,
  action: textFlaw,
  key: (key: unknown) => (key === undefined ? undefined : keyFlaw(key)),
  score: numberFlaw,
};

const rulesFlaw = having(
  ['toMove', 'ending', 'legal', 'apply', 'position', 'snapshot'],
  ['followUp', 'pursue', 'key', 'space', 'spell', 'read'],
);
const pursuitFlaw = result(v.object({ title: is.text(), standing: is.action, turnsTaken: is.action }));
const spaceFlaw = having(
  ['toMove', 'moves', 'play', 'undo', 'action', 'standing', 'turnsTaken', 'key'],
  ['score'],
);

/** It may be an instance of a class, so its methods are taken by name. */
function guardAll<Holder>(
  holder: Holder,
  flaws: Partial<Record<keyof Holder & string, is.FlawFinder | undefined>>,
  guard: Guard,
): Holder {
  const methods = Object.entries(flaws) as [keyof Holder & string, is.FlawFinder][];
  return Object.fromEntries(
    methods.map(([name, flaw]) => [name, guard.method(holder, name, flaw)]),
  ) as Holder;
}

function unknownArt({ pieces, gutter, seats, trays }: BoardSnapshot, { art }: Ruleset): string | undefined {
  const stranger = [...pieces, ...gutter, ...seats, ...trays.flatMap(({ items }) => items)].find(
    (each) => each.art !== undefined && !Object.hasOwn(art, each.art),
  );
  return stranger && `it shows ${is.shown(stranger.art)}, which is not a key of its "art"`;
}

function guardRules(rules: AnyRules, ruleset: Ruleset, guard: Guard): AnyRules {
  const pursue = guard.method(rules, 'pursue', pursuitFlaw);
  const space = guard.method(rules, 'space', spaceFlaw);
  const guardPursuit = (pursuit: Pursuit<unknown>): Pursuit<unknown> => ({
    ...guardAll(pursuit, PURSUIT, guard),
    title: pursuit.title,
  });
  return {
    ...guardAll(rules, RULES, guard),
    start: rules.start,
    snapshot: guard.method(
      rules,
      'snapshot',
      (snapshot) => snapshotFlaw(snapshot) ?? unknownArt(snapshot as BoardSnapshot, ruleset),
    ),
    pursue: pursue && ((goal, from) => guardPursuit(pursue(goal, from))),
    space: space && ((state, puzzle) => guardAll<SearchSpace>(space(state, puzzle), SPACE, guard)),
  };
}

export function guardRuleset(ruleset: Ruleset, guard: Guard): Ruleset {
  const setUp = guard.method(ruleset, 'setUp', rulesFlaw);
  return {
    ...ruleset,
    setUp(table) {
      const report: typeof table.report = (finding) =>
        table.report(guard.checked('report', [finding], findingsFlaw)[0]);
      return guardRules(setUp({ ...table, report }), ruleset, guard);
    },
  };
}
