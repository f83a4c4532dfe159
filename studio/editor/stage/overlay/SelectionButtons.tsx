import { Ellipsis, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Point } from '../../../engine/maths/geometry';
import { IconButton } from '../../ui';
import { strings } from './strings';

interface SelectionButtonsProps {
  /** Unset if nothing of the selection can be deleted. */
  deleteLabel: string | undefined;
  onDelete(carry: boolean): void;
  openMenu(at: Point): void;
}

export function SelectionButtons({ deleteLabel, onDelete, openMenu }: SelectionButtonsProps): ReactNode {
  return (
    <span className="stage-tag-buttons">
      {deleteLabel && (
        <IconButton
          icon={Trash2}
          className="stage-delete"
          label={deleteLabel}
          shortcut={strings.keys.delete}
          onPress={({ altKey }) => onDelete(altKey)}
        />
      )}
      <IconButton
        icon={Ellipsis}
        label={strings.moreActions}
        aria-haspopup="menu"
        onPress={({ target }) => {
          const { right, top } = target.getBoundingClientRect();
          openMenu({ x: right, y: top });
        }}
      />
    </span>
  );
}
