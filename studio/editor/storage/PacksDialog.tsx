import { FolderOpen, Package, Pencil, Plus, Trash2 } from 'lucide-react';
import { useEffect, useRef, useState, type FormEvent, type ReactNode } from 'react';
import { Button as AriaButton, Input, TextField } from 'react-aria-components';
import { messageOf } from '../../engine/wording';
import { closeDialog } from '../shell/on-demand';
import { Button, Dialog, IconButton } from '../ui';
import { folderId } from '../workspace/home';
import { usePack } from '../workspace/pack';
import { deletePack, listPacks, openAsNewPack, openPack, renamePack, type PackListing } from './pack-actions';
import { useStorage } from './storage-store';
import { strings } from './strings';
import './packs.css';

const words = strings.packs;
const LONGEST_NAME = 100;

function NameForm({
  label,
  first = '',
  autoFocus,
  onName,
  onCancel,
  children,
}: {
  label: string;
  first?: string;
  autoFocus: boolean;
  onName(name: string): void;
  onCancel?(): void;
  children: ReactNode;
}): ReactNode {
  const [name, setName] = useState(first);
  function submit(event: FormEvent): void {
    event.preventDefault();
    onName(name.trim() || first || words.untitled);
  }
  return (
    <form className="packs-form" onSubmit={submit}>
      <TextField
        className="ui-input"
        aria-label={label}
        value={name}
        onChange={setName}
        {...{ autoFocus }}
        maxLength={LONGEST_NAME}
        onKeyDown={(event) => (event.key === 'Escape' && onCancel ? onCancel() : event.continuePropagation())}
      >
        <Input placeholder={label} autoComplete="off" onFocus={(event) => event.target.select()} />
      </TextField>
      {children}
    </form>
  );
}

function Opener(props: {
  name: string;
  facts: string;
  isOpen: boolean;
  isFolder?: boolean;
  onOpen(): void;
}): ReactNode {
  const Icon = props.isFolder ? FolderOpen : Package;
  return (
    <AriaButton
      className="packs-opener"
      aria-current={props.isOpen || undefined}
      onPress={props.isOpen ? closeDialog : props.onOpen}
    >
      <Icon size={16} aria-hidden />
      <span>
        <strong>{props.name}</strong> <small>{props.facts}</small>
      </span>
      {props.isOpen && <em>{words.isOpen}</em>}
    </AriaButton>
  );
}

function PackRow({ pack, act }: { pack: PackListing; act(deed: Promise<void>): void }): ReactNode {
  const { id, name, documents } = pack;
  const isOpen = useStorage(({ packId }) => packId === id);
  const [mode, setMode] = useState<'renaming' | 'deleting'>();
  const row = useRef<HTMLLIElement>(null);
  function finish(): void {
    setMode(undefined);
    setTimeout(() => row.current?.querySelector('button')?.focus());
  }
  function rename(to: string): void {
    act(renamePack(id, to));
    finish();
  }
  return (
    <li ref={row}>
      {mode === 'renaming' && (
        <NameForm label={words.name} first={name} autoFocus onName={rename} onCancel={finish}>
          <Button onPress={finish}>{words.cancel}</Button>
          <Button variant="primary" type="submit">
            {words.save}
          </Button>
        </NameForm>
      )}
      {mode === 'deleting' && (
        <div className="packs-confirm">
          <p role="alert">{words.confirm(name)}</p>
          <Button autoFocus onPress={finish}>
            {words.cancel}
          </Button>
          <Button icon={Trash2} className="packs-danger" onPress={() => act(deletePack(id))}>
            {words.confirmed}
          </Button>
        </div>
      )}
      {!mode && (
        <>
          <Opener {...{ name, isOpen }} facts={words.documents(documents)} onOpen={() => act(openPack(id))} />
          <IconButton icon={Pencil} label={words.rename(name)} onPress={() => setMode('renaming')} />
          <IconButton icon={Trash2} label={words.delete(name)} onPress={() => setMode('deleting')} />
        </>
      )}
    </li>
  );
}

export function PacksDialog({ isMaking = false }: { isMaking?: boolean }): ReactNode {
  const [packs, setPacks] = useState<PackListing[]>([]);
  const [failure, setFailure] = useState<string>();
  const [isLasting, setLasting] = useState(true);
  const isInFolder = useStorage(({ packId }) => packId === undefined);
  const openName = usePack(({ name }) => name);

  const list = (): void => void listPacks().then(setPacks, () => setFailure(words.unreadable));
  function act(deed: Promise<void>): void {
    setFailure(undefined);
    deed.then(list, (cause: unknown) => setFailure(messageOf(cause)));
  }
  useEffect(() => {
    list();
    navigator.storage?.persisted?.().then(setLasting, () => undefined);
  }, []);

  return (
    <Dialog title={words.title} isOpen onOpenChange={closeDialog}>
      <ul className="packs-list" aria-label={words.list}>
        {folderId() !== undefined && (
          <li>
            <Opener
              isFolder
              name={isInFolder ? openName : words.servedFolder}
              facts={words.folder}
              isOpen={isInFolder}
              onOpen={() => act(openPack(undefined))}
            />
          </li>
        )}
        {packs.map((pack) => (
          <PackRow key={pack.id} {...{ pack, act }} />
        ))}
      </ul>
      <NameForm
        label={words.newName}
        autoFocus={isMaking}
        onName={(name) => act(openAsNewPack([], { name }))}
      >
        <Button variant="primary" icon={Plus} type="submit">
          {words.create}
        </Button>
      </NameForm>
      {failure && (
        <p className="packs-failure" role="alert">
          {failure}
        </p>
      )}
      <p className="packs-note">{isLasting ? words.lasting : words.fleeting}</p>
    </Dialog>
  );
}

export const NewPackDialog = (): ReactNode => <PacksDialog isMaking />;
