import { Inbox } from 'lucide-react';
import type { FeatureCommand } from '../commands/command';
import { openScreen } from '../shell/on-demand';
import { strings } from './strings';

export const openDesk = (): void => openScreen(async () => (await import('./desk/Desk')).Desk);

export const reviewCommands = {
  reviewDesk: { label: strings.openDesk, icon: Inbox, menu: 'pack', run: openDesk },
} satisfies Record<string, FeatureCommand>;
