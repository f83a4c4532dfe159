import type { JsonEdit } from '../../../../engine/document/edit';
import type { LevelDocument, Lever } from '../../../../engine/level/document';

export const LEVERS: readonly Lever[] = ['resize', 'drag', 'scheme', 'turn-standing', 'turn'];

/** A turn is allowed anywhere, or only on the ground. */
const RIVALS: Partial<Record<Lever, Lever>> = { turn: 'turn-standing', 'turn-standing': 'turn' };

export function setLever({ levers = [] }: LevelDocument, lever: Lever, isOn: boolean): JsonEdit[] {
  if (levers.includes(lever) === isOn) return [];
  const value = isOn
    ? [...levers.filter((other) => other !== RIVALS[lever]), lever]
    : levers.filter((other) => other !== lever);
  return [value.length > 0 ? { op: 'set', pointer: '/levers', value } : { op: 'remove', pointer: '/levers' }];
}
