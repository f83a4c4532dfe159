import {
  ArrowDown,
  ArrowUp,
  CircleAlert,
  Contrast,
  Copy,
  Dices,
  Ellipsis,
  Eye,
  EyeOff,
  Focus,
  GripVertical,
  Link2,
  Moon,
  Trash2,
  TriangleAlert,
  type LucideIcon,
} from 'lucide-react';
import type { ReactNode } from 'react';
import { Button, GridListItem } from 'react-aria-components';
import { PLUGIN_NAME } from '../../../../engine/document/fault';
import { DEFAULT_FINISH } from '../../../../engine/theme/resolve';
import { spoken } from '../../../inspector/FieldControl';
import { useStudio } from '../../../store';
import { strings as studioStrings } from '../../../strings';
import { IconButton, Menu, MenuItem, MenuSeparator } from '../../../ui';
import { editingNow, editingOf } from '../editing';
import { strings } from '../strings';
import { LayerPicture } from '../thumbnails/pictures';
import { canMove, duplicate, move, remove, reroll, toggleHidden, toggleSolo } from './layer-commands';
import type { Row } from './rows';

const text = strings.stack;

function Mark({ icon: Icon, label, tone }: { icon: LucideIcon; label: string; tone?: string }): ReactNode {
  return (
    <span className="layer-mark" role="img" aria-label={label} title={label} data-tone={tone}>
      <Icon size={12} aria-hidden />
    </span>
  );
}

function Summary({ index, isMask, isHidden }: Row): ReactNode {
  const summary = useStudio((state) => {
    const editing = editingOf(state);
    const value = editing?.stack[index]?.value;
    const info = editing?.types.find(({ key }) => key === value?.type);
    const plugin = PLUGIN_NAME.exec(String(value?.type))?.[1];
    if (plugin && !info) return text.needs(plugin);
    const { blend, opacity } = { ...DEFAULT_FINISH, ...info?.finish, ...value };
    return `${spoken(blend)} · ${typeof opacity === 'number' ? Math.round(opacity * 100) : '–'}%`;
  });
  return <small>{isMask && isHidden ? text.isMask : summary}</small>;
}

function Marks({ list, isChanged, isOverridden, mask, severity }: Row): ReactNode {
  const side = useStudio((state) => (state.kind === 'skin' ? state.side : undefined));
  const isNarrow = Boolean(list) || isOverridden;
  return (
    <>
      {list === undefined && (
        <Mark
          icon={Link2}
          label={isChanged ? text.changed : text.inherited}
          tone={isChanged ? 'accent' : undefined}
        />
      )}
      {isNarrow && !side && (
        <Mark icon={Moon} label={list ? text.nightOnly : text.changedAtNight} tone="accent" />
      )}
      {isNarrow && side && (
        <span className="layer-side">{list ? strings.scope.only(side) : text.changedFor(side)}</span>
      )}
      {mask !== undefined && <Mark icon={Contrast} label={text.masked(mask)} />}
      {severity && (
        <Mark
          icon={severity === 'error' ? CircleAlert : TriangleAlert}
          label={studioStrings.parts.severities[severity]}
          tone={severity}
        />
      )}
    </>
  );
}

function Actions({ index, list, canChange }: Row): ReactNode {
  const isOfTheDay = editingNow().variant === 'night' && list === '';
  return (
    <>
      <MenuItem icon={Dices} label={text.reroll} isDisabled={!canChange} onAction={() => reroll(index)} />
      <MenuItem icon={Copy} label={text.duplicate} onAction={() => duplicate(index)} />
      <MenuItem
        icon={ArrowUp}
        label={text.raise}
        shortcut="Alt ↑"
        isDisabled={!canMove(index, index + 1)}
        onAction={() => move(index, index + 1)}
      />
      <MenuItem
        icon={ArrowDown}
        label={text.lower}
        shortcut="Alt ↓"
        isDisabled={!canMove(index, index - 1)}
        onAction={() => move(index, index - 1)}
      />
      <MenuSeparator />
      <MenuItem
        icon={Trash2}
        label={isOfTheDay ? text.deleteByDayToo : text.delete}
        shortcut="Del"
        isDisabled={list === undefined}
        onAction={() => remove(index)}
      />
    </>
  );
}

export function LayerRow({ row }: { row: Row }): ReactNode {
  const { id, index, name, isHidden } = row;
  const solo = useStudio((state) => state.solo);
  return (
    <GridListItem
      id={id}
      textValue={name}
      className="sidebar-row layer-row"
      data-index={index}
      data-dim={(solo === undefined ? isHidden : solo !== index) || undefined}
    >
      <Button
        slot="drag"
        className="layer-grip"
        aria-label={text.drag(name)}
        isDisabled={row.list === undefined}
      >
        <GripVertical size={12} aria-hidden />
      </Button>
      <LayerPicture index={index} />
      <span className="document-text">
        <span className="layer-name">
          <span>{name}</span>
          <Marks {...row} />
        </span>
        <Summary {...row} />
      </span>
      <span className="layer-buttons">
        <Menu trigger={<IconButton icon={Ellipsis} label={text.actions(name)} />}>
          <Actions {...row} />
        </Menu>
        <IconButton
          icon={Focus}
          label={text.solo(name)}
          isSelected={solo === index}
          onPress={() => toggleSolo(index)}
        />
        <IconButton
          icon={isHidden ? EyeOff : Eye}
          className={isHidden ? 'is-kept' : ''}
          label={(isHidden ? text.show : text.hide)(name)}
          isDisabled={!row.canChange}
          onPress={() => toggleHidden(index)}
        />
      </span>
    </GridListItem>
  );
}
