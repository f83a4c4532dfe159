import {
  ArrowDown,
  ArrowUp,
  FolderArchive,
  FolderInput,
  LayoutTemplate,
  Pencil,
  Rocket,
  Settings,
} from 'lucide-react';
import type { FeatureCommand } from '../commands/command';
import { openDialog } from '../shell/on-demand';
import { useShell } from '../shell/shell-state';
import { strings } from '../sidebar/strings';
import { chooseZip } from '../workspace/open-files';
import { moveBeside, neighbourOf } from '../workspace/order';
import { fetched } from './fetched';

const labels = strings.commands;

export const KEYS: { keys: string[]; label: string }[] = [
  { keys: ['F2'], label: strings.keys.rename },
  { keys: ['Delete'], label: strings.keys.delete },
];

export const packCommands = {
  newFromTemplate: {
    icon: LayoutTemplate,
    label: labels.newFromTemplate,
    menu: 'new',
    run: () => openDialog(async () => (await import('./templates/Gallery')).Gallery),
  },
  rename: {
    icon: Pencil,
    label: labels.rename,
    menu: 'document',
    isAvailable: ({ document }) => !document.builtIn,
    run({ studio, document }) {
      studio.open(document.key);
      useShell.setState({ listed: undefined });
      openDialog(async () => (await import('./rename/Rename')).Rename);
    },
  },
  moveUp: {
    icon: ArrowUp,
    label: labels.moveUp,
    isAvailable: ({ document }) => neighbourOf(document, -1) !== undefined,
    run: ({ document }) => moveBeside(document.key, neighbourOf(document, -1)!.key, 'before'),
  },
  moveDown: {
    icon: ArrowDown,
    label: labels.moveDown,
    isAvailable: ({ document }) => neighbourOf(document, 1) !== undefined,
    run: ({ document }) => moveBeside(document.key, neighbourOf(document, 1)!.key, 'after'),
  },
  packSettings: {
    icon: Settings,
    label: labels.packSettings,
    menu: 'pack',
    run: () => openDialog(async () => (await import('./settings/PackSettings')).PackSettings),
  },
  publish: {
    icon: Rocket,
    label: labels.publish,
    menu: 'pack',
    run: () => openDialog(async () => (await import('../publish/Publish')).Publish),
  },
  downloadPack: {
    icon: FolderArchive,
    label: labels.downloadPack,
    menu: 'pack',
    run: () => void fetched(import('./zip/download-pack')).then((module) => module?.downloadPack()),
  },
  openPack: { icon: FolderInput, label: labels.openPack, run: () => void chooseZip() },
} satisfies Record<string, FeatureCommand>;
