// Holds a board to the schema of its own ruleset, and its goal to that of its own type.
import { error } from '../finding';
import { ANY_GOAL, anyBoardSchema, goalSchema, rulesetBoardSchema } from '../registry/board-schema';
import type { JsonSchema } from '../registry/document-schema';
import type { RulesetInfo } from '../registry/ruleset';
import { strayKey, type Holder } from './explain-key';
import { listChoices, type Fault } from './fault';
import { isObject, parentOf, toPointer, valueAt, type JsonObject } from './pointer';
import { quote } from './problem';
import { suggest } from './suggest';
import { createValidator, withinLimit, type Validator } from './validate';

const MOST_MISSPELT = 20;

/** Which of the `choices` an object makes with `key`, through a slip in the key or in the choice. */
function chosen(holder: JsonObject, key: string, choices: readonly string[]): string | undefined {
  const spelt = [key, ...Object.keys(holder)].find(
    (each) => Object.hasOwn(holder, each) && suggest(each, [key]),
  );
  const written = spelt && holder[spelt];
  if (typeof written !== 'string') return undefined;
  if (choices.includes(written)) return written;
  return written.includes('/') ? undefined : suggest(written, choices)?.word;
}

const ofAnyGoal = createValidator(ANY_GOAL);

function createRulesetValidator(info: RulesetInfo, all: readonly RulesetInfo[]): Validator {
  const types = Object.keys(info.goals);
  const schema = rulesetBoardSchema(info);
  const properties: Record<string, JsonSchema> = {
    ...schema.properties,
    ruleset: anyBoardSchema(all).properties!.ruleset,
    ...(types.length > 0 && { goal: { title: 'Goal' } }),
  };
  const lacks = (key: string, holder: Holder): Fault | undefined =>
    holder.pointer === '' && (key === 'goal' || key === 'notation')
      ? strayKey(key, holder, 'Remove it.', `The ruleset "${info.key}" has no ${key}s to choose from.`)
      : undefined;
  const ofBoard = createValidator({ ...schema, properties }, [], lacks);
  const ofGoal = new Map(
    [undefined, ...types].map((type) => [type, createValidator(goalSchema(info, type))]),
  );

  function goalFaults(goal: unknown): Fault[] {
    const written = isObject(goal) ? goal.type : undefined;
    const owner = all.find(({ goals }) => typeof written === 'string' && Object.hasOwn(goals, written));
    if (!owner || types.includes(written as string))
      return ofGoal.get(isObject(goal) ? chosen(goal, 'type', types) : undefined)!(goal, '/goal');
    const cause = `${quote(written as string)} is a goal of the ruleset "${owner.key}", and not of "${info.key}".`;
    const finding = error('schema/bad-choice', '/goal/type', cause, `Use ${listChoices(types)}.`);
    return [{ finding, blamed: '/goal' }, ...ofAnyGoal(goal, '/goal')];
  }

  return (board) => {
    const { goal } = board as JsonObject;
    return withinLimit([...ofBoard(board), ...(goal === undefined || !types.length ? [] : goalFaults(goal))]);
  };
}

/** For what is written as one string. */
const FORMS: Record<string, string> = {
  '/moves':
    'Give each move its own quotes, with no move numbers, as in ["a1b2", "a5b5"]. "playproof import" reads whole APGN games.',
  '/position': 'Write its parts as keys, as in { "black": ["e7", "e8"], "white": ["e9"] } for marbles.',
  '/grid': 'Give each row its own quotes, as in [".oo", "ooo", "oo"].',
};

function withBoardWords(fault: Fault, board: JsonObject): Fault {
  const { finding, blamed } = fault;
  const isOneString = blamed in FORMS && typeof board[blamed.slice(1)] === 'string';
  return isOneString ? { ...fault, finding: { ...finding, fix: FORMS[blamed] } } : fault;
}

/** What will be found inside a key such as "positon", once that is mended. */
export function underMisspeltKeys(board: JsonObject, faults: readonly Fault[], validate: Validator): Fault[] {
  return faults.slice(0, MOST_MISSPELT).flatMap(({ blamed, mend }) => {
    const inside = valueAt(board, blamed);
    if (!mend || !('key' in mend) || parentOf(blamed) !== '' || !isObject(inside)) return [];
    const meant = toPointer([mend.key]);
    const asWritten = (pointer: string): string => blamed + pointer.slice(meant.length);
    return validate({ ...board, [mend.key]: inside })
      .filter((fault) => fault.blamed.startsWith(`${meant}/`))
      .map((fault) => ({
        finding: { ...fault.finding, pointer: asWritten(fault.finding.pointer) },
        blamed: asWritten(fault.blamed),
      }));
  });
}

/** It is given objects only. Each schema is compiled when it is first needed. */
export function createBoardValidator(rulesets: readonly RulesetInfo[]): Validator {
  const keys = rulesets.map(({ key }) => key);
  const byRuleset = new Map<string | undefined, Validator>([
    [undefined, createValidator(anyBoardSchema(rulesets))],
    ...rulesets.map((info) => [info.key, createRulesetValidator(info, rulesets)] as const),
  ]);
  return (value) => {
    const board = value as JsonObject;
    const validate = byRuleset.get(chosen(board, 'ruleset', keys))!;
    return validate(board).map((fault) => withBoardWords(fault, board));
  };
}
