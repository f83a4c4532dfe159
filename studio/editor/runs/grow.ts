// Makes room for steps that lie past the edge, and leaves everything where it is.
import type { JsonEdit } from '../../engine/document/edit';
import { resolveAnchor } from '../../engine/level/anchor';
import type { Anchor, LevelDocument, Witness } from '../../engine/level/document';
import { toFrame, toWorld } from '../../engine/level/frame';
import { allowedBy } from '../../engine/level/levers';
import { layPath, type LaidStep, type Path } from '../../engine/level/path';
import { LARGEST_WINDOW, LARGEST_WORLD, PLAYER } from '../../engine/level/physics';
import { WINDOW_MARGIN } from '../../engine/level/refusals';
import { clamp, type Point, type Rect, type Size } from '../../engine/maths/geometry';

/** Past the step, so that the next few need not ask again. A window has less to spare than a world. */
const ROOM = { world: { w: 480, h: 200 }, window: { w: 60, h: 60 } };
const ROUND_TO = 20;

export type Growth = { step: number } & (
  | { reference: Size; edits: JsonEdit[] }
  /** `window` and `world` name the limit that it would pass. */
  | { obstacle: 'window' | 'world' | 'floor'; largest: Size }
);

type Pads = [before: number, after: number];

/** What the builder wants inside the window for a step, in the world. */
function needsOf({ rect: { x, y, w }, quarter, step }: LaidStep, reference: Size): Rect {
  const top = step.catch ? Math.max(0, y - PLAYER.h) : y - PLAYER.h;
  const needs = { x: x - WINDOW_MARGIN, y: top, w: w + 2 * WINDOW_MARGIN, h: y + WINDOW_MARGIN - top };
  return toWorld(needs, reference, quarter);
}

const overshoot = (from: number, length: number, limit: number): Pads => [
  Math.ceil(Math.max(0, -from)),
  Math.ceil(Math.max(0, from + length - limit)),
];

/** Undefined if there is not even what is needed to spare. */
function withRoom(needed: Pads, room: number, spare: number): Pads | undefined {
  let left = Math.floor(spare) - needed[0] - needed[1];
  if (left < 0) return undefined;
  return needed.map((pad) => {
    const more = pad && Math.min(left, Math.ceil((pad + room) / ROUND_TO) * ROUND_TO - pad);
    left -= more;
    return pad + more;
  }) as Pads;
}

const tidy = (px: number): number => Number(px.toFixed(6)) + 0;

const setIfChanged = (pointer: string, from: number, to: number): JsonEdit[] =>
  tidy(to) === tidy(from) ? [] : [{ op: 'set', pointer, value: tidy(to) }];

function anchorEdits(pointer: string, anchor: Anchor, from: Size, to: Size, shift: Point): JsonEdit[] {
  const [was, now] = [resolveAnchor(anchor, from), resolveAnchor(anchor, to)];
  const wanted = { ...was, x: was.x + shift.x, y: was.y + shift.y };
  return (['x', 'y', 'w', 'h'] as const).flatMap((key) => {
    const offset = anchor[`o${key}`] ?? 0;
    return setIfChanged(`${pointer}/o${key}`, offset, offset + wanted[key] - now[key]);
  });
}

/** A `when` is about the size of the window, so its limits grow too, and the same blocks exist. */
function whenEdits(pointer: string, { when }: Record<string, unknown>, by: Size): JsonEdit[] {
  return Object.entries(typeof when === 'object' ? (when as Record<string, number>) : {}).flatMap(
    ([key, px]) => {
      const axis = key.endsWith('W') ? 'w' : 'h';
      return setIfChanged(`${pointer}/when/${key}`, px, Math.min(px + by[axis], LARGEST_WORLD[axis]));
    },
  );
}

const sizeEdits = (pointer: string, size: Size, by: Size, largest: Size): JsonEdit[] =>
  (['w', 'h'] as const).flatMap((axis) =>
    setIfChanged(`${pointer}/${axis}`, size[axis], clamp(size[axis] + by[axis], 0, largest[axis])),
  );

const witnessEdits = ({ window, inputs }: Witness, by: Size, largest: Size): JsonEdit[] => [
  ...sizeEdits('/witness/window', window, by, largest),
  ...inputs.flatMap((input, index) =>
    'resize' in input ? sizeEdits(`/witness/inputs/${index}/resize`, input.resize, by, largest) : [],
  ),
];

/** The path is laid out from the start, which is measured from the left and the floor of its own quarter. */
function startMove({ start }: Path, from: Size, to: Size, shift: Point): { x: number; up: number } {
  const old = toFrame({ ...shift, ...from }, to, start.quarter);
  const whole = toFrame({ x: 0, y: 0, ...to }, to, start.quarter);
  return { x: old.x, up: whole.h - old.y - old.h };
}

/** Undefined when every step is inside. */
export function growthOf(level: LevelDocument): Growth | undefined {
  const { reference: from, start, extras = [] } = level;
  // A larger level would have to scroll, which one with panes cannot.
  if (level.panes) return undefined;
  const path = layPath(level);
  const strays = path.steps
    .map((laid) => {
      const { x, y, w, h } = needsOf(laid, from);
      return { step: laid.number, w: overshoot(x, w, from.w), h: overshoot(y, h, from.h) };
    })
    .filter(({ w, h }) => [...w, ...h].some((px) => px > 0));
  if (strays.length === 0) return undefined;

  const { step } = strays[0];
  const limit = allowedBy(level).pickWindow ? 'window' : 'world';
  const largest = limit === 'window' ? LARGEST_WINDOW : LARGEST_WORLD;
  const [across, down] = (['w', 'h'] as const).map((axis) => {
    const needed = [0, 1].map((side) => Math.max(...strays.map((stray) => stray[axis][side]))) as Pads;
    return withRoom(needed, ROOM[limit][axis], largest[axis] - from[axis]);
  });
  if (!across || !down) return { step, obstacle: limit, largest };

  const by = { w: across[0] + across[1], h: down[0] + down[1] };
  const reference = { w: from.w + by.w, h: from.h + by.h };
  const shift = { x: across[0], y: down[0] };
  const move = startMove(path, from, reference, shift);
  if (tidy(move.up) > 0 && !start.up) return { step, obstacle: 'floor', largest };

  const edits: JsonEdit[] = sizeEdits('/reference', from, by, largest);
  if (limit === 'world' && !level.scroll) edits.push({ op: 'set', pointer: '/scroll', value: from });
  if (limit === 'window' && level.window) edits.push(...sizeEdits('/window', level.window, by, largest));
  edits.push(
    ...setIfChanged('/start/x', start.x, start.x + move.x),
    ...setIfChanged('/start/up', start.up ?? 0, (start.up ?? 0) + move.up),
    ...path.steps.flatMap((laid) => whenEdits(laid.pointer, laid.step, by)),
    ...(level.goal ? anchorEdits('/goal', level.goal, from, reference, shift) : []),
    ...extras.flatMap((extra, index) => [
      ...anchorEdits(`/extras/${index}/rect`, extra.rect, from, reference, shift),
      ...whenEdits(`/extras/${index}`, extra, by),
    ]),
    ...(level.witness ? witnessEdits(level.witness, by, largest) : []),
  );
  return { step, reference, edits };
}
