import { useSyncExternalStore, type ReactNode } from 'react';
import { MenuItem } from '../ui';
import { subscribe, useCommand } from './CommandControls';
import { isOffered, type CommandId } from './commands';

export function CommandItem({
  command,
  documentKey,
  onlyIfAvailable = false,
}: {
  command: CommandId;
  documentKey?: string;
  /** Left out, not greyed, while it cannot run. */
  onlyIfAvailable?: boolean;
}): ReactNode {
  const { run, ...look } = useCommand(command, documentKey);
  const isShown = useSyncExternalStore(subscribe, () => isOffered(command, documentKey));
  if (onlyIfAvailable && look.isDisabled) return null;
  return isShown && <MenuItem {...look} id={command} onAction={run} />;
}
