import { GitBranchPlus, Moon, RotateCcw } from 'lucide-react';
import { memo, useState, type ReactNode } from 'react';
import type { Problem } from '../../../../engine/document/problem';
import type { ThemeDocument } from '../../../../engine/theme/document';
import { editsToReset, type Field } from '../../../inspector/fields';
import { FormSection } from '../../../inspector/InspectorForm';
import { useStudio } from '../../../store';
import { strings as studioStrings } from '../../../strings';
import { Button, Segmented } from '../../../ui';
import { deriveTheme } from '../../../workspace/documents';
import { isStarter, type QuickColors } from '../../edits';
import { chooseBase, RecipeGrid } from '../controls/recipe-pickers';
import { commit, editingNow, scopeIn, type Editing } from '../editing';
import { PhotoButton } from '../photo/PhotoDialog';
import { strings } from '../strings';
import { QUICK, quickColorsOf } from './actions';
import { partFields, pick, type PartFields } from './fields';
import { Form, Note } from './Form';
import { FURTHER_ROLES, PaletteSection } from './PaletteSection';

export const ABOUT = ['id', 'brief', 'author', 'license', 'remixedFrom'];

export interface DocumentFormProps {
  editing: Editing;
  problems: readonly Problem[];
}

type Mode = 'quick' | 'all';

/** By document, for as long as the page is open. */
const modes = new Map<string, Mode>();

function useMode({ extends: base, layers = [] }: ThemeDocument): [Mode, (mode: Mode) => void] {
  const key = useStudio((state) => state.openKey);
  const [mode, setMode] = useState(
    modes.get(key) ?? (base !== undefined && layers.length === 0 ? 'quick' : 'all'),
  );
  modes.set(key, mode);
  return [mode, setMode];
}

function quickFields(editing: Editing): Field[] {
  return Object.entries(quickColorsOf(editing)).map(([key, value]) => {
    const [title, description] = strings.quick[key as keyof QuickColors];
    return {
      key,
      title,
      value,
      pointer: `${QUICK}/${key}`,
      isRequired: true,
      schema: { description, control: 'color' },
    };
  });
}

function resetQuickColors(): void {
  for (const role of ['surface', 'gutter']) {
    const editing = editingNow();
    const [field] = pick(partFields(editing, scopeIn(editing)).palette, role);
    if (field.value !== undefined) commit({ edits: editsToReset(field) }, QUICK);
  }
}

function deriveOpenTheme(): void {
  const { documents, openKey } = useStudio.getState();
  deriveTheme(documents.find(({ key }) => key === openKey)!);
}

function QuickForm({ editing, part }: { editing: Editing; part: PartFields }): ReactNode {
  const theme = editing.document as ThemeDocument;
  const { extends: base, layers = [] } = theme;
  const isRecolored = pick(part.palette, 'surface', 'gutter').some(({ value }) => value !== undefined);
  return (
    <>
      {/* Under a theme that stands on its own layers, a base would hardly show. */}
      <FormSection title={strings.quick.base} fields={[]}>
        {base !== undefined || layers.length === 0 || isStarter(theme) ? (
          <RecipeGrid kind="theme" label={strings.quick.base} value={base} onChange={chooseBase} />
        ) : (
          <div className="recipe-buttons">
            <Button icon={GitBranchPlus} onPress={deriveOpenTheme}>
              {studioStrings.commands.derive}
            </Button>
          </div>
        )}
      </FormSection>
      <FormSection title={strings.quick.colors} fields={quickFields(editing)}>
        <div className="recipe-buttons">
          <PhotoButton />
          {(base !== undefined || editing.variant === 'night') && (
            <Button icon={RotateCcw} isDisabled={!isRecolored} onPress={resetQuickColors}>
              {strings.quick.reset}
            </Button>
          )}
        </div>
      </FormSection>
      <FormSection title={strings.form.pattern} fields={pick(part.settings, 'density', 'intensity')} />
    </>
  );
}

const ModeBar = memo(function ModeBar({
  mode,
  setMode,
}: {
  mode: Mode;
  setMode(mode: Mode): void;
}): ReactNode {
  const { form } = strings;
  return (
    <div className="recipe-bar">
      <Segmented
        label={form.mode}
        value={mode}
        onChange={setMode}
        options={[
          { value: 'quick', label: form.quick },
          { value: 'all', label: form.all },
        ]}
      />
    </div>
  );
});

export function ThemeForm({ editing, problems }: DocumentFormProps): ReactNode {
  const document = editing.document as ThemeDocument;
  const [mode, setMode] = useMode(document);
  const top = partFields(editing, '');
  const isNight = editing.variant === 'night';
  const part = isNight ? partFields(editing, '/night') : top;
  const { form, scope } = strings;
  const main = pick(top.settings, 'name', 'extends');
  const material = [...part.material, ...pick(part.settings, 'skin')];
  const pattern = pick(part.settings, 'density', 'intensity', 'seed', 'tile');
  const about = pick(top.settings, ...ABOUT);
  const shown =
    mode === 'all'
      ? [...main, ...pattern, ...part.palette, ...material, ...part.trail, ...about]
      : pattern.slice(0, 2);
  return (
    <Form fields={shown} problems={problems}>
      <ModeBar {...{ mode, setMode }} />
      <FormSection fields={mode === 'all' ? main : pick(main, 'name')} />
      {isNight && (
        <Note icon={Moon} text={scope.night} isNight>
          <Button
            variant="quiet"
            isDisabled={!document.night}
            onPress={() => commit({ edits: [{ op: 'remove', pointer: '/night' }] })}
          >
            {scope.revertWholeNight}
          </Button>
        </Note>
      )}
      {mode === 'quick' ? (
        <QuickForm {...{ editing, part }} />
      ) : (
        <>
          <PaletteSection editing={editing} fields={part.palette} />
          <FormSection title={form.pattern} fields={pattern} />
          <FormSection title={form.material} fields={material} />
          <FormSection
            title={strings.palette.levels}
            fields={pick(part.palette, ...FURTHER_ROLES)}
            isFolded
          />
          <FormSection title={form.trail} fields={part.trail} isFolded />
          <FormSection title={form.about} fields={about} isFolded />
        </>
      )}
    </Form>
  );
}
