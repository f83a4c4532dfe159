import { BadgeCheck, BadgeX, Expand, StepForward } from 'lucide-react';
import type { FeatureCommand } from '../commands/command';
import { useStage } from '../stage/stage-store';
import { hasStrayStep, playFromStep, removeStoredRun, stepToPlayFrom } from './run-state';
import { strings } from './strings';

const kinds = ['level'] as const;

export const runCommands = {
  playFromStep: {
    label: strings.commands.playFromStep,
    icon: StepForward,
    kinds,
    shortcuts: [{ key: 'enter', shift: true }],
    isAvailable: ({ studio }) => stepToPlayFrom(studio) !== undefined,
    run: playFromStep,
  },
  keepRun: {
    label: strings.commands.keepRun,
    icon: BadgeCheck,
    kinds,
    isAvailable: ({ studio }) => studio.playing && useStage.getState().status?.outcome === 'won',
    run: async () => (await import('./run-actions')).keepRun(),
  },
  removeStoredRun: {
    label: strings.commands.removeRun,
    icon: BadgeX,
    kinds,
    isAvailable: ({ studio }) => !studio.stale && studio.level?.witness !== undefined,
    run: removeStoredRun,
  },
  growLevel: {
    label: strings.commands.growLevel,
    icon: Expand,
    kinds,
    isAvailable: ({ studio }) => hasStrayStep(studio),
    run: async () => (await import('./run-actions')).growLevel(),
  },
} satisfies Record<string, FeatureCommand>;
