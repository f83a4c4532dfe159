// What a plugin may return. Each finder gives a phrase for the first thing that is wrong.
import * as v from 'valibot';
import { LIMITS } from '../document/limits';
import { BLEND_MODES } from '../registry/layer';
import * as is from './rules';

const MOST_SHAPES_IN_LOOK = 5000;
const MOST_POINTS = 200_000;
const MOST_PIECES = 1_000_000;
const MOST_OFFERS = 100_000;

const maybe = v.optional;

const numbers = (isSound: (value: unknown) => boolean, wanted: string): v.GenericSchema<number[]> =>
  v.pipe(
    v.custom<number[]>(
      (value) => Array.isArray(value) && value.length <= 2 * MOST_POINTS,
      `a list of at most ${(2 * MOST_POINTS).toLocaleString('en')} numbers`,
    ),
    v.rawCheck(({ dataset, addIssue }) => {
      const at = dataset.typed ? dataset.value.findIndex((value) => !isSound(value)) : -1;
      if (at < 0) return;
      const input = dataset.value as number[];
      const path: [v.IssuePathItem] = [{ type: 'array', origin: 'value', input, key: at, value: input[at] }];
      addIssue({ message: wanted, input: input[at], path });
    }),
  );

const measures = numbers(is.isMeasure, 'a number from -10,000,000 to 10,000,000');
const length = is.between(0, is.FARTHEST);
const period = is.between(0.001, is.FARTHEST);

