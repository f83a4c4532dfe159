// The two keys by which layers find each other. A change to either reaches other layers too.
import { ChevronDown, CornerDownRight, Plus, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button, MenuItem as AriaMenuItem } from 'react-aria-components';
import { useStudio } from '../../../store';
import { IconButton, Menu, MenuItem, MenuSeparator } from '../../../ui';
import { CheckedInput } from '../../../ui/CheckedInput';
import {
  addMask,
  dependantsOf,
  NEW_MASKS,
  possibleMasks,
  renameLayer,
  setKeys,
  setMask,
  takenIds,
} from '../../edits';
import {
  commit,
  editingNow,
  keepingSelection,
  nameOf,
  selectedIn,
  selectedTarget,
  selectLayer,
} from '../editing';
import { strings } from '../strings';
import { LayerPicture } from '../thumbnails/pictures';
import type { FieldProps } from '../../../inspector/use-setter';

function MaskChoices({ canUnset }: { canUnset: boolean }): ReactNode {
  const [editing, target] = [editingNow(), selectedTarget()];
  const masks = possibleMasks(editing, target).toReversed();
  const types = (Object.keys(NEW_MASKS) as (keyof typeof NEW_MASKS)[]).filter((type) =>
    editing.types.some(({ key }) => key === type),
  );
  const unset = (): void => commit(setKeys(editing, target, { mask: undefined, invertMask: undefined }));
  return (
    <>
      {canUnset && <MenuItem icon={X} label={strings.form.none} onAction={() => keepingSelection(unset)} />}
      {types.map((type) => (
        <MenuItem
          key={type}
          icon={Plus}
          label={strings.mask.create[type]}
          onAction={() => commit(addMask(editing, target, type))}
        />
      ))}
      {masks.length > 0 && <MenuSeparator />}
      {masks.map((mask) => (
        <AriaMenuItem
          key={mask.index}
          className="ui-menu-item mask-choice"
          textValue={nameOf(editing, mask)}
          onAction={() => commit(setMask(editing, target, mask.index))}
        >
          <LayerPicture index={mask.index} />
          {nameOf(editing, mask)}
        </AriaMenuItem>
      ))}
    </>
  );
}

export function MaskControl({ field, id, label, describedBy, isInvalid }: FieldProps): ReactNode {
  const name = field.value ?? field.schema.default;
  const findMask = (): ReturnType<typeof selectedIn> =>
    editingNow().stack.find(({ value }) => name !== undefined && value.id === name);
  const index = useStudio(() => findMask()?.index);
  const shown = String(name ?? strings.form.none);
  const trigger = (
    <Button
      id={id}
      className="ui-input mask-choice"
      aria-label={`${label}: ${shown}`}
      aria-describedby={describedBy}
    >
      {index !== undefined && <LayerPicture index={index} />}
      <span data-placeholder={field.value === undefined || undefined}>{shown}</span>
      <ChevronDown size={13} aria-hidden />
    </Button>
  );
  return (
    <div className="control-line" data-invalid={isInvalid || undefined}>
      <Menu trigger={trigger}>
        <MaskChoices canUnset={field.value !== undefined && field.schema.default === undefined} />
      </Menu>
      {index !== undefined && (
        <IconButton
          icon={CornerDownRight}
          label={strings.mask.edit}
          onPress={() => selectLayer(findMask())}
        />
      )}
    </div>
  );
}

export function IdControl({ field, ...aria }: FieldProps): ReactNode {
  const home = (): string => selectedIn(useStudio.getState())!.home!;
  const { pattern, patternErrorMessage, maxLength = Infinity } = field.schema;

  function refusal(typed: string): string | undefined {
    if (typed === '')
      return Object.values(dependantsOf(editingNow(), home())).flat().length > 0
        ? strings.form.idNeeded
        : undefined;
    if (!new RegExp(pattern!).test(typed) || typed.length > maxLength) return patternErrorMessage;
    return takenIds(editingNow()).includes(typed) ? strings.form.taken(typed) : undefined;
  }

  return (
    <CheckedInput
      {...aria}
      value={String(field.value ?? '')}
      placeholder={strings.form.unset}
      refusal={refusal}
      onChange={(typed) => commit(renameLayer(editingNow(), home(), typed || undefined))}
    />
  );
}
