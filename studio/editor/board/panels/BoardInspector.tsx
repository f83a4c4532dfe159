import { Braces } from 'lucide-react';
import { useMemo, useState, type ReactNode } from 'react';
import { PLUGIN_NAME } from '../../../engine/document/fault';
import { isObject, type JsonObject } from '../../../engine/document/pointer';
import { DOCUMENT_VERSION } from '../../../engine/document/document-header';
import { sortProblems } from '../../inspector/form';
import {
  ActionsContext,
  ControlContext,
  ProblemsContext,
  type FormActions,
} from '../../inspector/form-context';
import { ACTIONS } from '../../inspector/Inspector';
import { FormSection } from '../../inspector/InspectorForm';
import { InspectorFrame, ShowProblem } from '../../inspector/InspectorFrame';
import { notify } from '../../notices/notices';
import { MissingFields } from '../../plugins/Missing';
import { useStudio } from '../../store';
import { jsonIn } from '../../store/syntax';
import { strings as shell } from '../../strings';
import { RecipePicker } from '../../theme/panels/controls/recipe-pickers';
import { EmptyState } from '../../ui';
import { strings } from '../strings';
import { boardSections, withConsequences, writtenForRuleset } from './board-form';
import '../../theme/panels/panels.css';
import '../../theme/panels/controls/controls.css';
import '../../theme/panels/forms/forms.css';
import '../board.css';

const BOARD_ACTIONS: FormActions = {
  ...ACTIONS,
  onEdit(edits, group) {
    const { text, rulesets, boardOutline, undo } = useStudio.getState();
    const json = jsonIn(text) as JsonObject;
    const info = rulesets.find(({ key }) => key === json.ruleset);
    ACTIONS.onEdit(
      edits.flatMap((edit) => withConsequences(edit, json, info, boardOutline?.position)),
      group,
    );
    const now = useStudio.getState().text;
    if ((jsonIn(now) as JsonObject).ruleset === json.ruleset) return;
    const action = {
      label: shell.commands.undo,
      run: () => void (useStudio.getState().text === now && undo()),
    };
    notify({ message: strings.rulesetChanged, detail: strings.rulesetChangedWhy, action });
  },
};

function OpenBoardInspector(): ReactNode {
  const text = useStudio((studio) => studio.text);
  const rulesets = useStudio((studio) => studio.rulesets);
  const problems = useStudio((studio) => studio.problems);
  // Half-typed text leaves the last form in sight, out of use.
  const [json, setJson] = useState<JsonObject>();
  const parsed = useMemo(() => jsonIn(text), [text]);
  const isBroken = !isObject(parsed);
  if (!isBroken && parsed !== json) setJson(parsed);
  const info = rulesets.find(({ key }) => key === json?.ruleset);
  const missing = info ? undefined : PLUGIN_NAME.exec(String(json?.ruleset))?.[0];
  const sections = useMemo(
    () => json && (info || missing) && boardSections(json, info, rulesets),
    [json, info, missing, rulesets],
  );

  if (rulesets.length === 0) return null;
  if (!sections || Number(json!.version) > DOCUMENT_VERSION) {
    const [title, help] = json
      ? [strings.foreign, strings.foreignHelp]
      : [shell.inspector.brokenTitle, shell.inspector.brokenHelp];
    return (
      <EmptyState icon={Braces} {...{ title, help }}>
        <ShowProblem />
      </EmptyState>
    );
  }
  const placed = sortProblems(
    { pointer: '', sections: Object.values(sections) },
    isBroken ? [] : problems.filter(({ code }) => code !== 'plugin/missing'),
  );
  return (
    <InspectorFrame scrollKey={String(json!.ruleset)} isBroken={isBroken}>
      <ActionsContext value={BOARD_ACTIONS}>
        <ProblemsContext value={placed}>
          <div className="inspector-form board-form">
            {missing && (
              <section className="inspector-section">
                <MissingFields part={missing} written={writtenForRuleset(json!)} />
              </section>
            )}
            {Object.entries(sections).map(
              ([name, section]) =>
                section.fields.length > 0 && (
                  <ControlContext key={name} value={name === 'look' ? RecipePicker : undefined}>
                    <FormSection {...section} />
                  </ControlContext>
                ),
            )}
          </div>
        </ProblemsContext>
      </ActionsContext>
    </InspectorFrame>
  );
}

export function BoardInspector(): ReactNode {
  return <OpenBoardInspector key={useStudio((studio) => studio.openKey)} />;
}

export function BoardTrail(): ReactNode {
  return (
    <div className="inspector-trail">
      <h2>{shell.kinds.board.title}</h2>
    </div>
  );
}
