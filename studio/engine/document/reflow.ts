// Rewrites a level of Reflow, whose physics and builder our defaults match, in our keys.
import { error, warning, type Finding } from '../finding';
import type { Lever } from '../level/document';
import { listChoices } from './fault';
import { isObject, toPointer, type JsonObject } from './pointer';
import { quote } from './problem';
import { suggest } from './suggest';

/** The size that Reflow opens in. */
const OPENING_WINDOW = { w: 880, h: 520 };
const SURFACES = new Map([
  ['ice', 'ice'],
  ['bouncy', 'bounce'],
  ['conveyor', 'conveyor'],
]);
const CREDITS = ['id', 'name', 'brief', 'author', 'license', 'tier', 'reference'];
const LAYOUT = ['physics', 'designedFor', 'start', 'steps', 'segments', 'goalOn', 'goal', 'extras'];
/** Reflow's keys for a block that we spell otherwise. */
const RENAMED = ['surface', 'speed', 'force', 'theme'];

export interface Conversion {
  /** It has yet to pass the schema, whose pointers are also the spec's. */
  value: JsonObject;
  findings: Finding[];
}

const pick = (spec: JsonObject, keys: readonly string[]): JsonObject =>
  Object.fromEntries(keys.filter((key) => spec[key] !== undefined).map((key) => [key, spec[key]]));

/** Reflow writes all eight numbers of an anchor, where ours are 0 if left out. */
const withoutZeros = (anchor: unknown): unknown =>
  isObject(anchor) ? Object.fromEntries(Object.entries(anchor).filter(([, value]) => value !== 0)) : anchor;

/** Only the fraction of a phase matters. */
const withPhaseInRange = (cycle: unknown): unknown =>
  isObject(cycle) && typeof cycle.phase === 'number' && Math.abs(cycle.phase) > 1
    ? { ...cycle, phase: cycle.phase % 1 }
    : cycle;

function convertBlock(block: JsonObject, pointer: string, findings: Finding[]): JsonObject {
  const { surface, speed, force, theme, ...kept } = block;
  const ignored = (key: string, needs: string): void => {
    const cause = `"${key}" does nothing without ${needs}, so it was left out.`;
    findings.push(warning('import/left-out', `${pointer}/${key}`, cause, 'Remove it from the spec.'));
  };
  if ('rect' in kept) kept.rect = withoutZeros(kept.rect);
  for (const key of ['motion', 'blink']) if (key in kept) kept[key] = withPhaseInRange(kept[key]);
  // The schema would offer our words for these, and a spec needs Reflow's.
  for (const key of Object.keys(kept)) {
    const near = key === 'scheme' ? { word: 'theme', isSure: true } : suggest(key, RENAMED);
    if (!near?.isSure) continue;
    const cause = `${quote(key)} is not a key of a Reflow spec: did you mean ${near.word}?`;
    findings.push(
      error('import/bad-spec', pointer + toPointer([key]), cause, `Rename it to "${near.word}".`),
    );
    delete kept[key];
  }
  if (theme !== undefined) kept.scheme = theme;

  // Reflow lets any block carry these, and reads them only from one that the player stands on.
  const isSolid = (block.kind ?? 'solid') === 'solid';
  if (!isSolid && 'crumble' in kept) {
    if (kept.crumble) ignored('crumble', '"kind": "solid"');
    delete kept.crumble;
  }
  if (block.kind !== 'spike' && 'chase' in kept) {
    if (kept.chase) ignored('chase', '"kind": "spike"');
    delete kept.chase;
  }
  const material = SURFACES.get(surface as string);
  if (material && !isSolid) ignored('surface', '"kind": "solid"');
  else if (material) kept[material] = material === 'conveyor' && speed !== undefined ? { speed } : true;
  else if (surface !== undefined) {
    const cause =
      typeof surface === 'string' ? `Reflow has no surface ${quote(surface)}.` : '"surface" is not text.';
    findings.push(
      error('import/bad-spec', `${pointer}/surface`, cause, `Use ${listChoices([...SURFACES.keys()])}.`),
    );
  }
  if (speed !== undefined && material !== 'conveyor') ignored('speed', '"surface": "conveyor"');
  if (block.kind === 'wind') kept.wind = { force: force ?? 0 };
  else if (force !== undefined) ignored('force', '"kind": "wind"');
  return kept;
}

/** What is not in the shape that it should be is passed on as it is, for the schema to name. */
export function convertReflowSpec(spec: JsonObject): Conversion {
  const findings: Finding[] = [];
  let hasSchemes = false;
  const convertList = (list: unknown, pointer: string): unknown =>
    Array.isArray(list)
      ? list.map((block, index) => {
          hasSchemes ||= isObject(block) && block.theme !== undefined;
          return isObject(block) ? convertBlock(block, `${pointer}/${index}`, findings) : block;
        })
      : list;

  const layout = pick(spec, LAYOUT);
  if (Array.isArray(spec.segments) && spec.segments.length > 0) {
    delete layout.steps;
    layout.segments = spec.segments.map((segment, index) =>
      isObject(segment)
        ? { ...segment, steps: convertList(segment.steps, `/segments/${index}/steps`) }
        : segment,
    );
  }
  for (const key of ['steps', 'extras']) if (key in layout) layout[key] = convertList(layout[key], `/${key}`);
  if ('goal' in layout) layout.goal = withoutZeros(layout.goal);

  const { mechanics = [] } = spec;
  if (!Array.isArray(mechanics)) {
    const fix = 'Write it as a list, such as ["gravity"].';
    findings.push(error('import/bad-spec', '/mechanics', '"mechanics" is not a list.', fix));
  }
  const levers: Lever[] = ['resize'];
  if (hasSchemes) levers.push('scheme');
  if (Array.isArray(mechanics) && mechanics.includes('gravity')) levers.push('turn');

  const known = [...CREDITS, ...LAYOUT, 'floor', 'mechanics'];
  for (const key of Object.keys(spec).filter((other) => !known.includes(other))) {
    const cause = `${quote(key)} is not a key of a Reflow spec, so it was left out.`;
    const near = suggest(key, known);
    if (near?.isSure && !(near.word in spec)) {
      // Without its "extras" or its "floor", it would be another level.
      const slip = `${quote(key)} is not a key of a Reflow spec: did you mean ${near.word}?`;
      findings.push(error('import/bad-spec', toPointer([key]), slip, `Rename it to "${near.word}".`));
    } else
      findings.push(warning('import/left-out', toPointer([key]), cause, 'Check its spelling, or remove it.'));
  }
  const header = { kind: 'level', version: 1, ...pick(spec, CREDITS), window: { ...OPENING_WINDOW } };
  return { value: { ...header, ...pick(spec, ['floor']), levers, ...layout }, findings };
}
