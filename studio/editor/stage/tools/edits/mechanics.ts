// Putting mechanics on steps and extras, tuning them, and taking them off.
import type { JsonEdit } from '../../../../engine/document/edit';
import { isObject, toPointer, valueAt } from '../../../../engine/document/pointer';
import type { LevelDocument } from '../../../../engine/level/document';
import type { Rect, Size } from '../../../../engine/maths/geometry';
import type { MechanicInfo } from '../../../../engine/registry/registry';
import type { Target } from '../../gestures/target';
import { addExtra } from './extras';
import { anchorAgainstSides } from './pins';

const keyPointer = ({ pointer }: Target, ...keys: string[]): string => pointer + toPointer(keys);

/** As written. Undefined if it is off. */
export function mechanicOn(level: LevelDocument, target: Target, key: string): unknown {
  const value = valueAt(level, keyPointer(target, key));
  return value === false ? undefined : value;
}

/** Those that could be taken off it, which the mechanic that an extra is cannot. */
export function mechanicsOn(
  level: LevelDocument,
  target: Target,
  mechanics: readonly MechanicInfo[],
): MechanicInfo[] {
  const holder = valueAt(level, target.pointer);
  if (!isObject(holder) || (target.kind !== 'step' && target.kind !== 'extra')) return [];
  return mechanics.filter(({ key }) => key !== holder.kind && (holder[key] ?? false) !== false);
}

export function takes(target: Target, mechanic: MechanicInfo): boolean {
  if (target.kind === 'step') return mechanic.onSteps;
  if (target.kind !== 'extra' || mechanic.blockSize) return false;
  return mechanic.onKinds?.includes(target.extraKind!) ?? true;
}

export const putMechanic = (target: Target, key: string, value: unknown): JsonEdit[] => [
  { op: 'set', pointer: keyPointer(target, key), value },
];

export const removeMechanic = (target: Target, key: string): JsonEdit[] => [
  { op: 'remove', pointer: keyPointer(target, key) },
];

/** An undefined value removes its parameter. The mechanic stays on, as `true`, when the last has gone. */
export function setParams(
  level: LevelDocument,
  target: Target,
  key: string,
  params: Record<string, number | undefined>,
): JsonEdit[] {
  const written = mechanicOn(level, target, key);
  const merged = Object.entries({ ...(isObject(written) && written), ...params });
  const kept = merged.filter(([, value]) => value !== undefined);
  return putMechanic(target, key, kept.length > 0 ? Object.fromEntries(kept) : true);
}

/** Turns the block that a step carries, such as an orb, into an extra on `rect`, which is in a world of `size`. */
export function freeCarried(
  level: LevelDocument,
  step: Target,
  key: string,
  rect: Rect,
  size: Size,
): JsonEdit[] {
  const params = mechanicOn(level, step, key);
  const extra = {
    kind: key,
    rect: anchorAgainstSides(rect, size, step.anchor),
    ...(params !== true && { [key]: params }),
  };
  return [...removeMechanic(step, key), ...addExtra(level, extra)];
}
