// What the inspector shows for a selection. It knows the schema's shape, and no mechanic.
import { PLUGIN_NAME } from '../../engine/document/fault';
import { isObject, isWithin, toPath, toPointer, valueAt } from '../../engine/document/pointer';
import type { Problem } from '../../engine/document/problem';
import { LARGEST_WINDOW, SMALLEST_PANE } from '../../engine/level/physics';
import type { Rect } from '../../engine/maths/geometry';
import type { JsonSchema } from '../../engine/registry/level-schema';
import type { MechanicInfo } from '../../engine/registry/registry';
import { partsOf, type Part } from '../sidebar/parts';
import { selectableAt } from '../store';
import { strings } from '../strings';
import { controlFor, fieldsOf, itemOf, itemsIn, type Field } from './fields';
import { strings as words } from './strings';

export interface Section {
  title?: string;
  fields: Field[];
  /** Starts shut, unless something in it is set. */
  isFolded?: boolean;
  /** Starts shut, whatever is set. */
  isShut?: boolean;
}

/** One that no plugin in use has. */
export interface MissingMechanic {
  key: string;
  /** Unset for the block's own kind, which cannot be taken off it. */
  pointer?: string;
  value: unknown;
}

export interface Form {
  /** Unset for the level itself. */
  part?: Part;
  pointer: string;
  sections: Section[];
  /** How many parts it edits together, if several. */
  count?: number;
  /** Unset where none can go. */
  mechanics?: { present: Field[]; addable: Field[]; missing: MissingMechanic[] };
}

/** Keys of a level that are the format's own, or that are edited as parts. */
const NOT_SETTINGS = ['$schema', 'kind', 'version', 'start', 'steps', 'segments', 'goal', 'extras'];
const ABOUT = ['name', 'tier', 'theme', 'brief', 'id'];
const WORLD = ['reference', 'window', 'scroll', 'levers', 'floor', 'startScheme', 'goalOn'];

/** Of a segment, all but its steps, which are parts. */
const quartersOf = (segments: Field): Field[] =>
  itemsIn(segments).flatMap((_, at) =>
    fieldsOf(itemOf(segments, at))
      .filter(({ key }) => key !== 'steps')
      .map((field) => ({
        ...field,
        key: field.pointer,
        title: words.segment(at + 1),
        schema: { ...field.schema, enumTitles: words.floors },
      })),
  );

/** `standing` is where a goal on a step is now, so that placing it freely does not move it. */
function goalOf(level: Field, standing: Rect | undefined): Field {
  const goal = fieldsOf(level).find(({ key }) => key === 'goal')!;
  if (!standing || goal.value !== undefined) return goal;
  const seed = { ox: standing.x, oy: standing.y, ow: standing.w, oh: standing.h };
  return { ...goal, seed, schema: { ...goal.schema, default: { ax: 0, ay: 0, aw: 0, ah: 0, ...seed } } };
}

function levelForm(level: Field, goalRect: Rect | undefined): Form {
  const settings = fieldsOf(level).filter(({ key }) => !NOT_SETTINGS.includes(key));
  const pick = (keys: string[]): Field[] =>
    keys.flatMap((key) => settings.filter((field) => field.key === key));
  const [reference, opening, scroll, physics] = pick(['reference', 'window', 'scroll', 'physics']);
  if (isObject(reference.value)) {
    opening.schema = { ...opening.schema, default: reference.value };
    const { w, h } = reference.value;
    scroll.seed = { w: Math.min(Number(w), LARGEST_WINDOW.w), h: Math.min(Number(h), LARGEST_WINDOW.h) };
  }
  const [panes] = pick(['panes']);
  if (isObject(reference.value)) {
    const [w, h] = [Number(reference.value.w), Number(reference.value.h)].map(Math.floor);
    const pane = { y: 0, w: Math.max(SMALLEST_PANE.w, Math.floor(w * 0.4)), h };
    panes.seed = { first: { x: 0, ...pane }, second: { x: w - pane.w, ...pane } };
  }
  // Few levels have panes, so they are in sight only once they are there.
  const world = panes.value === undefined ? WORLD : [...WORLD, panes.key];
  const rest = settings.filter(({ key }) => ![...ABOUT, ...world, physics.key, 'witness'].includes(key));
  // A run is recorded by playing, and is worth a section only when there is one.
  const runs = pick(['witness']).filter(({ value }) => value !== undefined);
  const turns = fieldsOf(level)
    .filter(({ key }) => key === 'segments')
    .flatMap(quartersOf);
  return {
    pointer: '',
    sections: [
      { fields: pick(ABOUT) },
      { title: strings.inspector.world, fields: pick(world) },
      ...(turns.length > 0 ? [{ title: words.segments, fields: turns }] : []),
      { title: physics.title, fields: fieldsOf(physics), isFolded: true },
      { title: strings.inspector.more, fields: [...rest, goalOf(level, goalRect)], isFolded: true },
      ...runs.map((run) => ({ title: run.title, fields: [run], isShut: true })),
    ],
  };
}

