// What could be changed about the place that stops a level, the likeliest first.
import { isWithin, valueAt } from '../document/pointer';
import { resolveAnchor } from '../level/anchor';
import { isDeadly, pointerTo, type BuiltBlock, type BuiltLevel } from '../level/build';
import { START_DEFAULTS, STEP_DEFAULTS, type Lever } from '../level/document';
import { FAR } from '../level/far';
import { addQuarters } from '../level/frame';
import { allowedBy } from '../level/levers';
import type { LaidStep } from '../level/path';
import { LARGEST_WINDOW, LARGEST_WORLD } from '../level/physics';
import { centreOf, clamp, type Point, type Rect } from '../maths/geometry';
import { setTo, type Change } from './change';
import type { Standing } from './standing';

/** It has `notches` settings, each further from the present one. A switch has one. */
export interface Knob {
  notches: number;
  at(notch: number): Change;
}

const FURTHEST_PX = 400;
const NARROWEST_STEP = 40;
const NEAREST_EXTRAS = 3;
/** A waiver comes last: it leaves the jump as hard as it was. */
const SIZE_OF = { switch: 60, removal: 100, lever: 150, waiver: 400 };
/** A parameter that is not a length is moved by twentieths of itself, each as large as this many pixels. */
const PX_A_TWENTIETH = 5;

const shown = (value: number): number => Number(value.toFixed(2));

/** It stays between `from` and `end`, and so within the schema's range if they are. */
function dial(subject: string, name: string, pointer: string, from: number, end: number, by = 1): Knob {
  const to = clamp(end, Math.min(from, -FAR), Math.max(from, FAR));
  const way = Math.sign(to - from);
  const first = by === 1 ? (way > 0 ? Math.floor(from) : Math.ceil(from)) : from;
  return {
    notches: Math.min(Math.floor(Math.abs(to - first) / by + 1e-9), by === 1 ? 5 * FURTHEST_PX : 20),
    at(notch) {
      const value =
        clamp(Number((first + way * notch * by).toPrecision(6)), Math.min(from, to), Math.max(from, to)) + 0;
      const size = notch * (by === 1 ? 1 : PX_A_TWENTIETH);
      return { subject, label: `${name} ${from} → ${value}`, edits: [setTo(pointer, value)], size };
    },
  };
}

/** Turns two dials at once, so that they reach their ends together. */
function together(a: Knob, b: Knob): Knob {
  const notches = Math.min(a.notches, b.notches) < 1 ? 0 : Math.max(a.notches, b.notches);
  return {
    notches,
    at(notch) {
      const [first, second] = [a, b].map((knob) => knob.at(Math.ceil((notch * knob.notches) / notches)));
      const edits = [...first.edits, ...second.edits];
      return { ...first, label: `${first.label}, ${second.label}`, edits, size: first.size + second.size };
    },
  };
}

const only = (change: Change): Knob => ({ notches: 1, at: () => change });

const switchOn = (subject: string, label: string, pointer: string, value: unknown = true): Knob =>
  only({
    subject,
    label,
    edits: [setTo(pointer, value)],
    size: SIZE_OF.switch,
  });

const removal = (subject: string, label: string, pointer: string): Knob =>
  only({ subject, label, edits: [{ op: 'remove', pointer }], size: SIZE_OF.removal });

function subjectOf({ path }: BuiltLevel, pointer: string, kind = 'step'): string {
  const step = path.steps.find((each) => isWithin(pointer, each.pointer));
  if (step) return `Step ${step.number}`;
  return pointer.startsWith('/extras/')
    ? `Extra ${Number(pointer.split('/')[2]) + 1} (${kind})`
    : `The ${kind}`;
}

function stepDials({ pointer, step, number }: LaidStep): Record<'nearer' | 'other', Knob[]> {
  const { gap, rise, w } = { ...STEP_DEFAULTS, ...step };
  const turn = (key: string, from: number, to: number): Knob =>
    dial(`Step ${number}`, key === 'w' ? 'width' : key, `${pointer}/${key}`, from, to);
  const isPlaced = !step.catch;
  const widths = step.pivot ? [] : [turn('w', w, w + FURTHEST_PX), turn('w', w, Math.min(w, NARROWEST_STEP))];
  return {
    nearer: isPlaced ? [turn('gap', gap, Math.min(gap, 0)), turn('rise', rise, Math.min(rise, 0) - 100)] : [],
    other: [...widths, ...(isPlaced ? [turn('rise', rise, rise + FURTHEST_PX)] : [])],
  };
}

