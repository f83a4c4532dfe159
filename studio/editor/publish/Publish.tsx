import { CircleCheck, CopyPlus, LayoutTemplate, RotateCw } from 'lucide-react';
import { useMemo, useState, type ReactNode } from 'react';
import { useShallow } from 'zustand/shallow';
import { messageOf } from '../../engine/wording';
import type { Publication } from '../../publish/publication';
import { packCommands } from '../pack/commands';
import { showManager, usePlugins } from '../plugins/plugin-store';
import { isLoopback } from '../share/address';
import { Progress } from '../share/Progress';
import { useSite } from '../share/SiteField';
import { strings as shareStrings } from '../share/strings';
import { useTask, type Task, type Work } from '../share/use-task';
import { closeDialog } from '../shell/on-demand';
import { useShell } from '../shell/shell-state';
import { openDocumentOf, useStudio } from '../store';
import { Button, Dialog } from '../ui';
import { duplicateDocument } from '../workspace/documents';
import { nameOf } from '../workspace/naming';
import { isInPack, usePack } from '../workspace/pack';
import { Blockers } from './Blockers';
import { Downloads } from './Downloads';
import { checkPack, gatherPack } from './open-pack';
import { makePage, makeSite } from './outputs';
import { Preview } from './Preview';
import { strings } from './strings';
import type { Blocker, Survey } from './survey';
import './publish.css';

interface Prepared {
  publication: Publication;
  page: File;
  html: string;
}

/** It starts again at any change to the pack, as from another tab or on disk, and at each new `attempt`. */
function useSurvey(attempt: number): Task<Survey> {
  const documents = useStudio(useShallow((state) => state.documents.filter(isInPack)));
  const inUse = useStudio((state) => state.plugins);
  const plugins = usePlugins((state) => state.plugins);
  const { text: packText, path } = usePack();
  const packPath = useShell(({ home }) => home && path);
  const work = useMemo<Work<Survey> | undefined>(
    () =>
      plugins.some(({ isLoading }) => isLoading)
        ? undefined
        : (context) => checkPack({ packText, packPath, documents, plugins }, context),
    // eslint-disable-next-line react-hooks/exhaustive-deps -- the last two only call for a new check
    [packText, packPath, documents, plugins, inUse, attempt],
  );
  return useTask(work);
}

function usePreparation(survey: Survey | undefined): Task<Prepared> {
  const { root } = useSite();
  const work = useMemo<Work<Prepared> | undefined>(() => {
    if (!survey || survey.blockers.length > 0) return undefined;
    return async (context) => {
      const publication = await gatherPack(survey.playables, isLoopback(root) ? undefined : root, context);
      const page = await makePage(publication, context);
      return { publication, page, html: await page.text() };
    };
  }, [survey, root]);
  return useTask(work);
}

function goTo(blocker: Blocker): void {
  closeDialog();
  if (blocker.type === 'plugin') showManager(true);
  if (blocker.type === 'pack') packCommands.packSettings.run();
  if (blocker.type !== 'document') return;
  const { open, revealProblem } = useStudio.getState();
  open(blocker.key);
  useShell.setState({ listed: undefined });
  if (blocker.problems.length > 0) revealProblem(blocker.problems[0]);
}

function EmptyPack(): ReactNode {
  const open = useStudio(openDocumentOf);
  const isPlayable = open.kind === 'level' || open.kind === 'board';
  return (
    <>
      <p className="publish-summary" role="status">
        <strong>{strings.empty.title}</strong> {strings.empty.help}
      </p>
      <div className="share-buttons">
        <Button icon={LayoutTemplate} onPress={packCommands.newFromTemplate.run}>
          {packCommands.newFromTemplate.label}
        </Button>
        {isPlayable && (
          <Button variant="primary" icon={CopyPlus} onPress={() => duplicateDocument(open)}>
            {strings.empty.copy(nameOf(open))}
          </Button>
        )}
      </div>
    </>
  );
}

function Ready({ publication, page, html }: Prepared): ReactNode {
  const boards = publication.items.filter(({ document }) => document.kind === 'board').length;
  return (
    <div className="publish-ready">
      <Preview html={html}>
        <span className="publish-accepted" role="status">
          <CircleCheck size={15} aria-hidden />
          {strings.ready(publication.items.length - boards, boards)}
        </span>
      </Preview>
      <Downloads
        packId={publication.pack!.id!}
        page={page}
        makeSite={(base, context) => makeSite(publication, base, context)}
      />
    </div>
  );
}

export function Publish(): ReactNode {
  const name = usePack((state) => state.name);
  const [attempt, setAttempt] = useState(0);
  const checking = useSurvey(attempt);
  const survey = checking.status === 'done' ? checking.result : undefined;
  const preparing = usePreparation(survey);
  const task = survey ? preparing : checking;

  function body(): ReactNode {
    if (preparing.status === 'done') return <Ready {...preparing.result} />;
    if (survey?.blockers.some(({ type }) => type === 'empty')) return <EmptyPack />;
    if (survey?.blockers.length)
      return <Blockers blockers={survey.blockers.filter((each) => each.type !== 'empty')} onGo={goTo} />;
    const hasFailed = task.status === 'failed';
    return (
      <>
        {hasFailed ? (
          <p className="share-error" role="alert">{`${strings.failed}\n${messageOf(task.failure)}`}</p>
        ) : (
          <Progress
            label={survey ? strings.preparing : strings.checking}
            share={task.status === 'working' ? task.share : undefined}
          />
        )}
        <div className="share-buttons">
          <Button onPress={closeDialog}>{shareStrings.cancel}</Button>
          {hasFailed && (
            <Button variant="primary" icon={RotateCw} onPress={() => setAttempt(attempt + 1)}>
              {strings.again}
            </Button>
          )}
        </div>
      </>
    );
  }

  const width = preparing.status === 'done' ? 1020 : 600;
  return (
    <Dialog title={strings.title(name)} isOpen onOpenChange={closeDialog} width={width}>
      {body()}
    </Dialog>
  );
}