function missingOn({ pointer, value }: Field, mechanics: readonly MechanicInfo[]): MissingMechanic[] {
  const block = isObject(value) ? value : {};
  return [...new Set([String(block.kind), ...Object.keys(block)])]
    .filter((key) => PLUGIN_NAME.test(key) && !mechanics.some((each) => each.key === key))
    .map((key) => ({
      key,
      value: block[key],
      pointer: key === block.kind ? undefined : pointer + toPointer([key]),
    }));
}

function partForm(part: Part, holder: Field, mechanics: readonly MechanicInfo[], hasPanes: boolean): Form {
  const kind = isObject(holder.value) ? holder.value.kind : undefined;
  const own: Field[] = [];
  const [present, addable]: Field[][] = [[], []];
  for (const field of fieldsOf(holder)) {
    if (field.key === 'pane' && field.value === undefined && !hasPanes) continue;
    const mechanic = mechanics.find(({ key }) => key === field.key);
    if (!mechanic) own.push(field);
    // An extra that is a mechanic's own block has its parameters, written or not.
    else if (field.key === kind)
      own.push(...(controlFor(field.schema) === 'group' && fieldsOf(field).length === 0 ? [] : [field]));
    else if (field.value !== undefined && field.value !== false)
      present.push({ ...field, staysWhenEmpty: true });
    else if (part.type === 'step' || (mechanic.onKinds?.includes(kind as string) ?? true))
      addable.push(field);
  }
  const missing = missingOn(holder, mechanics);
  addable.sort((a, b) => a.title.localeCompare(b.title));
  return {
    part,
    pointer: part.pointer,
    sections: [{ fields: own }],
    mechanics:
      present.length + addable.length + missing.length > 0 ? { present, addable, missing } : undefined,
  };
}

export function formFor(
  json: unknown,
  selection: string | undefined,
  schema: JsonSchema,
  mechanics: readonly MechanicInfo[],
  goalRect?: Rect,
): Form {
  const part = partsOf(json, mechanics).find(({ pointer }) => pointer === selection);
  const pointer = part && part.type !== 'goal' ? part.pointer : '';
  const holder: Field = {
    key: '',
    pointer,
    title: '',
    schema: toPath(pointer).reduce((outer, key) => outer.items ?? outer.properties![key], schema),
    value: valueAt(json, pointer),
    isRequired: true,
  };
  if (part?.type === 'goal')
    return { part, pointer: part.pointer, sections: [{ fields: [goalOf(holder, goalRect)] }] };
  const hasPanes = valueAt(json, '/panes') !== undefined;
  return part ? partForm(part, holder, mechanics, hasPanes) : levelForm(holder, goalRect);
}

const withChildren = (field: Field): Field[] => [field, ...fieldsOf(field).flatMap(withChildren)];

/** Each problem, under the innermost of `pointers` that holds it, or else under `outer`. */
export function placeProblems(
  pointers: readonly string[],
  outer: string,
  problems: readonly Problem[],
): Map<string, Problem[]> {
  const sorted = new Map<string, Problem[]>();
  for (const problem of problems) {
    const owner = pointers.findLast((pointer) => isWithin(problem.pointer, pointer)) ?? outer;
    sorted.set(owner, [...(sorted.get(owner) ?? []), problem]);
  }
  return sorted;
}

/** Each of the form's problems, under the pointer of the innermost field that holds it, or else the form's own. */
export function sortProblems(form: Form, problems: readonly Problem[]): Map<string, Problem[]> {
  const shown = [...form.sections.flatMap(({ fields }) => fields), ...(form.mechanics?.present ?? [])];
  const pointers = shown.flatMap(withChildren).map(({ pointer }) => pointer);
  const hasPlaceholder = (form.mechanics?.missing.length ?? 0) > 0;
  const own = problems.filter(
    ({ code, pointer }) =>
      selectableAt(pointer) === form.part?.pointer && !(hasPlaceholder && code === 'plugin/missing'),
  );
  return placeProblems(pointers, form.pointer, own);
}
