// Choosing a theme or a skin by its picture.
import { ChevronDown } from 'lucide-react';
import { memo, useEffect, useRef, useState, type ReactNode } from 'react';
import { Button, Dialog, DialogTrigger, ListBox, ListBoxItem, Popover } from 'react-aria-components';
import { useShallow } from 'zustand/react/shallow';
import { createLibrary, SIDES } from '../../../../engine/theme/document';
import { lineage } from '../../../../engine/theme/merge';
import type { RecipeDocument } from '../../../../engine/theme/protocol';
import { resolveSkin, resolveTheme } from '../../../../engine/theme/resolve';
import { useStudio, type StudioState } from '../../../store';
import { localised } from '../../../strings';
import { setBase } from '../../edits';
import { commit, editingNow } from '../editing';
import { strings } from '../strings';
import { MarblePicture, RecipePicture } from '../thumbnails/pictures';
import { useSetter, type FieldProps } from '../../../inspector/use-setter';

type Kind = RecipeDocument['kind'];

/** No theme can extend one that is derived from it. */
function choicesOf(state: StudioState, kind: Kind): RecipeDocument[] {
  const [library, edited] = [createLibrary(state.library), state.recipe?.id];
  if (kind === 'skin') return library.ids(kind).map((id) => library.skin(id)!);
  return library
    .ids(kind)
    .map((id) => library.themes(id)[0])
    .filter((theme) => !lineage(theme, library).some(({ id }) => id === edited));
}

const titleOf = ({ name, id }: RecipeDocument): string => localised(name) ?? id;

const Picture = memo(function Picture({ recipe }: { recipe: RecipeDocument }): ReactNode {
  const { library: recipes, layerTypes: types } = useStudio.getState();
  const library = createLibrary(recipes);
  if (recipe.kind === 'theme')
    return <RecipePicture recipe={resolveTheme(recipe, library, types).theme} size={112} lane="library" />;
  const { skin } = resolveSkin(recipe, types);
  return (
    <span className="marble-pair">
      {SIDES.map((side) => (
        <MarblePicture key={side} marble={skin[side]} size={96} lane="library" />
      ))}
    </span>
  );
});

export interface RecipeGridProps {
  kind: Kind;
  label: string;
  value: string | undefined;
  onChange(id: string): void;
}

export const RecipeGrid = memo(function RecipeGrid({
  kind,
  label,
  value,
  onChange,
}: RecipeGridProps): ReactNode {
  const choices = useStudio(useShallow((state) => choicesOf(state, kind)));
  const grid = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const frame = requestAnimationFrame(() => {
      const chosen = grid.current?.querySelector<HTMLElement>('[data-selected]');
      if (chosen)
        grid.current!.scrollTop = chosen.offsetTop - (grid.current!.clientHeight - chosen.offsetHeight) / 2;
    });
    return () => cancelAnimationFrame(frame);
  }, []);
  return (
    <ListBox
      ref={grid}
      className="tile-grid recipe-grid"
      aria-label={label}
      layout="grid"
      items={choices}
      selectionMode="single"
      disallowEmptySelection
      selectedKeys={value === undefined ? [] : [value]}
      onSelectionChange={([chosen]) => onChange(chosen as string)}
    >
      {(recipe) => (
        <ListBoxItem className="tile" textValue={titleOf(recipe)}>
          <Picture recipe={recipe} />
          <span>{titleOf(recipe)}</span>
        </ListBoxItem>
      )}
    </ListBox>
  );
});

export const chooseBase = (id: string | undefined): void => commit(setBase(editingNow(), id));

export function RecipePicker({ field, id, label, describedBy, isInvalid }: FieldProps): ReactNode {
  const { set } = useSetter(field);
  const [isOpen, setOpen] = useState(false);
  const kind = field.schema.control as Kind;
  const value = (field.value ?? field.schema.default) as string | undefined;
  const chosen = useStudio(({ library }) => library.find((each) => each.kind === kind && each.id === value));
  function choose(to: string): void {
    setOpen(false);
    set(to);
  }
  const shown = chosen ? titleOf(chosen) : String(value ?? strings.form.none);
  return (
    <div className="control-line" data-invalid={isInvalid || undefined}>
      <DialogTrigger isOpen={isOpen} onOpenChange={setOpen}>
        <Button
          id={id}
          className="ui-input mask-choice"
          aria-label={`${label}: ${shown}`}
          aria-describedby={describedBy}
        >
          {chosen && <Picture recipe={chosen} />}
          <span data-placeholder={field.value === undefined || undefined}>{shown}</span>
          <ChevronDown size={13} aria-hidden />
        </Button>
        <Popover className="ui-popover" placement="bottom end" offset={4}>
          <Dialog className="recipe-picker" aria-label={label}>
            <RecipeGrid {...{ kind, label, value }} onChange={choose} />
          </Dialog>
        </Popover>
      </DialogTrigger>
    </div>
  );
}
