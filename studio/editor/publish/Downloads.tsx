import { Download, FileCode, Globe, X } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { FieldError, Input, Label, Text, TextField } from 'react-aria-components';
import { messageOf } from '../../engine/wording';
import { downloadBlob } from '../../hosts/browser/files';
import { readPreference, writePreference } from '../../hosts/browser/preferences';
import { siteRoot } from '../share/address';
import { Progress } from '../share/Progress';
import { strings as shareStrings } from '../share/strings';
import { useTask, type TaskContext, type Work } from '../share/use-task';
import { Button } from '../ui';
import { strings } from './strings';
import './publish.css';

interface DownloadsProps {
  /** Each pack has its own address remembered. */
  packId: string;
  page: File;
  makeSite(base: string | undefined, context: TaskContext): Promise<File>;
}

const describe = ({ name, size }: File): string => `${name} · ${shareStrings.bytes(size)}`;

function SiteDownload({ packId, makeSite }: Omit<DownloadsProps, 'page'>): ReactNode {
  const words = strings.site;
  const preference = `site-url:${packId}`;
  const [address, setAddress] = useState(() => readPreference(preference) ?? '');
  const [work, setWork] = useState<Work<File>>();
  const task = useTask(work);
  const base = siteRoot(address);
  const isInvalid = address.trim() !== '' && !base;
  const isWorking = task.status === 'working';

  function changeAddress(typed: string): void {
    setAddress(typed);
    setWork(undefined);
    writePreference(preference, typed.trim() || null);
  }

  async function download(context: TaskContext): Promise<File> {
    const file = await makeSite(base, context);
    if (!context.signal.aborted) downloadBlob(file.name, file);
    return file;
  }

  return (
    <section className="publish-way">
      <h3>
        <Globe size={15} aria-hidden />
        {words.title}
      </h3>
      <p>{words.help}</p>
      <TextField
        className="share-field share-site"
        value={address}
        onChange={changeAddress}
        isInvalid={isInvalid}
        validationBehavior="aria"
        inputMode="url"
      >
        <Label>{words.address}</Label>
        <Input placeholder="https://you.github.io/my-pack/" spellCheck={false} autoCapitalize="none" />
        {!isInvalid && <Text slot="description">{words.addressHelp}</Text>}
        <FieldError className="share-error">{words.invalid}</FieldError>
      </TextField>
      <Button
        icon={isWorking ? X : Download}
        isDisabled={isInvalid}
        onPress={() => setWork(() => (isWorking ? undefined : download))}
      >
        {isWorking ? shareStrings.cancel : words.action}
      </Button>
      {isWorking && <Progress label={words.building} share={task.share} />}
      {task.status === 'done' && <small role="status">{describe(task.result)}</small>}
      {task.status === 'failed' && (
        <p className="share-error" role="alert">
          {`${words.failed}\n${messageOf(task.failure)}`}
        </p>
      )}
    </section>
  );
}

export function Downloads({ page, ...site }: DownloadsProps): ReactNode {
  const words = strings.file;
  return (
    <div className="publish-ways">
      <section className="publish-way">
        <h3>
          <FileCode size={15} aria-hidden />
          {words.title}
        </h3>
        <p>{words.help}</p>
        <Button variant="primary" icon={Download} onPress={() => downloadBlob(page.name, page)}>
          {words.action}
        </Button>
        <small>{describe(page)}</small>
      </section>
      <SiteDownload {...site} />
    </div>
  );
}
