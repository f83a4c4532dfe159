// One record for each command. The top bar, the menus, the palette and the keyboard all read this table.
import {
  Box,
  Braces,
  Copy,
  Dices,
  Download,
  FileOutput,
  FolderOpen,
  GitBranchPlus,
  ImageDown,
  Monitor,
  Moon,
  MoonStar,
  Play,
  Plus,
  Puzzle,
  Redo2,
  RotateCcw,
  Rows2,
  Search,
  Settings2,
  Share2,
  SlidersHorizontal,
  Square,
  SquareDashed,
  Sun,
  SunMedium,
  Trash2,
  Type,
  Undo2,
} from 'lucide-react';
import { openExport } from '../export/open';
import { KINDS } from '../kinds';
import { showManager } from '../plugins/plugin-store';
import { newPlugin } from '../plugins/workbench';
import { chooseAppearance, showBoth, showOnly, useShell } from '../shell/shell-state';
import { useStudio, type Kind } from '../store';
import { lacksPlugin } from '../store/plugin-parts';
import { strings } from '../strings';
import {
  deleteDraft,
  deriveTheme,
  downloadDocuments,
  duplicateDocument,
  newDocument,
  revertExample,
} from '../workspace/documents';
import { downloadTexture } from '../workspace/download-texture';
import { identify } from '../workspace/naming';
import { chooseFiles, choosePlugins } from '../workspace/open-files';
import type { Command, CommandContext, FeatureCommand, MenuGroup } from './command';
import { FEATURE_COMMANDS } from './features';

export type CommandId = keyof typeof strings.commands | keyof typeof FEATURE_COMMANDS;

const PLAY_KEYS = [{ key: 'enter' }];

