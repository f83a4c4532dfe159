import { Eye, FileWarning, SquareArrowOutUpRight } from 'lucide-react';
import { useEffect, useMemo, useState, type ReactNode } from 'react';
import { applyJsonEdits } from '../../../../engine/document/edit';
import type { Problem } from '../../../../engine/document/problem';
import type { LoadedPlugin } from '../../../../engine/plugin/module';
import { startRecipes } from '../../../kinds/recipe';
import { useStudio } from '../../../store';
import { Button, EmptyState, IconButton, Select } from '../../../ui';
import { addDraft } from '../../../workspace/documents';
import { usePlugins } from '../../plugin-store';
import { strings } from '../strings';
import { BoardPane } from './BoardPane';
import { LevelPane } from './LevelPane';
import { Params } from './Params';
import { documentIn } from './read-subject';
import { RecipePane } from './RecipePane';
import { subjectsFor, type Subject } from './subjects';
import { findTrial, type Tweak } from './trial';
import { useAnswer } from './use-answer';
import { useRun } from './use-run';

const PANES = { level: LevelPane, theme: RecipePane, skin: RecipePane, board: BoardPane };

function openInStudio({ id, text, isGenerated }: Subject, problem?: Problem): void {
  if (isGenerated) addDraft(text);
  else useStudio.getState().open(id);
  usePlugins.setState({ editing: undefined });
  if (problem) useStudio.getState().revealProblem(problem);
}

/** `children` lie between its heading and the picture. */
export function LivePreview({ loaded, children }: { loaded: LoadedPlugin; children: ReactNode }): ReactNode {
  const { info } = loaded;
  const documents = useStudio((studio) => studio.documents);
  const openKey = useStudio((studio) => studio.openKey);
  const [chosen, choose] = useState<string>();
  const [tweak, setTweak] = useState<Tweak>();
  const subjects = useMemo(
    () => subjectsFor(info, documents).sort((a, b) => Number(b.id === openKey) - Number(a.id === openKey)),
    [info, documents, openKey],
  );
  const run = useRun(
    loaded,
    subjects.map(({ text }) => text),
  );
  const ask = useMemo(() => {
    const wanted = subjects.some(({ id }) => id === chosen)
      ? subjects.filter(({ id }) => id === chosen)
      : subjects;
    return run && wanted.length > 0 ? () => findTrial(run, wanted, tweak) : undefined;
  }, [run, subjects, chosen, tweak]);
  const { value: trial, failure } = useAnswer(ask);
  // Boards wear the built-in themes, and themes may extend them.
  const needsThemes = trial && (!trial.reading.level || trial.reading.level.theme !== undefined);
  useEffect(() => void (needsThemes && startRecipes()), [needsThemes]);

  if (subjects.length === 0 || !trial)
    return (
      <>
        {children}
        {subjects.length === 0 ? (
          <EmptyState icon={Eye} title={strings.nothing} help={strings.nothingHelp} />
        ) : (
          <p className="bench-waiting">{failure ?? strings.starting}</p>
        )}
      </>
    );

  const { subject, reading, passedOver } = trial;
  const [Pane, document] = [PANES[subject.kind], documentIn(reading)];
  const open = (problem?: Problem): void => openInStudio(subject, problem);
  return (
    <>
      <div className="pane-header bench-subject">
        <h2>{strings.preview}</h2>
        <Select label={strings.subject} options={subjects} value={subject.id} onChange={choose} />
        <IconButton
          icon={SquareArrowOutUpRight}
          label={subject.isGenerated ? strings.addAndOpen : strings.open}
          onPress={() => open()}
        />
      </div>
      {children}
      {passedOver && !passedOver.subject.isGenerated && (
        <div className="bench-note">
          <p>{strings.passedOver(passedOver.subject.label, passedOver.problem.cause)}</p>
          <Button onPress={() => openInStudio(passedOver.subject, passedOver.problem)}>
            {strings.openIt}
          </Button>
        </div>
      )}
      {document ? (
        <>
          <Pane trial={trial} onOpen={open} />
          <Params
            key={subject.id}
            {...{ document, info }}
            onEdit={(edits) => setTweak({ over: subject.text, text: applyJsonEdits(trial.text, edits) })}
            onReveal={() => open()}
          />
        </>
      ) : (
        <EmptyState icon={FileWarning} title={strings.unfit} help={reading.problems[0].cause}>
          <Button onPress={() => open(reading.problems[0])}>{strings.openIt}</Button>
        </EmptyState>
      )}
    </>
  );
}
