import { ArchiveRestore, History, Package, PackagePlus } from 'lucide-react';
import type { FeatureCommand } from '../commands/command';
import { openDialog } from '../shell/on-demand';
import { strings } from './strings';

export const showPacks = (): void => openDialog(async () => (await import('./PacksDialog')).PacksDialog);

export const storageCommands = {
  switchPack: { label: strings.commands.packs, icon: Package, menu: 'pack', run: showPacks },
  newPack: {
    label: strings.commands.newPack,
    icon: PackagePlus,
    run: () => openDialog(async () => (await import('./PacksDialog')).NewPackDialog),
  },
  versionHistory: {
    label: strings.commands.history,
    icon: History,
    menu: 'document',
    run: () => openDialog(async () => (await import('./history/HistoryDialog')).HistoryDialog),
  },
  recoverDeleted: {
    label: strings.commands.recover,
    icon: ArchiveRestore,
    run: () => openDialog(async () => (await import('./history/HistoryDialog')).DeletedDialog),
  },
} satisfies Record<string, FeatureCommand>;