function mechanicKnobs(level: BuiltLevel, { pointer, uses, kind }: BuiltBlock): Knob[] {
  const subject = subjectOf(level, pointer, kind);
  return uses.flatMap(({ key, mechanic, params }) => {
    const own = pointerTo(pointer, key);
    const schemas = mechanic.params.type === 'object' ? Object.entries(mechanic.params.properties) : [];
    const dials = schemas.flatMap(([name, schema]) => {
      const value = (params as Record<string, unknown>)[name];
      if (typeof value !== 'number' || value === 0 || (schema.type !== 'number' && schema.type !== 'integer'))
        return [];
      const by = schema.type === 'integer' || schema.unit === 'px' ? 1 : Math.abs(value) / 20;
      const { minimum = -Infinity, maximum = Infinity } = schema;
      const more = Math.sign(value) * Math.max(Math.abs(value), schema.unit === 'px' ? FURTHEST_PX : 0);
      return [0, value + more].map((to) =>
        dial(
          subject,
          `${key} ${name}`,
          `${own}/${name}`,
          value,
          Math.min(maximum, Math.max(minimum, to)),
          by,
        ),
      );
    });
    return key === kind ? dials : [...dials, removal(subject, `remove ${key}`, own)];
  });
}

const distance = ({ x, y, w, h }: Rect, to: Point): number =>
  Math.max(x - to.x, to.x - x - w, y - to.y, to.y - y - h, 0);

/** Of an extra, or of a goal that is placed by hand. One that is sought comes nearer, and any other gives way. */
function placedKnobs(
  level: BuiltLevel,
  block: BuiltBlock,
  from: Point | undefined,
  isSought: boolean,
): Knob[] {
  const { pointer, kind, anchor } = block;
  const subject = subjectOf(level, pointer, kind);
  const holder = pointer === '/goal' ? pointer : `${pointer}/rect`;
  const { ox = 0, oy = 0, ow = 0, oh = 0 } = anchor;
  const move = (key: 'ox' | 'oy', value: number, by: number): Knob =>
    dial(subject, key, `${holder}/${key}`, value, value + by);
  const gone = kind === 'goal' ? [] : [removal(subject, 'remove it', pointer)];
  if (isSought && from) {
    const centre = centreOf(resolveAnchor(anchor, level.source.reference));
    const [down, across] = [move('oy', oy, from.y - centre.y), move('ox', ox, from.x - centre.x)];
    return [down, across, ...gone, together(across, down)];
  }
  const lowered: Knob = {
    notches: Math.floor(Math.min(oh - 8, FAR - oy)),
    at: (notch) => ({
      subject,
      label: `height ${shown(oh)} → ${shown(oh - notch)}`,
      edits: [setTo(`${holder}/oy`, shown(oy + notch)), setTo(`${holder}/oh`, shown(oh - notch))],
      size: notch,
    }),
  };
  const narrowed = dial(subject, 'width', `${holder}/ow`, ow, Math.min(ow, 8));
  const moved = [move('ox', ox, 160), move('ox', ox, -160)];
  return [lowered, narrowed, ...(from ? [] : moved), ...gone, ...mechanicKnobs(level, block)];
}

function leverKnobs({ source, path, blocks }: BuiltLevel): Knob[] {
  const { pickWindow, flipScheme, movePane, turn } = allowedBy(source);
  const isConditional = blocks.some(({ uses }) => uses.some(({ mechanic }) => mechanic.exists));
  const isAnchored = blocks.some(({ anchor }) => anchor.ax || anchor.aw || anchor.ah || !anchor.ay);
  const levers: (Lever | false)[] = [
    !!source.panes && !movePane && 'panes',
    turn === 'never' && !source.panes && path.hosts.some(({ quarter }) => quarter !== 0) && 'turn-standing',
    !flipScheme && isConditional && 'scheme',
    !pickWindow && !source.scroll && !source.panes && (isConditional || isAnchored) && 'resize',
  ];
  return levers.flatMap((lever) => {
    const edits = [setTo('/levers', [...(source.levers ?? []), lever])];
    return lever
      ? only({ subject: 'The level', label: `add the lever ${lever}`, edits, size: SIZE_OF.lever })
      : [];
  });
}

