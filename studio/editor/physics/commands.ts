import { Spline } from 'lucide-react';
import type { FeatureCommand } from '../commands/command';
import { openDialog } from '../shell/on-demand';
import { strings } from './strings';

export type Scope = 'level' | 'pack';

export const openPhysics = (scope: Scope): void =>
  openDialog(async () => (await import('./PhysicsDialog')).physicsDialog(scope));

export const physicsCommands = {
  physics: { icon: Spline, label: strings.command, menu: 'pack', run: () => openPhysics('pack') },
} satisfies Record<string, FeatureCommand>;
