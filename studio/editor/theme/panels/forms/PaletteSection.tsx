import { Minus, Plus } from 'lucide-react';
import { memo, type ReactNode } from 'react';
import { toHex } from '../../../../engine/maths/color';
import { ROLES } from '../../../../engine/theme/recipe';
import { ProblemNotes, Reset } from '../../../inspector/FieldList';
import { isSameField, type Field } from '../../../inspector/fields';
import { FormSection } from '../../../inspector/InspectorForm';
import { Button, IconButton } from '../../../ui';
import { CheckedInput } from '../../../ui/CheckedInput';
import { unused } from '../../../workspace/naming';
import { merge, removeColor, renameColor, variantsOf } from '../../edits';
import { ColorsControl } from '../controls/ColorsControl';
import { commit, editingNow, scopeIn, type Editing } from '../editing';
import { PhotoButton } from '../photo/PhotoDialog';
import { strings } from '../strings';
import { PALETTE_NAME } from './fields';

/** The roles that the texture and the board's frame do not use. They have a section of their own. */
export const FURTHER_ROLES = ['move', 'push', 'backdrop', 'platform', 'accent'];

/** With `beneath`, only those that it inherits. */
const namesIn = (editing: Editing, beneath?: ''): string[] => [
  ...ROLES,
  ...variantsOf(editing.document).flatMap((variant) => [...merge(editing, variant, beneath).palette.keys()]),
];

function refusal(name: string): string | undefined {
  if (!new RegExp(PALETTE_NAME.pattern!).test(name)) return PALETTE_NAME.patternErrorMessage;
  return namesIn(editingNow()).includes(name) ? strings.form.taken(name) : undefined;
}

function addColor(): void {
  const editing = editingNow();
  const pointer = `${scopeIn(editing)}/palette/${unused(strings.palette.newName, '-', namesIn(editing))}`;
  commit({ edits: [{ op: 'set', pointer, value: toHex(editing.colors.all().trim[0]) }] });
}

const OwnColor = memo(
  function OwnColor({ field }: { field: Field }): ReactNode {
    const { key: name, title, schema } = field;
    const isOverride = schema.default !== undefined;
    return (
      <div className="field-row">
        <div
          className="field own-color"
          data-control="line"
          data-overrides={isOverride && field.value !== undefined ? field.overrides : undefined}
        >
          <CheckedInput
            label={strings.palette.name(name)}
            prefix="$"
            value={name}
            refusal={refusal}
            onChange={(to) => commit(renameColor(editingNow(), name, to))}
          />
          <ColorsControl field={field} label={title} />
          {isOverride ? (
            <Reset field={field} />
          ) : (
            <IconButton
              icon={Minus}
              className="field-reset"
              label={strings.palette.remove(name)}
              onPress={() => commit(removeColor(editingNow(), name))}
            />
          )}
        </div>
        <ProblemNotes pointers={[field.pointer]} />
      </div>
    );
  },
  (a, b) => isSameField(a.field, b.field),
);

const BUTTONS = (
  <div className="recipe-buttons">
    <Button icon={Plus} onPress={addColor}>
      {strings.palette.add}
    </Button>
    <PhotoButton />
  </div>
);

/** A name that is inherited can be given other colours, but inherited layers rely on the name itself. */
export function PaletteSection({ editing, fields }: { editing: Editing; fields: Field[] }): ReactNode {
  const fixed = namesIn(editing, '');
  const shown = fields.filter(({ key }) => editing.document.kind === 'skin' || !FURTHER_ROLES.includes(key));
  return (
    <FormSection title={strings.palette.title} fields={shown.filter(({ key }) => fixed.includes(key))}>
      {shown.map((field) => !fixed.includes(field.key) && <OwnColor key={field.key} field={field} />)}
      {BUTTONS}
    </FormSection>
  );
}
