import { CirclePlay, Flag, RectangleHorizontal, Shapes, type LucideIcon } from 'lucide-react';
import type { Part } from './parts';

export const PART_ICONS: Record<Part['type'], LucideIcon> = {
  start: CirclePlay,
  step: RectangleHorizontal,
  goal: Flag,
  extra: Shapes,
};
