import { CornerLeftUp, CornerRightUp, Trash2 } from 'lucide-react';
import type { CommandContext, FeatureCommand } from '../../commands/command';
import { strings } from './strings';

const isEditable = ({ studio }: CommandContext): boolean =>
  Boolean(studio.level) && !studio.stale && !studio.playing;

const addTurn = (wall: 'left' | 'right'): FeatureCommand => ({
  label: strings.turns.add[wall],
  icon: wall === 'left' ? CornerLeftUp : CornerRightUp,
  kinds: ['level'],
  isAvailable: isEditable,
  run: () => void import('./turns').then((turns) => turns.addTurn(wall)),
});

export const toolCommands = {
  addLeftTurn: addTurn('left'),
  addRightTurn: addTurn('right'),
  removeLastTurn: {
    label: strings.turns.removeLast,
    icon: Trash2,
    kinds: ['level'],
    isAvailable: (context) => isEditable(context) && (context.studio.level!.segments?.length ?? 0) > 1,
    run: () => void import('./turns').then((turns) => turns.removeTurn()),
  },
} satisfies Record<string, FeatureCommand>;

export const KEYS: { keys: string[]; label: string }[] = [
  { keys: ['V'], label: strings.keys.select },
  { keys: ['S'], label: strings.keys.step },
  { keys: ['W'], label: strings.keys.solid },
  { keys: ['E'], label: strings.keys.eraser },
  { keys: ['1…9'], label: strings.keys.mechanics },
  { keys: ['Enter'], label: strings.keys.apply },
];
