// What the inspector shows of a board, and the edits that need more than their own key.
import type { BoardDocument } from '../../../engine/board/document';
import type { JsonEdit } from '../../../engine/document/edit';
import { isObject, toPath, valueAt, type JsonObject } from '../../../engine/document/pointer';
import { anyBoardSchema, goalSchema, rulesetBoardSchema } from '../../../engine/registry/board-schema';
import type { JsonSchema } from '../../../engine/registry/document-schema';
import type { RulesetInfo } from '../../../engine/registry/ruleset';
import { controlFor, fieldsOf, type Field } from '../../inspector/fields';
import type { Section } from '../../inspector/form';
import { strings as forms } from '../../inspector/strings';
import { strings as shell } from '../../strings';
import { plainGoal } from '../new-puzzle';
import { strings } from '../strings';

/** The goal's type in a board that has none. No ruleset's has a space in it. */
const NO_GOAL = 'free play';

const OF_A_RULESET = ['grid', 'settings', 'position', 'notation', 'moves', 'record', 'goal'];

function goalFields(goal: Field, info: RulesetInfo): Field[] {
  const written = isObject(goal.value) ? String(goal.value.type) : undefined;
  const isKnown = written !== undefined && Object.hasOwn(info.goals, written);
  const [type, ...rest] = fieldsOf({ ...goal, schema: goalSchema(info, isKnown ? written : undefined) });
  const choice: Field = {
    ...type,
    // With no parent, setting it sets nothing else. `withConsequences` writes the whole goal.
    parent: undefined,
    value: written ?? NO_GOAL,
    schema: {
      ...type.schema,
      enum: [NO_GOAL, ...type.schema.enum!],
      ...(isKnown && { description: info.goals[written].description }),
    },
  };
  return isKnown ? [choice, ...rest] : [choice];
}

/** What a board says that only its ruleset can read. */
export const writtenForRuleset = (json: JsonObject): [string, unknown][] =>
  Object.entries(json).filter(([key]) => OF_A_RULESET.includes(key));

/** With no `info`, there are only the fields that every board has. */
export function boardSections(
  json: JsonObject,
  info: RulesetInfo | undefined,
  rulesets: readonly RulesetInfo[],
): Record<'about' | 'goal' | 'look' | 'position' | 'settings' | 'written' | 'more', Section> {
  const own = info ? rulesetBoardSchema(info) : anyBoardSchema(rulesets);
  const ruleset = {
    ...own.properties!.ruleset,
    enum: rulesets.map(({ key }) => key),
    enumTitles: rulesets.map(({ title }) => title),
  };
  const schema: JsonSchema = { ...own, properties: { ...own.properties, ruleset } };
  const all = fieldsOf({ key: '', pointer: '', title: '', schema, value: json, isRequired: true });
  const pick = (...keys: string[]): Field[] =>
    keys.flatMap((key) => all.filter((field) => field.key === key));
  const [theme, skin, position, settings] = pick('theme', 'skin', 'position', 'settings');
  const isPainted = ({ pointer, schema }: Field): boolean =>
    ['list', 'map'].includes(controlFor(schema)) && info!.brushes.some((brush) => brush.pointer === pointer);
  return {
    about: { fields: pick('name', 'id', 'ruleset') },
    goal: {
      title: strings.goal,
      fields: pick('goal').flatMap((goal) => (info ? goalFields(goal, info) : [])),
    },
    look: {
      title: strings.look,
      fields: [theme, { ...skin, schema: { ...skin.schema, default: strings.themesSkin } }],
    },
    position: {
      title: position?.title,
      fields: info ? fieldsOf(position).filter((field) => !isPainted(field)) : [],
    },
    settings: {
      title: settings?.title,
      fields: info ? [...fieldsOf(settings), ...pick('seed')] : [],
      isFolded: true,
    },
    written: {
      title: forms.writtenOut,
      fields: info
        ? [...pick('grid'), ...fieldsOf(position).filter(isPainted), ...pick('notation', 'moves', 'record')]
        : [],
      isShut: true,
    },
    more: {
      title: shell.inspector.more,
      fields: pick('brief', 'author', 'license', 'remixedFrom'),
      isFolded: true,
    },
  };
}

/** `listed` is the ruleset's own account of the start, which has no key that only stands for pieces. */
export function withConsequences(
  edit: JsonEdit,
  json: JsonObject,
  info: RulesetInfo | undefined,
  listed: BoardDocument['position'],
): JsonEdit[] {
  if (edit.op !== 'set' || valueAt(json, edit.pointer) === edit.value) return [edit];
  const removing = (pointers: string[]): JsonEdit[] => pointers.map((pointer) => ({ op: 'remove', pointer }));
  if (edit.pointer === '/ruleset') return [edit, ...removing(OF_A_RULESET.map((key) => `/${key}`))];
  if (!info) return [edit];
  if (edit.pointer === '/goal/type') {
    if (edit.value === NO_GOAL) return removing(['/goal']);
    const within = valueAt(json, '/goal/within') as number | undefined;
    return [{ op: 'set', pointer: '/goal', value: plainGoal(info, edit.value as string, within) }];
  }
  const [top, key] = toPath(edit.pointer);
  const isLayout = top === 'position' && listed && !(key in listed) && typeof edit.value === 'string';
  const isPieces = info.brushes.some(({ pointer }) => pointer === edit.pointer);
  return isLayout && !isPieces ? [edit, ...removing(info.brushes.map(({ pointer }) => pointer))] : [edit];
}