function refusalKnobs(level: BuiltLevel, { code, pointer }: Standing['errors'][number]): Knob[] {
  const { source, path, blocks } = level;
  const laid = path.steps.find((step) => isWithin(pointer, step.pointer));
  const block = blocks.find((each) => isWithin(pointer, each.pointer));
  const subject = subjectOf(level, pointer, 'level');
  const { x, up, w } = { ...START_DEFAULTS, ...source.start };
  const start = [dial('The start', 'x', '/start/x', x, x + 160), dial('The start', 'x', '/start/x', x, 0)];
  if (code === 'level/deadly-start')
    return [
      switchOn('The start', `up ${up} → ${up + 40}`, '/start/up', up + 40),
      switchOn('The level', 'floor deadly → solid', '/floor', 'solid'),
    ];
  if (code === 'level/scroll-with-resize') {
    const levers = source.levers!.filter((lever) => lever !== 'resize' && lever !== 'drag');
    const fits = source.reference.w <= LARGEST_WINDOW.w && source.reference.h <= LARGEST_WINDOW.h;
    return [
      switchOn('The level', 'remove the resize lever', '/levers', levers),
      ...(fits ? [removal('The level', 'remove scroll', '/scroll')] : []),
    ];
  }
  if (code === 'level/panes-conflict' && pointer === '/scroll')
    return [removal('The level', 'remove scroll', pointer)];
  if (code === 'level/panes-conflict' || code === 'level/no-panes')
    return [
      removal('The level', `remove the lever ${source.levers![Number(pointer.split('/')[2])]}`, pointer),
    ];
  if (code === 'level/outside-pane' && block?.travels) {
    const holder = laid?.pointer ?? block.pointer;
    return [removal(subject, 'remove pane', `${holder}/pane`)];
  }
  if (pointer.startsWith('/panes/')) {
    const pane = source.panes![pointer.endsWith('first') ? 'first' : 'second'];
    const [left, top] = [source.reference.w - pane.w, source.reference.h - pane.h].map(Math.floor);
    const inside = { ...pane, x: Math.min(pane.x, left), y: Math.min(pane.y, top) };
    return left < 0 || top < 0
      ? []
      : [switchOn('The pane', `move it to ${inside.x}, ${inside.y}`, pointer, inside)];
  }
  if (code === 'level/no-goal') return [removal('The level', 'remove goalOn', '/goalOn')];
  if (code === 'level/misplaced-catch') return [removal(subject, 'remove catch', pointer)];
  if (code === 'level/missing-pivot' && laid)
    return [switchOn(subject, 'make it a pivot', `${pointer}/pivot`)];
  if (code === 'level/bad-joint') {
    const joint = path.joints.find((each) => isWithin(pointer, each.pointer))!;
    return [1, 3]
      .map((by) => addQuarters(joint.last.quarter, by))
      .map((quarter) =>
        switchOn('The segment', `set designedFor to ${quarter}`, `${joint.pointer}/designedFor`, quarter),
      );
  }
  if (!laid)
    return [
      ...(block && block.pointer !== '/start' ? placedKnobs(level, block, undefined, false) : []),
      ...start,
    ];

  const { nearer, other } = stepDials(laid);
  const before = path.steps[laid.number - 2];
  if (code === 'level/outside-window')
    return [
      ...nearer,
      ...other,
      ...(['w', 'h'] as const).map((key) =>
        dial(
          'The reference',
          key === 'w' ? 'width' : 'height',
          `/reference/${key}`,
          source.reference[key],
          (source.scroll ? LARGEST_WORLD : LARGEST_WINDOW)[key],
        ),
      ),
      ...(laid.step.turn
        ? [removal(subject, 'remove turn', `${laid.pointer}/turn`)]
        : [switchOn(subject, 'turn back here', `${laid.pointer}/turn`)]),
    ];
  const runUp = before
    ? stepDials(before).other.slice(0, 1)
    : [dial('The start', 'width', '/start/w', w, w + 80)];
  const waiver = only({
    ...switchOn(subject, 'mark it as assisted', `${laid.pointer}/assisted`).at(1),
    size: SIZE_OF.waiver,
  });
  return [...nearer, ...other, ...runUp, ...mechanicKnobs(level, block!), waiver];
}

/** In groups: a later one is tried only if the earlier ones do not give enough. */
export function knobsFor(level: BuiltLevel, { errors, pointer, trail }: Standing): Knob[][] {
  if (errors.length > 0) return [refusalKnobs(level, errors[0])];
  const { source, path, blocks } = level;
  const laid = path.steps.find((step) => isWithin(pointer, step.pointer));
  const before = laid && path.steps[laid.number - 2];
  const from = trail[0];
  const isPlaced = (block: BuiltBlock): boolean => /^\/(extras|goal)/.test(block.pointer);
  const sought = blocks.find((block) => block.pointer === pointer && isPlaced(block));
  const away = (block: BuiltBlock): number => {
    const rect = resolveAnchor(block.anchor, source.reference);
    return Math.min(...trail.map((point) => distance(rect, point)));
  };
  const near = blocks
    .filter((block) => isPlaced(block) && block !== sought && block.kind !== 'goal')
    .map((block) => ({ block, px: away(block) + (block.kind === 'solid' || isDeadly(block) ? 0 : 40) }))
    .sort((a, b) => a.px - b.px)
    .slice(0, NEAREST_EXTRAS);
  const dials = laid && stepDials(laid);
  const carried = laid && pointer !== laid.pointer && valueAt(source, pointer) !== undefined;
  const bringing = sought ? placedKnobs(level, sought, from, true) : [];
  // Moving it both ways at once is the last resort, as it would often repeat a move along one axis.
  const slanting = from ? bringing.splice(-1) : [];
  return [
    [...(dials?.nearer ?? []), ...bringing],
    leverKnobs(level),
    ...near.map(({ block }) => placedKnobs(level, block, from, false)),
    blocks
      .filter((block) => block.step && (block.step === laid || block.step === before))
      .flatMap((block) => mechanicKnobs(level, block)),
    [
      ...(carried
        ? [
            removal(
              subjectOf(level, pointer),
              `remove ${pointer.split('/').at(-1)!.replace('~1', '/')}`,
              pointer,
            ),
          ]
        : []),
      ...slanting,
      ...(dials?.other ?? []),
      ...(before ? stepDials(before).other : []),
    ],
  ];
}
