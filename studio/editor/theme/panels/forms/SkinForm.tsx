import type { ReactNode } from 'react';
import { ToggleButton, ToggleButtonGroup } from 'react-aria-components';
import { SIDES, type Side } from '../../../../engine/theme/document';
import { FormSection } from '../../../inspector/InspectorForm';
import { useStudio } from '../../../store';
import { strings } from '../strings';
import { MarblePicture } from '../thumbnails/pictures';
import { partFields, pick } from './fields';
import { Form } from './Form';
import { PaletteSection } from './PaletteSection';
import { ABOUT, type DocumentFormProps } from './ThemeForm';

function Sides({ side }: { side: Side }): ReactNode {
  const skin = useStudio((state) => state.resolved?.skin);
  return (
    <ToggleButtonGroup
      className="skin-sides"
      aria-label={strings.stack.side}
      disallowEmptySelection
      selectedKeys={[side]}
      onSelectionChange={([chosen]) => useStudio.getState().setSide(chosen as Side)}
    >
      {SIDES.map((each) => (
        <ToggleButton key={each} id={each}>
          {skin && <MarblePicture marble={skin[each]} size={176} lane="live" />}
          {strings.sides[each]}
        </ToggleButton>
      ))}
    </ToggleButtonGroup>
  );
}

export function SkinForm({ editing, problems }: DocumentFormProps): ReactNode {
  const side = editing.variant as Side;
  const [shared, own] = [partFields(editing, ''), partFields(editing, `/${side}`)];
  const [main, stops, about] = [
    pick(shared.settings, 'name', 'seed'),
    pick(own.settings, 'stops'),
    pick(shared.settings, ...ABOUT),
  ];
  const { form } = strings;
  return (
    <Form
      fields={[...main, ...stops, ...own.material, ...shared.material, ...shared.palette, ...about]}
      problems={problems}
    >
      <Sides side={side} />
      <FormSection fields={stops} />
      <FormSection title={form.sharedMaterial} fields={shared.material} />
      <FormSection key={side} title={form.sideMaterial(side)} fields={own.material} isFolded />
      <PaletteSection editing={editing} fields={shared.palette} />
      <FormSection title={form.about} fields={[...main, ...about]} />
    </Form>
  );
}
