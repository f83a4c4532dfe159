// What a change of physics writes, and what it does to each level.
import { applyJsonEdits, type JsonEdit } from '../../engine/document/edit';
import { isObject, valueAt } from '../../engine/document/pointer';
import { PHYSICS_SETTINGS, type Physics } from '../../engine/level/physics';
import { jsonIn } from '../store/syntax';

export type Overrides = Partial<Physics>;

export const SETTINGS = Object.keys(PHYSICS_SETTINGS) as (keyof Physics)[];

/** The numbers under `physics`, in a level's or a pack's JSON. */
export function overridesIn(json: unknown): Overrides {
  const written = SETTINGS.map((key) => [key, valueAt(json, `/physics/${key}`)]);
  return Object.fromEntries(written.filter(([, value]) => typeof value === 'number'));
}

/** Only what differs from the inherited physics is written. */
export const overridesFor = (physics: Physics, inherited: Physics): Overrides =>
  Object.fromEntries(
    SETTINGS.filter((key) => physics[key] !== inherited[key]).map((key) => [key, physics[key]]),
  );

/** Touches only the settings that change, and leaves no empty `physics` behind. */
export function editsBetween(text: string, before: Overrides, after: Overrides): JsonEdit[] {
  const edits = SETTINGS.filter((key) => before[key] !== after[key]).map((key): JsonEdit => {
    const pointer = `/physics/${key}`;
    return after[key] === undefined ? { op: 'remove', pointer } : { op: 'set', pointer, value: after[key] };
  });
  if (edits.length === 0) return [];
  const left = valueAt(jsonIn(applyJsonEdits(text, edits)), '/physics');
  return isObject(left) && Object.keys(left).length === 0 ? [{ op: 'remove', pointer: '/physics' }] : edits;
}
