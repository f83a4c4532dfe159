import { ArchiveRestore, History, Trash2, TriangleAlert } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import { ListBox, ListBoxItem } from 'react-aria-components';
import { Lines } from '../../folder/Lines';
import { closeDialog } from '../../shell/on-demand';
import { openDocumentOf, useStudio, type Kind } from '../../store';
import { LANGUAGE } from '../../strings';
import { Button, Dialog, EmptyState, Segmented } from '../../ui';
import { nameOf } from '../../workspace/naming';
import { PACK_FILE, usePack } from '../../workspace/pack';
import { useStorage } from '../storage-store';
import { strings } from '../strings';
import { describeChange } from './describe-change';
import { historyKeyOf, noteVersions } from './keep-versions';
import { deletedDocuments, packTextFrom, recoverDeleted, restoreVersion } from './restore';
import { forgetDeleted, versionsOf, type Version } from './versions';
import './history.css';

const words = strings.history;
const SUBJECTS = ['document', 'deleted', 'pack'] as const;
type Subject = (typeof SUBJECTS)[number];

interface Entry {
  id: number;
  version: Version;
  title: string;
  detail: string;
}

function timeOf(timeMs: number): string {
  const isToday = new Date(timeMs).toDateString() === new Date().toDateString();
  const style = isToday
    ? ({ timeStyle: 'medium' } as const)
    : ({ dateStyle: 'medium', timeStyle: 'short' } as const);
  return new Intl.DateTimeFormat(LANGUAGE, style).format(timeMs);
}

async function entriesOf(subject: Subject): Promise<Entry[]> {
  await noteVersions();
  if (subject === 'deleted')
    return (await deletedDocuments()).map((version, id) => ({
      ...{ id, version, title: nameOf({ kind: version.kind as Kind, text: version.text }) },
      detail: words.deletedAt(timeOf(version.deletedMs!)),
    }));
  const key = subject === 'pack' ? PACK_FILE : historyKeyOf(openDocumentOf(useStudio.getState()));
  const stored = key === undefined ? [] : await versionsOf(useStorage.getState().historyId, key);
  const versions =
    subject === 'pack' ? stored.map((each) => ({ ...each, text: packTextFrom(each.text) })) : stored;
  return versions.map((version, id) => ({
    ...{ id, version, title: timeOf(version.timeMs) },
    detail: id + 1 < versions.length ? describeChange(versions[id + 1].text, version.text) : words.first,
  }));
}

function Side({ title, text, other }: { title: string; text: string; other: string | undefined }): ReactNode {
  return (
    <section className="conflict-version" aria-label={title}>
      <header>
        <h3>{title}</h3>
      </header>
      <Lines text={text} other={other} />
    </section>
  );
}

function Forget({ onForget }: { onForget(): void }): ReactNode {
  const [isSure, setSure] = useState(false);
  return (
    <Button icon={Trash2} onPress={() => (isSure ? onForget() : setSure(true))}>
      {isSure ? words.forgetSure : words.forget}
    </Button>
  );
}

function Versions({ subject }: { subject: Subject }): ReactNode {
  const [entries, setEntries] = useState<Entry[] | 'unreadable'>();
  const [chosenId, choose] = useState<number>();
  const documentName = useStudio((state) => nameOf(openDocumentOf(state)));
  const [documentText, pack] = [useStudio((state) => state.text), usePack()];
  useEffect(() => void entriesOf(subject).then(setEntries, () => setEntries('unreadable')), [subject]);

  if (entries === undefined) return null;
  if (entries === 'unreadable') return <EmptyState icon={TriangleAlert} role="alert" {...words.unreadable} />;
  const isDeleted = subject === 'deleted';
  if (entries.length === 0)
    return <EmptyState icon={isDeleted ? ArchiveRestore : History} {...words.empty[subject]} />;

  const now = { document: documentText, pack: packTextFrom(pack.text), deleted: undefined }[subject];
  const chosen =
    entries.find(({ id }) => id === chosenId) ??
    entries.find(({ version }) => version.text !== now) ??
    entries[0];
  const { version } = chosen;

  function restore(): void {
    if (isDeleted) recoverDeleted(version);
    else restoreVersion(version, chosen.title);
    closeDialog();
  }

  const forget = (): void =>
    void forgetDeleted(useStorage.getState().historyId, version)
      .then(() => entriesOf(subject))
      .then(setEntries, () => setEntries('unreadable'));

  return (
    <div className="history-versions">
      <ListBox
        className="history-list"
        aria-label={
          isDeleted ? words.deletedDocuments : words.versions(subject === 'pack' ? pack.name : documentName)
        }
        selectionMode="single"
        selectionBehavior="replace"
        disallowEmptySelection
        escapeKeyBehavior="none"
        selectedKeys={[chosen.id]}
        onSelectionChange={(keys) => choose([...keys][0] as number)}
      >
        {entries.map(({ id, title, detail, version: { text } }) => (
          <ListBoxItem key={id} id={id} textValue={title}>
            <strong>
              {title} {text === now && <em>{words.now}</em>}
            </strong>{' '}
            <small>{detail}</small>
          </ListBoxItem>
        ))}
      </ListBox>
      <div className="conflict-versions">
        <Side
          title={isDeleted ? chosen.title : words.then}
          text={version.text}
          other={version.text === now ? undefined : now}
        />
        {now !== undefined && now !== version.text && (
          <Side title={words.now} text={now} other={version.text} />
        )}
      </div>
      <footer className="conflict-footer">
        <p>{isDeleted ? words.recoverHelp : version.text === now ? words.isSame : words.restoreHelp}</p>
        {isDeleted && <Forget key={version.key} onForget={forget} />}
        <Button variant="primary" isDisabled={version.text === now} onPress={restore}>
          {isDeleted ? words.recover : words.restore}
        </Button>
      </footer>
    </div>
  );
}

export function HistoryDialog({ first = 'document' }: { first?: Subject }): ReactNode {
  const [subject, setSubject] = useState(first);
  return (
    <Dialog title={words.title} isOpen onOpenChange={closeDialog} width={1040}>
      <div className="history">
        <Segmented
          label={words.subject}
          value={subject}
          options={SUBJECTS.map((value) => ({ value, label: words.subjects[value] }))}
          onChange={(chosen) => setSubject(chosen as Subject)}
        />
        <Versions key={subject} subject={subject} />
      </div>
    </Dialog>
  );
}

export const DeletedDialog = (): ReactNode => <HistoryDialog first="deleted" />;
