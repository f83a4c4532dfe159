import { ArrowLeft, CircleAlert, ClipboardPaste, FolderOpen, SlidersHorizontal } from 'lucide-react';
import { useEffect, useMemo, useRef, useState, type ReactNode } from 'react';
import { readPack } from '../../../engine/document/read-pack';
import { openSource } from '../../../engine/document/source';
import { messageOf } from '../../../engine/wording';
import { notify } from '../../notices/notices';
import { onFilesDropped } from '../../shell/file-drops';
import { closeScreen } from '../../shell/on-demand';
import { Button, Dialog, IconButton } from '../../ui';
import { usePack } from '../../workspace/pack';
import { startBench } from '../judging/bench';
import { keepReports } from '../judging/keep-reports';
import { openDarkroom, type Darkroom } from '../pictures/darkroom';
import { DarkroomContext } from '../pictures/use-print';
import { loadQueue, saveQueue, useQueue } from '../queue/queue';
import { acceptNow, takeFiles, takeText, titleOf } from './decide';
import { useDesk } from './desk-store';
import { Details } from './Details';
import { chooseFiles, PasteBox, textIn } from './PasteBox';
import { Sheet } from './Sheet';
import { strings } from './strings';
import { Thresholds } from './Thresholds';
import './desk.css';

function onPaste({ target, clipboardData }: ClipboardEvent): void {
  if (!clipboardData || (target instanceof Element && target.matches('input, textarea'))) return;
  if (clipboardData.files.length > 0) void takeFiles([...clipboardData.files]);
  else if (!takeText(textIn(clipboardData)))
    notify({ message: strings.intake.none, detail: strings.intake.noneHelp });
}

/** Runs the desk's workers, and listens for submissions, while it is on the screen. */
function useWorkers(): Darkroom | undefined {
  const [darkroom, setDarkroom] = useState<Darkroom>();
  useEffect(() => {
    const closing = new AbortController();
    const { signal } = closing;
    void loadQueue();
    addEventListener('focus', loadQueue, { signal });
    addEventListener('paste', onPaste, { signal });
    signal.addEventListener('abort', onFilesDropped({ label: strings.drop, take: takeFiles }));
    startBench(signal).then(
      (bench) => {
        if (signal.aborted) return;
        keepReports(bench, signal);
        setDarkroom(openDarkroom(signal));
      },
      (failure: unknown) =>
        signal.aborted || notify({ message: strings.notStarted, detail: messageOf(failure), isError: true }),
    );
    return () => closing.abort();
  }, []);
  return darkroom;
}

function Dialogs(): ReactNode {
  const { dialog, opened, asking } = useDesk();
  const submission = useQueue(({ submissions }) => submissions.find(({ key }) => key === opened));
  const close = (): void => useDesk.setState({ dialog: undefined });
  const refuse = (): void => useDesk.setState({ asking: undefined });
  return (
    <>
      {submission && <Details key={submission.key} submission={submission} />}
      <Dialog title={strings.paste} width={560} isOpen={dialog === 'paste'} onOpenChange={close}>
        <PasteBox autoFocus />
      </Dialog>
      <Dialog
        title={strings.thresholds.title}
        width={560}
        isOpen={dialog === 'thresholds'}
        onOpenChange={close}
      >
        <Thresholds />
      </Dialog>
      {asking && (
        <Dialog title={strings.confirm.title(titleOf(asking.submission))} isOpen onOpenChange={refuse}>
          {asking.reasons.map((reason) => (
            <p key={reason}>{reason}</p>
          ))}
          <div className="desk-buttons">
            <Button autoFocus onPress={refuse}>
              {strings.cancel}
            </Button>
            <Button variant="primary" onPress={() => acceptNow(asking.submission, asking.replaces)}>
              {strings.confirm.accept}
            </Button>
          </div>
        </Dialog>
      )}
    </>
  );
}

/** The screen on which a pack's keeper judges what is sent in. */
export function Desk(): ReactNode {
  const darkroom = useWorkers();
  const pack = usePack(({ name }) => name);
  const packText = usePack(({ text }) => text);
  const [packFault] = useMemo(() => readPack(openSource(packText)).problems, [packText]);
  const failure = useQueue((queue) => queue.failure);
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => heading.current!.focus(), []);
  return (
    <DarkroomContext value={darkroom}>
      <main className="desk">
        <header className="desk-bar">
          <IconButton icon={ArrowLeft} label={strings.back} onPress={closeScreen} />
          <h1 ref={heading} tabIndex={-1}>
            {strings.title} {pack && <small>{strings.forPack(pack)}</small>}
          </h1>
          <Button
            variant="quiet"
            icon={SlidersHorizontal}
            onPress={() => useDesk.setState({ dialog: 'thresholds' })}
          >
            <span>{strings.thresholds.title}</span>
          </Button>
          <Button icon={FolderOpen} onPress={chooseFiles}>
            <span>{strings.chooseFiles}</span>
          </Button>
          <Button
            variant="primary"
            icon={ClipboardPaste}
            onPress={() => useDesk.setState({ dialog: 'paste' })}
          >
            <span>{strings.paste}</span>
          </Button>
        </header>
        {failure !== undefined && (
          <div className="desk-failure" role="alert">
            <CircleAlert size={16} aria-hidden />
            <p>{strings.notSaved(failure)}</p>
            <Button onPress={saveQueue}>{strings.retry}</Button>
          </div>
        )}
        {packFault && (
          <div className="desk-failure" role="alert">
            <CircleAlert size={16} aria-hidden />
            <p>{strings.badPack(packFault.message)}</p>
          </div>
        )}
        <Sheet />
        <Dialogs />
      </main>
    </DarkroomContext>
  );
}
