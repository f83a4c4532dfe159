import type { LucideIcon } from 'lucide-react';
import { useSyncExternalStore, type ReactNode } from 'react';
import { useShell } from '../shell/shell-state';
import { useStudio } from '../store';
import { IconButton } from '../ui';
import { canRun, COMMANDS, labelOf, runCommand, type CommandId } from './commands';
import { describeShortcut } from './shortcut';

export function subscribe(onChange: () => void): () => void {
  const stops = [useStudio.subscribe(onChange), useShell.subscribe(onChange)];
  return () => stops.forEach((stop) => stop());
}

export interface BoundCommand {
  label: string;
  icon: LucideIcon;
  shortcut: string | undefined;
  isDisabled: boolean;
  run(): void;
}

export function useCommand(id: CommandId, documentKey?: string): BoundCommand {
  const { icon, shortcuts } = COMMANDS[id];
  return {
    label: labelOf(id, documentKey),
    icon,
    // A shortcut acts on the open document only.
    shortcut: shortcuts && !documentKey ? describeShortcut(shortcuts[0]) : undefined,
    isDisabled: !useSyncExternalStore(subscribe, () => canRun(id, documentKey)),
    run: () => runCommand(id, documentKey),
  };
}

export function CommandButton({ command, className }: { command: CommandId; className?: string }): ReactNode {
  const { run, ...look } = useCommand(command);
  return <IconButton {...look} className={className} onPress={run} />;
}