export const COMMANDS: Record<CommandId, Command & Partial<FeatureCommand>> = {
  play: {
    icon: Play,
    shortcuts: PLAY_KEYS,
    isAvailable: ({ studio }) =>
      !studio.playing && (studio.level ?? studio.board) !== undefined && !lacksPlugin(studio),
    run: ({ studio }) => studio.setPlaying(true),
  },
  stop: {
    icon: Square,
    shortcuts: PLAY_KEYS,
    isAvailable: ({ studio }) => studio.playing,
    run: ({ studio }) => studio.setPlaying(false),
  },
  share: {
    icon: Share2,
    // Otherwise the last good version may not be what the author is looking at.
    isAvailable: ({ studio }) =>
      (studio.level ?? studio.board ?? studio.recipe) !== undefined &&
      !studio.stale &&
      !studio.failure &&
      !lacksPlugin(studio),
    run: () => useShell.setState({ dialog: 'share' }),
  },
  newLevel: { icon: Plus, run: () => newDocument('level') },
  generateLevel: { icon: Dices, run: () => useShell.setState({ dialog: 'generate' }) },
  newBoard: { icon: Plus, run: () => useShell.setState({ dialog: 'new-board' }) },
  newTheme: { icon: Plus, run: () => newDocument('theme') },
  newSkin: { icon: Plus, run: () => newDocument('skin') },
  plugins: { icon: Puzzle, run: () => showManager(true) },
  addPlugin: { icon: Puzzle, run: choosePlugins },
  newMechanicPlugin: { icon: Plus, run: () => void newPlugin('mechanic') },
  newLayerPlugin: { icon: Plus, run: () => void newPlugin('layer') },
  newRulesetPlugin: { icon: Plus, run: () => void newPlugin('ruleset') },
  openFile: { icon: FolderOpen, shortcuts: [{ key: 'o' }], run: chooseFiles },
  duplicate: { icon: Copy, run: ({ document }) => duplicateDocument(document) },
  derive: {
    icon: GitBranchPlus,
    isAvailable: ({ document }) => identify(document).id !== undefined,
    run: ({ document }) => deriveTheme(document),
  },
  download: {
    icon: Download,
    shortcuts: [{ key: 's' }],
    run: ({ document }) => downloadDocuments([document.key]),
  },
  export: {
    icon: FileOutput,
    isAvailable: (context) => COMMANDS.share.isAvailable!(context),
    run: openExport,
  },
  downloadTexture: { icon: ImageDown, run: ({ document }) => void downloadTexture(document) },
  revert: {
    icon: RotateCcw,
    isAvailable: ({ document }) => document.original !== undefined && document.text !== document.original,
    run: ({ document }) => revertExample(document),
  },
  delete: {
    icon: Trash2,
    isAvailable: ({ document }) => document.original === undefined,
    run: ({ document }) => deleteDraft(document),
  },
  undo: {
    icon: Undo2,
    shortcuts: [{ key: 'z' }],
    yieldsToFields: true,
    repeats: true,
    isAvailable: ({ studio }) => studio.canUndo,
    run: ({ studio }) => studio.undo(),
  },
  redo: {
    icon: Redo2,
    shortcuts: [{ key: 'z', shift: true }, { key: 'y' }],
    yieldsToFields: true,
    repeats: true,
    isAvailable: ({ studio }) => studio.canRedo,
    run: ({ studio }) => studio.redo(),
  },
  view1d: {
    icon: Type,
    isAvailable: ({ studio }) => studio.view !== '1d',
    run: ({ studio }) => studio.setView('1d'),
  },
  view2d: {
    icon: SquareDashed,
    isAvailable: ({ studio }) => studio.view !== '2d',
    run: ({ studio }) => studio.setView('2d'),
  },
  view3d: {
    icon: Box,
    isAvailable: ({ studio }) => studio.view !== '3d',
    run: ({ studio }) => studio.setView('3d'),
  },
  showNight: {
    icon: MoonStar,
    isAvailable: ({ studio }) => !studio.night,
    run: ({ studio }) => studio.setNight(true),
  },
  showDay: {
    icon: SunMedium,
    isAvailable: ({ studio }) => studio.night,
    run: ({ studio }) => studio.setNight(false),
  },
  settings: {
    icon: Settings2,
    run({ studio }) {
      studio.select(undefined);
      useShell.setState({ panel: 'inspector' });
    },
  },
  showInspector: { icon: SlidersHorizontal, run: () => showOnly('inspector') },
  showJson: { icon: Braces, run: () => showOnly('json') },
  showBoth: { icon: Rows2, isAvailable: ({ shell }) => !shell.showsBoth, run: () => showBoth(true) },
  toLight: {
    icon: Sun,
    isAvailable: ({ studio }) => studio.appearance === 'dark',
    run: () => chooseAppearance('light'),
  },
  toDark: {
    icon: Moon,
    isAvailable: ({ studio }) => studio.appearance === 'light',
    run: () => chooseAppearance('dark'),
  },
  followSystem: {
    icon: Monitor,
    isAvailable: ({ shell }) => shell.chosenAppearance !== undefined,
    run: () => chooseAppearance(undefined),
  },
  palette: {
    icon: Search,
    shortcuts: [{ key: 'k' }],
    run: ({ shell }) => useShell.setState({ dialog: shell.dialog === 'palette' ? undefined : 'palette' }),
  },
  ...FEATURE_COMMANDS,
};

export const COMMAND_IDS = Object.keys(COMMANDS) as CommandId[];

export const commandsIn = (group: MenuGroup): CommandId[] =>
  COMMAND_IDS.filter((id) => COMMANDS[id].menu === group);

function contextFor(key?: string): CommandContext | undefined {
  const studio = useStudio.getState();
  const document = studio.documents.find((each) => each.key === (key ?? studio.openKey));
  return document && { studio, shell: useShell.getState(), document };
}

const kindOf = (documentKey?: string): Kind =>
  (contextFor(documentKey)?.document ?? useStudio.getState()).kind;

/** Whether it applies to that kind of document at all. One that does not is hidden, and not just disabled. */
export const isOffered = (id: CommandId, documentKey?: string): boolean =>
  COMMANDS[id].kinds?.includes(kindOf(documentKey)) ??
  (KINDS[kindOf(documentKey)].commands.includes(id) ||
    !Object.values(KINDS).some(({ commands }) => commands.includes(id)));

export function labelOf(id: CommandId, documentKey?: string): string {
  const labels: Record<string, string> = {
    ...strings.commands,
    ...strings.kinds[kindOf(documentKey)].commands,
  };
  return COMMANDS[id].label ?? labels[id];
}

export function canRun(id: CommandId, documentKey?: string): boolean {
  const context = contextFor(documentKey);
  return context !== undefined && isOffered(id, documentKey) && (COMMANDS[id].isAvailable?.(context) ?? true);
}

export function runCommand(id: CommandId, documentKey?: string): void {
  if (canRun(id, documentKey)) COMMANDS[id].run(contextFor(documentKey)!);
}
