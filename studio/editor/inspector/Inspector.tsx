import { Braces, Spline } from 'lucide-react';
import { useMemo, useState, type ReactNode } from 'react';
import { useShallow } from 'zustand/react/shallow';
import { isObject, type JsonObject } from '../../engine/document/pointer';
import { DOCUMENT_VERSION } from '../../engine/document/document-header';
import { resolvePhysics, type Physics } from '../../engine/level/physics';
import { levelSchema, type JsonSchema } from '../../engine/registry/level-schema';
import { openPhysics } from '../physics/commands';
import { useStage } from '../stage/stage-store';
import { openDocumentOf, useStudio, type StudioState } from '../store';
import { jsonIn } from '../store/syntax';
import { useSettled } from '../store/use-settled';
import { localised, strings } from '../strings';
import { Button, EmptyState } from '../ui';
import { formFor } from './form';
import type { FormActions } from './form-context';
import { goalRectIn } from './goal-rect';
import { InspectorForm } from './InspectorForm';
import { InspectorFrame, ShowProblem } from './InspectorFrame';
import { strings as words } from './strings';
import { commonForm } from './together';

export const ACTIONS: FormActions = {
  onEdit: (edits, group) => useStudio.getState().edit(edits, { group }),
  onDrag: () => useStudio.getState().beginEdit(),
  onReveal: (pointer) => useStudio.setState(({ locator }) => ({ revealed: locator?.rangeOf(pointer) })),
};

/** Our form would write keys that mean nothing, or something else, in such a document. */
const isForeignDocument = ({ kind, version }: JsonObject): boolean =>
  (typeof kind === 'string' && kind !== 'level') ||
  (typeof version === 'number' && version > DOCUMENT_VERSION);

/** A level's theme is chosen among those that there are. */
function withThemes(schema: JsonSchema, library: StudioState['library']): JsonSchema {
  const themes = library.filter(({ kind }) => kind === 'theme');
  const names = new Map(themes.toReversed().map(({ id, name }) => [id, localised(name) || id]));
  const ids = [...new Set(themes.map(({ id }) => id))];
  if (ids.length === 0) return schema;
  const theme = { ...schema.properties!.theme, enum: ids, enumTitles: ids.map((id) => names.get(id)!) };
  return { ...schema, properties: { ...schema.properties, theme } };
}

/** A setting that the level leaves out shows its pack's. */
function withPackDefaults(schema: JsonSchema, shared: Partial<Physics> | undefined): JsonSchema {
  const physics = { ...schema.properties!.physics, default: resolvePhysics(shared) };
  return { ...schema, properties: { ...schema.properties, physics } };
}

function OpenDocumentInspector(): ReactNode {
  const { text, selections, mechanics, problems, library } = useSettled(
    useShallow(({ text, selections, mechanics, problems, library }) => ({
      text,
      selections,
      mechanics,
      problems,
      library,
    })),
    () => useStage.getState().dragging,
  );
  const shared = useStudio((state) => openDocumentOf(state).pack?.physics);
  const schema = useMemo(
    () => withPackDefaults(withThemes(levelSchema(mechanics), library), shared),
    [mechanics, library, shared],
  );
  // Half-typed text leaves the last form in sight, out of use, rather than a panel that flashes.
  const [json, setJson] = useState<unknown>();
  const parsed = useMemo(() => jsonIn(text), [text]);
  const isBroken = !isObject(parsed);
  if (!isBroken && parsed !== json) setJson(parsed);
  const goalRect = useSettled(useShallow(goalRectIn));
  const form = useMemo(
    () =>
      commonForm(
        (selections.length > 0 ? selections : [undefined]).map((each) =>
          formFor(json, each, schema, mechanics, goalRect),
        ),
      ),
    [json, selections, schema, mechanics, goalRect],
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
      <InspectorForm form={form} problems={isBroken ? [] : problems} actions={ACTIONS}>
        <Button icon={Spline} onPress={() => openPhysics('level')}>
          {words.tuneJump}
        </Button>
      </InspectorForm>
    </InspectorFrame>
  );
}

export function Inspector(): ReactNode {
  return <OpenDocumentInspector key={useStudio((state) => state.openKey)} />;
}
