import type { ReactNode } from 'react';
import type { MenuGroup } from '../commands/command';
import { CommandItem } from '../commands/CommandItem';
import { commandsIn } from '../commands/commands';
import { KINDS } from '../kinds';
import { AnchoredMenu, MenuSeparator, type Anchor } from '../ui';
import { useOtherAppearance } from './other-appearance';

const itemsIn = (group: MenuGroup): ReactNode =>
  commandsIn(group).map((id) => <CommandItem key={id} command={id} />);

export function MainMenuItems(anchor: Anchor): ReactNode {
  const otherAppearance = useOtherAppearance();
  return (
    <AnchoredMenu {...anchor}>
      <CommandItem command="palette" />
      <MenuSeparator />
      {Object.values(KINDS).map(({ create }) => (
        <CommandItem key={create} command={create} />
      ))}
      {itemsIn('new')}
      <CommandItem command="generateLevel" />
      <CommandItem command="openFile" />
      <MenuSeparator />
      {itemsIn('document')}
      <CommandItem command="duplicate" />
      <CommandItem command="derive" />
      <CommandItem command="download" />
      <CommandItem command="downloadTexture" />
      <CommandItem command="export" />
      {/* The top bar always has Undo, but on a phone it has no room for Redo. */}
      <CommandItem command="redo" onlyIfAvailable />
      <CommandItem command="revert" onlyIfAvailable />
      <CommandItem command="delete" onlyIfAvailable />
      <MenuSeparator />
      {itemsIn('pack')}
      <CommandItem command="plugins" />
      <MenuSeparator />
      <CommandItem key={otherAppearance} command={otherAppearance} />
      <CommandItem command="followSystem" onlyIfAvailable />
      {itemsIn('help')}
    </AnchoredMenu>
  );
}
