import type { JsonEdit } from '../../../../engine/document/edit';
import type { LevelDocument, Lever } from '../../../../engine/level/document';
import { allowedBy, openingScheme } from '../../../../engine/level/levers';
import type { Tool } from '../tools';

export const LEVERS: readonly Lever[] = ['resize', 'drag', 'scheme', 'turn-standing', 'turn', 'panes'];

/** A turn is allowed anywhere, or only on the ground. */
const RIVALS: Partial<Record<Lever, Lever>> = { turn: 'turn-standing', 'turn-standing': 'turn' };

export function setLever({ levers = [] }: LevelDocument, lever: Lever, isOn: boolean): JsonEdit[] {
  if (levers.includes(lever) === isOn) return [];
  const value = isOn
    ? [...levers.filter((other) => other !== RIVALS[lever]), lever]
    : levers.filter((other) => other !== lever);
  return [value.length > 0 ? { op: 'set', pointer: '/levers', value } : { op: 'remove', pointer: '/levers' }];
}

/** The lever without which what `tool` puts down would never come or go. A level that scrolls cannot be resized. */
export function leverFor(level: LevelDocument, { mechanic, choice }: Tool): JsonEdit[] {
  if (mechanic?.key === 'scheme' && choice !== openingScheme(level)) return setLever(level, 'scheme', true);
  if (mechanic?.key === 'when' && !level.scroll && !level.panes && !allowedBy(level).pickWindow)
    return setLever(level, 'resize', true);
  return [];
}
