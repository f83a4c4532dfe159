import { Keyboard, Signpost } from 'lucide-react';
import type { FeatureCommand } from '../commands/command';
import { openDialog } from '../shell/on-demand';
import { strings } from './strings';
import { moveTour } from './tour-store';

export const helpCommands = {
  shortcuts: {
    label: strings.shortcuts,
    icon: Keyboard,
    menu: 'help',
    run: () => openDialog(async () => (await import('./ShortcutSheet')).ShortcutSheet),
  },
  tour: { label: strings.takeTour, icon: Signpost, menu: 'help', run: () => moveTour(0) },
} satisfies Record<string, FeatureCommand>;
