import { useEffect, useState, type FormEvent, type ReactNode } from 'react';
import { Dialog, Input, Label, Popover, Text, TextField } from 'react-aria-components';
import { messageOf } from '../../../engine/wording';
import { notify } from '../../notices/notices';
import { closeDialog } from '../../shell/on-demand';
import { openDocumentOf, useStudio, type StudioDocument } from '../../store';
import { Button } from '../../ui';
import { identify } from '../../workspace/naming';
import { documentsNaming } from '../../workspace/references';
import { strings } from '../strings';
import { idForName, refuseId, renameDocument } from './rename';
import '../pack.css';

const words = strings.rename;

interface LineProps {
  label: string;
  value: string;
  refusal: string | undefined;
  note?: string;
  autoFocus?: boolean;
  onChange(value: string): void;
}

function Line({ label, refusal, note, ...field }: LineProps): ReactNode {
  return (
    <TextField {...field} className="rename-line" isInvalid={refusal !== undefined} validationBehavior="aria">
      <Label>{label}</Label>
      <div className="ui-input">
        <Input
          autoComplete="off"
          autoCapitalize="off"
          spellCheck={false}
          onFocus={({ target }) => target.select()}
        />
      </div>
      {refusal ? (
        <Text slot="errorMessage" className="ui-input-error" role="alert">
          {refusal}
        </Text>
      ) : (
        note && <Text slot="description">{note}</Text>
      )}
    </TextField>
  );
}

function RenameForm({ document }: { document: StudioDocument }): ReactNode {
  const [name, setName] = useState(identify(document).name);
  const [typedId, setTypedId] = useState<string>();
  const [followers] = useState(() => documentsNaming(useStudio.getState().documents, document).length);
  const id = typedId?.trim() ?? idForName(document, name.trim());
  const refusals = { name: name.trim() === '' ? words.noName : undefined, id: refuseId(document, id) };

  function submit(event: FormEvent): void {
    event.preventDefault();
    if (refusals.name ?? refusals.id) return;
    closeDialog();
    try {
      const { length } = renameDocument(document.key, { id, name: name.trim() });
      if (length > 0) notify({ message: words.followed(length, id) });
    } catch (failure) {
      notify({ message: words.failed, detail: messageOf(failure), isError: true });
    }
  }

  return (
    <form className="rename-form" onSubmit={submit}>
      <Line label={words.name} value={name} onChange={setName} refusal={refusals.name} autoFocus />
      <Line
        label={words.id}
        value={typedId ?? id}
        onChange={setTypedId}
        refusal={refusals.id}
        note={followers > 0 ? words.willFollow(followers) : undefined}
      />
      <div className="pack-actions">
        <Button onPress={closeDialog}>{strings.cancel}</Button>
        <Button type="submit" variant="primary">
          {words.confirm}
        </Button>
      </div>
    </form>
  );
}

/** The open document's row or, where the list is out of sight, its title in the top bar. */
function findAnchor(): Element {
  const row = document.querySelector('.document-row[data-selected]');
  const { x = 0, y = 0, height = 0 } = row?.getBoundingClientRect() ?? {};
  const isInSight = row?.contains(document.elementFromPoint(x + height, y + height / 2));
  return (isInSight ? row : document.querySelector('h1')) ?? document.body;
}

/** Lies over the row of the open document. */
export function Rename(): ReactNode {
  const [subject] = useState(() => openDocumentOf(useStudio.getState()));
  const [anchor, setAnchor] = useState<{ current: Element }>();
  useEffect(() => {
    // The list takes a frame to scroll to the row, and another to draw it.
    let frame = requestAnimationFrame(() => {
      frame = requestAnimationFrame(() => setAnchor({ current: findAnchor() }));
    });
    return () => cancelAnimationFrame(frame);
  }, []);
  if (!anchor) return null;
  return (
    <Popover
      className="ui-popover rename"
      triggerRef={anchor}
      placement="bottom start"
      offset={-anchor.current.clientHeight}
      containerPadding={6}
      isOpen
      onOpenChange={closeDialog}
    >
      <Dialog aria-label={words.title(identify(subject).name)} data-own-undo>
        <RenameForm document={subject} />
      </Dialog>
    </Popover>
  );
}
