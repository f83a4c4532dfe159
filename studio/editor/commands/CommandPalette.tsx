import { Search } from 'lucide-react';
import type { ReactNode } from 'react';
import {
  Autocomplete,
  Dialog,
  Header,
  Input,
  Menu,
  MenuSection,
  Modal,
  ModalOverlay,
  TextField,
  useFilter,
} from 'react-aria-components';
import { KINDS } from '../kinds';
import { useShell } from '../shell/shell-state';
import { useStudio } from '../store';
import { KIND_NAMES } from '../store/kind';
import { strings } from '../strings';
import { MenuItem } from '../ui';
import { nameOf } from '../workspace/naming';
import { CommandItem } from './CommandControls';
import { canRun, COMMAND_IDS } from './commands';
import './palette.css';

function close(): void {
  // The command chosen may have opened a dialog of its own.
  if (useShell.getState().dialog === 'palette') useShell.setState({ dialog: undefined });
}

function Choices(): ReactNode {
  const { contains } = useFilter({ sensitivity: 'base' });
  const documents = useStudio((state) => state.documents);
  const { open } = useStudio.getState();
  const hasEveryWord = (label: string, typed: string): boolean =>
    typed.split(/\s+/).every((word) => contains(label, word));
  return (
    <Autocomplete filter={hasEveryWord}>
      <TextField className="palette-search" aria-label={strings.commands.palette} autoFocus>
        <Search size={16} aria-hidden />
        <Input placeholder={strings.commands.palette} />
      </TextField>
      <Menu
        className="ui-menu palette-choices"
        aria-label={strings.palette.commands}
        onAction={close}
        renderEmptyState={() => <p className="palette-empty">{strings.palette.nothing}</p>}
      >
        <MenuSection>
          <Header>{strings.palette.commands}</Header>
          {COMMAND_IDS.filter((id) => id !== 'palette' && canRun(id)).map((id) => (
            <CommandItem key={id} command={id} />
          ))}
        </MenuSection>
        {KIND_NAMES.map((kind) => (
          <MenuSection key={kind}>
            <Header>{strings.kinds[kind].plural}</Header>
            {documents
              .filter((document) => document.kind === kind)
              .map((document) => (
                <MenuItem
                  key={document.key}
                  id={document.key}
                  icon={KINDS[kind].icon}
                  label={nameOf(document)}
                  // So that "lava skin" finds the one and not the other.
                  textValue={`${nameOf(document)} ${strings.kinds[kind].title}`}
                  onAction={() => open(document.key)}
                />
              ))}
          </MenuSection>
        ))}
      </Menu>
    </Autocomplete>
  );
}

export function CommandPalette(): ReactNode {
  const isOpen = useShell((state) => state.dialog === 'palette');
  return (
    <ModalOverlay className="ui-backdrop" isOpen={isOpen} onOpenChange={close} isDismissable>
      <Modal className="ui-modal palette">
        <Dialog aria-label={strings.commands.palette}>
          <Choices />
        </Dialog>
      </Modal>
    </ModalOverlay>
  );
}
