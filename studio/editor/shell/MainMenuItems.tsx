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
      <CommandItem command="generateLevel" />
      <CommandItem command="openFile" />
      <CommandItem command="plugins" />
      {itemsIn('pack')}
      <MenuSeparator />
      <CommandItem command="duplicate" />
      <CommandItem command="derive" />
      <CommandItem command="download" />
      <CommandItem command="downloadTexture" />
      {itemsIn('document')}
      <MenuSeparator />
      <CommandItem command="undo" />
      <CommandItem command="redo" />
      {itemsIn('edit')}
      <CommandItem command="revert" />
      <CommandItem command="delete" />
      <MenuSeparator />
      <CommandItem key={otherAppearance} command={otherAppearance} />
      <CommandItem command="followSystem" />
      {itemsIn('help')}
    </AnchoredMenu>
  );
}