/** No `url()`, `var()` or quote can be in it, wherever a view puts it. */
const cssColor = is.matching(
  /^(#[\da-f]{3,8}|[a-z]{3,24}|(rgba?|hsla?|hwb|(ok)?(lab|lch))\((?:[\d\s.,%/+e-]|deg|turn){1,100}\))$/i,
  'a CSS colour',
);
const paint = v.union(
  [cssColor, v.object({ light: cssColor, dark: cssColor })],
  'a CSS colour, or { light, dark }',
);

const style = {
  fill: maybe(paint),
  stroke: maybe(paint),
  strokeWidth: maybe(length),
  opacity: maybe(is.share),
  glow: maybe(is.share),
  form: maybe(is.oneOf('face', 'solid', 'round')),
  animation: maybe(
    v.variant('type', [
      v.object({ type: v.literal('scroll'), axis: is.oneOf('x', 'y'), speed: is.measure, every: period }),
      v.object({ type: v.literal('spin'), speed: is.measure }),
      v.object({ type: v.literal('bob'), distance: is.measure, period }),
      v.object({ type: v.literal('pulse'), low: is.share, period, phase: maybe(is.measure) }),
      v.object({ type: v.literal('warn'), low: is.share }),
    ]),
  ),
};
const place = { x: is.measure, y: is.measure };
const shapes = is.list(
  v.variant('type', [
    v.object({
      type: v.literal('rect'),
      ...place,
      w: is.measure,
      h: is.measure,
      radius: maybe(length),
      ...style,
    }),
    v.object({ type: v.literal('disc'), ...place, r: length, ...style }),
    v.object({ type: v.picklist(['polygon', 'line']), points: measures, ...style }),
  ]),
  MOST_SHAPES_IN_LOOK,
);

const flawInLook = is.flawFinder(
  v.object({
    material: maybe(
      v.object({
        color: paint,
        roughness: maybe(is.share),
        metalness: maybe(is.share),
        opacity: maybe(is.share),
      }),
    ),
    shapes,
    onTop: maybe(is.flag),
  }),
  'look',
);

/** A layer type's `draw` gives a bare list, so this is an easy slip. */
export const lookFlaw: is.FlawFinder = (look) =>
  Array.isArray(look) ? 'it is a list, where { shapes: [ … ] } is wanted' : flawInLook(look);

const color = v.custom(
  (value) => Array.isArray(value) && value.length === 4 && value.every(is.isMeasure),
  '[red, green, blue, alpha], all numbers,',
);
const colors = v.pipe(is.list(color, 256), v.minLength(1, 'at least one colour'));
const pair = v.strictTuple([is.measure, is.measure]);
const samples = v.custom<Float32Array>(
  (value) => value instanceof Float32Array && value.every(is.isMeasure),
  'a Float32Array with no NaN',
);

const marks = is.list(
  v.variant('type', [
    v.object({ type: v.literal('disc'), ...place, r: length, color }),
    v.object({
      type: v.literal('line'),
      points: measures,
      width: v.union([length, measures], 'a number, or one for each point,'),
      color,
      form: maybe(is.oneOf('resin', 'tube')),
    }),
    v.object({ type: v.literal('area'), rings: is.list(measures, 10_000), color }),
    v.object({
      type: v.literal('bitmap'),
      src: is.matching(/^(data:image\/(png|jpeg|webp);base64,[\w+/=]*)?$/, 'the data: address of an image'),
      ...place,
      size: length,
      angle: is.measure,
    }),
  ]),
  LIMITS.shapes,
);

const ramp = v.pipe(
  v.variant('type', [
    v.object({
      type: v.literal('gradient'),
      colors,
      shape: is.oneOf('linear', 'radial'),
      from: pair,
      to: pair,
      reflect: maybe(is.flag),
    }),
    v.object({
      type: v.literal('field'),
      colors,
      samples: is.whole(1, LIMITS.texturePx),
      values: samples,
      profile: maybe(samples),
      slope: maybe(pair),
      cover: maybe(samples),
      heights: maybe(samples),
    }),
  ]),
  v.check(
    (field) =>
      field.type !== 'field' ||
      [field.values, field.cover, field.heights].every((each) => !each || each.length === field.samples ** 2),
    'a field with samples × samples values',
  ),
);

export const drawingFlaw = is.flawFinder(
  v.lazy((drawing) => (Array.isArray(drawing) ? marks : ramp)),
  'drawing',
);

export const finish = v.partial(
  v.strictObject({
    opacity: is.share,
    blend: is.oneOf(...BLEND_MODES),
    soften: is.between(0, 100),
    height: is.between(-100, 100),
    roughness: is.share,
    metalness: is.share,
    glow: is.between(0, 10),
  }),
);

export const art = v.strictObject({
  title: is.text(100),
  glyph: is.text(4),
  color: cssColor,
  body: is.oneOf('marble', 'tile', 'pawn', 'chip'),
  side: maybe(is.oneOf('black', 'white')),
  shapes: maybe(shapes),
  label: maybe(is.text(8)),
  hint: maybe(is.text()),
  height: maybe(is.between(-1000, 1000)),
  isScenery: maybe(is.flag),
});

const name = is.text(200);
const hex = { q: is.whole(-10_000, 10_000), r: is.whole(-10_000, 10_000) };
export const seat = is.whole(0, 63);

export const snapshotFlaw = is.flawFinder(
  v.object({
    pieces: is.list(v.object({ ...hex, id: is.finite, art: name }), MOST_PIECES),
    gutter: is.list(v.object({ id: is.finite, art: name, exit: maybe(v.object(hex)) }), MOST_PIECES),
    lastMove: is.list(v.object({ from: maybe(v.object(hex)), to: v.object(hex) }), 10_000),
    threats: is.list(v.object(hex), 10_000),
    seats: is.list(
      v.object({
        name,
        art: name,
        score: is.finite,
        facts: is.list(
          v.object({ label: name, value: v.union([name, is.finite], 'a string or a number') }),
          64,
        ),
      }),
      64,
    ),
    shownSeat: maybe(seat),
    trays: is.list(
      v.object({
        title: name,
        items: is.list(
          v.object({
            id: name,
            art: maybe(name),
            label: maybe(name),
            count: maybe(is.finite),
            isSpent: maybe(is.flag),
          }),
          500,
        ),
      }),
      64,
    ),
    status: is.text(),
    focus: maybe(v.object(hex)),
  }),
  'snapshot',
);

export const offers = is.list(
  v.object({
    action: is.matching(/^[^,]{1,200}$/, 'a short string with no comma'),
    label: is.text(),
    cost: maybe(is.table(name, is.finite, 64)),
    select: is.list(name, 64),
    target: name,
    isAttack: maybe(is.flag),
  }),
  MOST_OFFERS,
);

const findings = is.list(
  v.object({
    code: is.matching(/^[a-z][a-z\d-]{0,60}\/[a-z][a-z\d/-]{0,60}$/, 'a code such as "area/name"'),
    severity: is.oneOf('error', 'warning'),
    pointer: is.matching(/^(\/.{0,500})?$/, 'a JSON pointer'),
    cause: is.text(),
    fix: is.text(),
  }),
  LIMITS.problems,
);

export const findingsFlaw = is.flawFinder(findings, 'findings');

export const auditFlaw = is.flawFinder(
  v.object({ summary: is.text(), findings, data: maybe(is.json) }),
  'result',
);

const FILE_NAME =
  /^(?!(.*\/)?(con|prn|aux|nul|com\d|lpt\d)([./]|$))\w([\w.-]{0,98}\w)?(\/\w([\w.-]{0,98}\w)?){0,8}$/i;

const clashes = (names: string[]): boolean =>
  new Set(names).size < names.length ||
  names.some((one) => names.some((other) => other.startsWith(`${one}/`)));

export const filesFlaw = is.flawFinder(
  v.pipe(
    is.list(
      v.object({
        name: is.matching(FILE_NAME, 'a plain name such as "maps/level.csv"'),
        contents: v.custom(
          (value) => typeof value === 'string' || value instanceof Uint8Array,
          'a string or bytes',
        ),
        notes: maybe(is.list(is.text(), 100)),
      }),
      1000,
    ),
    v.minLength(1, 'at least one file'),
    v.check((files) => !clashes(files.map((file) => file.name.toLowerCase())), 'a list with each name once'),
  ),
  'files',
);
