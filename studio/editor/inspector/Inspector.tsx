import { Braces, TriangleAlert } from 'lucide-react';
import { useMemo, useState, type ReactNode } from 'react';
import { useShallow } from 'zustand/react/shallow';
import { isObject, type JsonObject } from '../../engine/document/pointer';
import { DOCUMENT_VERSION } from '../../engine/registry/document-schema';
import { levelSchema } from '../../engine/registry/level-schema';
import { useStudio } from '../store';
import { jsonIn } from '../store/syntax';
import { strings } from '../strings';
import { Button, EmptyState } from '../ui';
import { formFor } from './form';
import type { FormActions } from './form-context';
import { InspectorForm } from './InspectorForm';

const ACTIONS: FormActions = {
  onEdit: (edits, group) => useStudio.getState().edit(edits, { group }),
  onReveal: (pointer) => useStudio.setState(({ locator }) => ({ revealed: locator?.rangeOf(pointer) })),
};

/** Our form would write keys that mean nothing, or something else, in such a document. */
const isForeignDocument = ({ kind, version }: JsonObject): boolean =>
  (typeof kind === 'string' && kind !== 'level') ||
  (typeof version === 'number' && version > DOCUMENT_VERSION);

function ShowProblem(): ReactNode {
  const problem = useStudio((state) => state.problems[0]);
  return (
    problem && (
      <Button onPress={() => useStudio.getState().revealProblem(problem)}>
        {strings.inspector.showProblem(problem.line)}
      </Button>
    )
  );
}

function OpenDocumentInspector(): ReactNode {
  const { text, selection, mechanics, problems } = useStudio(
    useShallow(({ text, selection, mechanics, problems }) => ({ text, selection, mechanics, problems })),
  );
  const schema = useMemo(() => levelSchema(mechanics), [mechanics]);
  // Half-typed text leaves the last form in sight, out of use, rather than a panel that flashes.
  const [json, setJson] = useState<unknown>();
  const parsed = useMemo(() => jsonIn(text), [text]);
  const isBroken = !isObject(parsed);
  if (!isBroken && parsed !== json) setJson(parsed);
  const form = useMemo(
    () => formFor(json, selection, schema, mechanics),
    [json, selection, schema, mechanics],
  );

  const { brokenTitle, brokenHelp, foreignTitle, foreignHelp } = strings.inspector;
  const isForeign = isObject(json) && isForeignDocument(json);
  if (json === undefined || isForeign)
    return (
      <EmptyState
        icon={Braces}
        title={isForeign ? foreignTitle : brokenTitle}
        help={isForeign ? foreignHelp : brokenHelp}
      >
        <ShowProblem />
      </EmptyState>
    );
  return (
    <div className="inspector">
      <div key={form.pointer} className="inspector-scroll" inert={isBroken}>
        <InspectorForm form={form} problems={isBroken ? [] : problems} actions={ACTIONS} />
      </div>
      {isBroken && (
        <div className="inspector-broken">
          <TriangleAlert size={14} aria-hidden />
          <p>{brokenTitle}</p>
          <ShowProblem />
        </div>
      )}
    </div>
  );
}

export function Inspector(): ReactNode {
  return <OpenDocumentInspector key={useStudio((state) => state.openKey)} />;
}
