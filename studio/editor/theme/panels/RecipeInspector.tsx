import { Braces } from 'lucide-react';
import type { ReactNode } from 'react';
import { InspectorFrame, ShowProblem } from '../../inspector/InspectorFrame';
import { selectableAt, useStudio } from '../../store';
import { strings as studioStrings } from '../../strings';
import { EmptyState } from '../../ui';
import { editingOf, useSelectedIndex } from './editing';
import { LayerForm } from './forms/LayerForm';
import { SkinForm } from './forms/SkinForm';
import { ThemeForm } from './forms/ThemeForm';
import { PhotoDialog } from './photo/PhotoDialog';
import { strings } from './strings';
import './panels.css';

function OpenRecipeInspector(): ReactNode {
  const editing = useStudio(editingOf);
  const told = useStudio((state) => state.problems);
  const index = useSelectedIndex();
  const { unreadable } = strings.form;
  if (!editing)
    return (
      told.length > 0 && (
        <EmptyState icon={Braces} title={unreadable} help={studioStrings.inspector.brokenHelp}>
          <ShowProblem />
        </EmptyState>
      )
    );
  const problems = editing.isBroken ? [] : told;
  const DocumentForm = editing.document.kind === 'theme' ? ThemeForm : SkinForm;
  return (
    <InspectorFrame scrollKey={index ?? ''} isBroken={editing.isBroken} brokenTitle={unreadable}>
      {index === undefined ? (
        <DocumentForm editing={editing} problems={problems.filter(({ pointer }) => !selectableAt(pointer))} />
      ) : (
        <LayerForm {...{ editing, problems }} layer={editing.stack[index]} />
      )}
    </InspectorFrame>
  );
}

export function RecipeInspector(): ReactNode {
  return (
    <>
      <OpenRecipeInspector key={useStudio((state) => state.openKey)} />
      <PhotoDialog />
    </>
  );
}
