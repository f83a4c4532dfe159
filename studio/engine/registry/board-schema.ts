import { DEFAULT_BOARD_THEME } from '../board/document';
import { LIMITS } from '../document/limits';
import {
  choice,
  documentSchema,
  fromParams,
  identifier,
  object,
  text,
  titleOf,
  type JsonSchema,
} from './document-schema';
import { seedSchema } from './layer-schema';
import type { RulesetInfo } from './ruleset';

export const LONGEST_PUZZLE = 20;

const GOAL = 'Makes it a puzzle, set in the position after "moves". A board with none is for free play.';
const POSITION = 'Where the pieces stand at the start.';
const SETTINGS = 'The numbers that the rules use.';
const NOTATION = 'The notation that "moves" are written in.';
const GOAL_TYPE = 'What the side to move must do.';

const withinSchema = (turnNoun: string): JsonSchema => ({
  title: 'Within',
  description: `The most ${turnNoun}s that the side to move may take. Only its own are counted.`,
  type: 'integer',
  minimum: 1,
  maximum: LONGEST_PUZZLE,
});

export const actionsSchema = (title: string, description: string): JsonSchema => ({
  title,
  description,
  type: 'array',
  maxItems: LIMITS.moves,
  items: { title: 'Move', type: 'string', maxLength: 1000 },
});

/** A goal of any ruleset. */
export const ANY_GOAL: JsonSchema = {
  title: 'Goal',
  description: GOAL,
  type: 'object',
  properties: { type: text('Type', GOAL_TYPE), within: withinSchema('turn') },
  required: ['type', 'within'],
};

/** A goal of one `type`, with its own parameters. With no type, it has those of every type. */
export function goalSchema({ goals, turnNoun }: RulesetInfo, type?: string): JsonSchema {
  const types = Object.entries(goals);
  const meanings = types.map(([name, { description = titleOf(name) }]) => [name, description]);
  const parameters = types.flatMap(([name, schema]) =>
    type === undefined || type === name ? Object.entries(fromParams(schema).properties!) : [],
  );
  return object(
    'Goal',
    GOAL,
    {
      type: choice('Type', GOAL_TYPE, Object.fromEntries(meanings)),
      ...Object.fromEntries(parameters),
      within: withinSchema(turnNoun),
    },
    ['type', 'within', ...(type === undefined ? [] : (goals[type].required ?? []))],
  );
}

type OwnKeys = Partial<Record<'settings' | 'position' | 'notation' | 'goal', JsonSchema>>;

const ANY_RULESETS_KEYS: OwnKeys = {
  settings: { title: 'Settings', description: SETTINGS, type: 'object' },
  position: { title: 'Position', description: POSITION, type: 'object' },
  notation: text('Notation', NOTATION),
  goal: ANY_GOAL,
};

function ownKeys(info: RulesetInfo): OwnKeys {
  const { settings, position, notations, goals } = info;
  return {
    settings: { title: 'Settings', description: SETTINGS, ...fromParams(settings) },
    position: { title: 'Position', description: POSITION, ...fromParams(position) },
    ...(notations && { notation: choice('Notation', NOTATION, notations, Object.keys(notations)[0]) }),
    ...(Object.keys(goals).length > 0 && { goal: goalSchema(info) }),
  };
}

function schemaWith(rulesets: readonly RulesetInfo[], own: OwnKeys): JsonSchema {
  const { settings, position, notation, goal } = own;
  const meanings = rulesets.map(({ key, description }) => [key, description]);
  const properties = {
    ruleset: choice('Ruleset', 'The game that is played on it.', Object.fromEntries(meanings)),
    theme: {
      ...identifier('Theme', "The id of the theme that dresses it: the pack's own, or a built-in."),
      control: 'theme',
      default: DEFAULT_BOARD_THEME,
    },
    skin: {
      ...identifier('Skin', "The id of its marbles' skin. The theme's, if left out."),
      control: 'skin',
    },
    seed: { ...seedSchema('Decides whatever the rules leave to chance.'), default: 0 },
    grid: {
      title: 'Grid',
      description:
        'Its rows, from the top. A cell is a letter, then its die if it has one; "." is no cell; and "*12" ' +
        "after either repeats it. The ruleset's own board, if left out.",
      type: 'array',
      items: { title: 'Row', type: 'string' },
    },
    settings,
    position,
    notation,
    moves: actionsSchema('Moves', 'What has been played from the start, one move to an item.'),
    record: {
      title: 'Record',
      description: 'What a recorded game came with, such as its event, players, date and result.',
      type: 'object',
      additionalProperties: { type: 'string' },
    },
    goal,
  } satisfies Record<string, JsonSchema | undefined>;
  return documentSchema(
    'board',
    'A board of hexes under a ruleset: for free play, as a recorded game, or as a puzzle.',
    Object.fromEntries(Object.entries(properties).filter(([, each]) => each)) as Record<string, JsonSchema>,
    ['kind', 'version', 'id', 'ruleset'],
  );
}

/** A whole board under one ruleset, with no conditions between keys, so that a form can walk it. */
export const rulesetBoardSchema = (info: RulesetInfo): JsonSchema => schemaWith([info], ownKeys(info));

/** What can be said of a board before its ruleset is known. */
export const anyBoardSchema = (rulesets: readonly RulesetInfo[]): JsonSchema =>
  schemaWith(rulesets, ANY_RULESETS_KEYS);

const when = (key: string, value: string, then: object): object => ({
  if: { properties: { [key]: { const: value } }, required: [key] },
  then,
});

/** A board under any of the rulesets. It has no `format`, since other validators do not know ours. */
export function boardSchema(rulesets: readonly RulesetInfo[]): JsonSchema {
  const allOf = rulesets.map((info) => {
    const { goal, notation = false, ...rest } = ownKeys(info);
    const byType = Object.keys(info.goals).map((type) => when('type', type, goalSchema(info, type)));
    const goals = goal
      ? { type: 'object', properties: { type: goal.properties!.type }, allOf: byType }
      : false;
    return when('ruleset', info.key, { properties: { ...rest, notation, goal: goals } });
  });
  return JSON.parse(
    JSON.stringify({ ...anyBoardSchema(rulesets), allOf }, (key, value) =>
      key === 'format' && value === 'cell' ? undefined : value,
    ),
  );
}
