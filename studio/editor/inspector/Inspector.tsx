import { Braces } from 'lucide-react';
import { useMemo, useState, type ReactNode } from 'react';
import { useShallow } from 'zustand/react/shallow';
import { isObject, type JsonObject } from '../../engine/document/pointer';
import { DOCUMENT_VERSION } from '../../engine/document/document-header';
import { levelSchema } from '../../engine/registry/level-schema';
import { useStage } from '../stage/stage-store';
import { useStudio } from '../store';
import { jsonIn } from '../store/syntax';
import { useSettled } from '../store/use-settled';
import { strings } from '../strings';
import { EmptyState } from '../ui';
import { formFor } from './form';
import type { FormActions } from './form-context';
import { InspectorForm } from './InspectorForm';
import { InspectorFrame, ShowProblem } from './InspectorFrame';

export const ACTIONS: FormActions = {
  onEdit: (edits, group) => useStudio.getState().edit(edits, { group }),
  onDrag: () => useStudio.getState().beginEdit(),
  onReveal: (pointer) => useStudio.setState(({ locator }) => ({ revealed: locator?.rangeOf(pointer) })),
};

/** Our form would write keys that mean nothing, or something else, in such a document. */
const isForeignDocument = ({ kind, version }: JsonObject): boolean =>
  (typeof kind === 'string' && kind !== 'level') ||
  (typeof version === 'number' && version > DOCUMENT_VERSION);

function OpenDocumentInspector(): ReactNode {
  const { text, selection, mechanics, problems } = useSettled(
    useShallow(({ text, selection, mechanics, problems }) => ({ text, selection, mechanics, problems })),
    () => useStage.getState().dragging,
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
    <InspectorFrame scrollKey={form.pointer} isBroken={isBroken}>
      <InspectorForm form={form} problems={isBroken ? [] : problems} actions={ACTIONS} />
    </InspectorFrame>
  );
}

export function Inspector(): ReactNode {
  return <OpenDocumentInspector key={useStudio((state) => state.openKey)} />;
}
