import { Search } from 'lucide-react';
import { useState, type ReactNode } from 'react';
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
import { strings as sidebarStrings } from '../sidebar/strings';
import { useStudio } from '../store';
import { KIND_NAMES } from '../store/kind';
import { strings } from '../strings';
import { MenuItem } from '../ui';
import { useListing, type Listed } from '../workspace/listing';
import { CommandItem } from './CommandItem';
import { canRun, COMMAND_IDS } from './commands';
import './palette.css';

/** Of each kind. The rest are found by typing. */
const MOST_DOCUMENTS = 30;

function close(): void {
  // The command chosen may have opened a dialog of its own.
  if (useShell.getState().dialog === 'palette') useShell.setState({ dialog: undefined });
}

function Choices(): ReactNode {
  const { contains } = useFilter({ sensitivity: 'base' });
  const { listing } = useListing();
  const [typed, setTyped] = useState('');
  const { open } = useStudio.getState();
  const hasEveryWord = (label: string, typed: string): boolean =>
    typed.split(/\s+/).every((word) => contains(label, word));
  // So that "lava skin" finds the one and not the other.
  const wordsOf = ({ kind, name }: Listed): string => `${name} ${strings.kinds[kind].title}`;
  const found = listing.filter((each) => hasEveryWord(wordsOf(each), typed));
  const shown = KIND_NAMES.map((kind) => found.filter((each) => each.kind === kind).slice(0, MOST_DOCUMENTS));
  const more = found.length - shown.flat().length;
  return (
    <Autocomplete filter={hasEveryWord} inputValue={typed} onInputChange={setTyped}>
      <TextField className="palette-search" aria-label={strings.commands.palette} autoFocus>
        <Search size={16} aria-hidden />
        <Input role="combobox" aria-expanded placeholder={strings.commands.palette} />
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
        {KIND_NAMES.map((kind, at) => (
          <MenuSection key={kind}>
            <Header>{strings.kinds[kind].plural}</Header>
            {shown[at].map((document) => (
              <MenuItem
                key={document.key}
                id={document.key}
                icon={KINDS[kind].icon}
                label={document.name}
                textValue={wordsOf(document)}
                onAction={() => open(document.key)}
              />
            ))}
          </MenuSection>
        ))}
      </Menu>
      {more > 0 && <p className="palette-more">{sidebarStrings.more(more)}</p>}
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
