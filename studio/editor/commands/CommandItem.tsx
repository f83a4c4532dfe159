import { useSyncExternalStore, type ReactNode } from 'react';
import { MenuItem } from '../ui';
import { subscribe, useCommand } from './CommandControls';
import { isOffered, type CommandId } from './commands';

export function CommandItem({
  command,
  documentKey,
}: {
  command: CommandId;
  documentKey?: string;
}): ReactNode {
  const { run, ...look } = useCommand(command, documentKey);
  const isShown = useSyncExternalStore(subscribe, () => isOffered(command, documentKey));
  return isShown && <MenuItem {...look} id={command} onAction={run} />;
}
