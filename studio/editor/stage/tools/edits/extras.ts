import type { JsonEdit } from '../../../../engine/document/edit';
import type { Extra, LevelDocument } from '../../../../engine/level/document';

export const nextExtraPointer = ({ extras }: LevelDocument): string => `/extras/${extras?.length ?? 0}`;

export const addExtra = (level: LevelDocument, extra: Extra): JsonEdit[] => [
  level.extras
    ? { op: 'insert', pointer: nextExtraPointer(level), value: extra }
    : { op: 'set', pointer: '/extras', value: [extra] },
];
