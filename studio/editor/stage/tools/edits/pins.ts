// What a block keeps its distance to when the window is resized.
import type { JsonEdit } from '../../../../engine/document/edit';
import { valueAt } from '../../../../engine/document/pointer';
import { anchorTo, resolveAnchor } from '../../../../engine/level/anchor';
import type { Anchor, Edges, LevelDocument, Quarter } from '../../../../engine/level/document';
import { toFrame } from '../../../../engine/level/frame';
import type { Rect, Size } from '../../../../engine/maths/geometry';
import { tidy } from '../../gestures/reach';
import { reshape, restOf, type Target } from '../../gestures/target';

export type Axis = 'x' | 'y';
/** Along one axis of the world. `start` is the left or the top. */
export type Pin = 'start' | 'centre' | 'end' | 'stretch';

export const LENGTH = { x: 'w', y: 'h' } as const;

const SHARES: Record<Pin, [place: number, length: number]> = {
  start: [0, 0],
  centre: [0.5, 0],
  end: [1, 0],
  stretch: [0, 1],
};
const ALL_PINS = Object.keys(SHARES) as Pin[];
const ALL_EDGES = (['left', 'right'] as const).flatMap((edge) =>
  (['bottom', 'top'] as const).map((vedge) => ({ edge, vedge })),
);
const NOWHERE = { x: 0, y: 0, w: 0, h: 0 };

const isPlatform = ({ kind }: Target): boolean => kind === 'step' || kind === 'start';

/** A goal that stands on a platform goes with it, and has no pins of its own. */
export function pinsFor(target: Target): Pin[] {
  if (isPlatform(target)) return ['start', 'end'];
  return target.standsOn ? [] : ALL_PINS;
}

/** Undefined for shares that no pin stands for, such as a third. */
export function pinOf(anchor: Anchor, axis: Axis): Pin | undefined {
  const [place, length] = [anchor[`a${axis}`] ?? 0, anchor[`a${LENGTH[axis]}`] ?? 0];
  return ALL_PINS.find((pin) => SHARES[pin][0] === place && SHARES[pin][1] === length);
}

/** The four keys of one axis that put a block on `rect` in a window of `size`. */
function axisAnchor(rect: Rect, size: Size, axis: Axis, pin: Pin): Anchor {
  const side = LENGTH[axis];
  const [place, length] = SHARES[pin];
  return {
    [`a${axis}`]: place,
    [`o${axis}`]: tidy(rect[axis] - place * size[side]),
    [`a${side}`]: length,
    [`o${side}`]: tidy(rect[side] - length * size[side]),
  };
}

/** Anchors a rectangle of the world to the sides that it touches, and otherwise as `usual` is. */
export function anchorAgainstSides(rect: Rect, size: Size, usual: Anchor): Anchor {
  const along = (axis: Axis): Anchor => {
    const [atStart, atEnd] = [rect[axis] <= 0, rect[axis] + rect[LENGTH[axis]] >= size[LENGTH[axis]]];
    const touching = atStart && atEnd ? 'stretch' : atStart ? 'start' : atEnd ? 'end' : undefined;
    const inherited = pinOf(usual, axis) ?? 'start';
    return axisAnchor(rect, size, axis, touching ?? (inherited === 'stretch' ? 'start' : inherited));
  };
  const { ax, ay, ox, oy, aw, ah, ow, oh } = { ...along('x'), ...along('y') };
  return Object.fromEntries(Object.entries({ ax, ay, ox, oy, aw, ah, ow, oh }).filter(([, value]) => value));
}

/** How a step with no `edge` or `vedge` is pinned in `quarter`. */
export const usualAnchor = (quarter: Quarter): Anchor => anchorTo(NOWHERE, {}, NOWHERE, quarter);

/** The `edge` and `vedge` that, in `quarter`, name the corner of the world that an anchor is pinned to. Defaults are left out. */
export function edgesFor({ ax = 0, ay = 0 }: Anchor, quarter: Quarter): Edges {
  const { edge, vedge } = ALL_EDGES.find((edges) => {
    const corner = anchorTo(NOWHERE, edges, NOWHERE, quarter);
    return corner.ax === ax && corner.ay === ay;
  })!;
  return { ...(edge === 'right' && { edge }), ...(vedge === 'top' && { vedge }) };
}

/** Sets the keys that differ, and removes those that are 0 or undefined. */
function rewrite(level: LevelDocument, parent: string, values: object): JsonEdit[] {
  return Object.entries(values).flatMap(([key, value]): JsonEdit[] => {
    const pointer = `${parent}/${key}`;
    if ((valueAt(level, pointer) || 0) === (value || 0)) return [];
    return [value ? { op: 'set', pointer, value } : { op: 'remove', pointer }];
  });
}

/** Pins a target along one axis, and leaves it where it is in a window of `size`. */
export function setPin(level: LevelDocument, target: Target, axis: Axis, pin: Pin, size: Size): JsonEdit[] {
  if (!pinsFor(target).includes(pin) || pinOf(target.anchor, axis) === pin) return [];
  const present = restOf(target, size);
  if (!isPlatform(target)) {
    const pointer = target.kind === 'extra' ? `${target.pointer}/rect` : target.pointer;
    return rewrite(level, pointer, axisAnchor(present, size, axis, pin));
  }
  const anchor = { ...target.anchor, ...axisAnchor(present, size, axis, pin) };
  const { edge, vedge } = edgesFor(anchor, target.quarter);
  // A path is written at the reference size, where the platform has to move if it is to stay put at another.
  const { reference } = level;
  const laid = toFrame(resolveAnchor(anchor, reference), reference, target.quarter);
  const moves = !target.fixedBecause && size[LENGTH[axis]] !== reference[LENGTH[axis]];
  const key = (axis === 'x') === (target.quarter % 2 === 0) ? { edge } : { vedge };
  return [...(moves ? reshape(level, target, laid) : []), ...rewrite(level, target.pointer, key)];
}
