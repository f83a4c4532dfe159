import { Fragment, useRef, type ReactNode } from 'react';
import { Menu, Popover } from 'react-aria-components';
import { createPortal } from 'react-dom';
import type { Point } from '../../../engine/maths/geometry';
import { describeShortcut } from '../../commands/shortcut';
import { useStudio } from '../../store';
import { MenuItem, MenuSeparator } from '../../ui';
import { selectionCommands } from './commands';
import { strings } from './strings';

const GROUPS: (keyof typeof selectionCommands)[][] = [
  ['cutSelection', 'copySelection', 'pasteBlocks', 'duplicateSelection', 'selectAllBlocks'],
  ['pasteCarrying', 'duplicateCarrying', 'stepEarlier', 'stepLater'],
  ['goalHere', 'freeGoal'],
  ['deleteSelection', 'deleteCarrying'],
];

export interface SelectionMenuProps {
  /** In the page's viewport. */
  at: Point;
  onClose(): void;
}

/** The stage's context menu. Its first group is always there, and the rest only where they apply. */
export function SelectionMenu({ at, onClose }: SelectionMenuProps): ReactNode {
  const anchor = useRef<HTMLSpanElement>(null);
  const studio = useStudio();
  const isAvailable = (id: keyof typeof selectionCommands): boolean =>
    selectionCommands[id].isAvailable({ studio });
  const groups = GROUPS.map((ids, index) => (index === 0 ? ids : ids.filter(isAvailable)));
  return (
    <>
      {createPortal(
        <span ref={anchor} style={{ position: 'fixed', left: at.x, top: at.y }} />,
        document.body,
      )}
      <Popover
        isOpen
        className="ui-popover"
        aria-label={strings.menu}
        triggerRef={anchor}
        placement="right top"
        offset={2}
        onOpenChange={onClose}
      >
        <Menu
          className="ui-menu"
          aria-label={strings.menu}
          autoFocus="first"
          onClose={onClose}
          onContextMenu={(event) => event.preventDefault()}
        >
          {groups
            .filter((ids) => ids.length > 0)
            .map((ids, index) => (
              <Fragment key={ids[0]}>
                {index > 0 && <MenuSeparator />}
                {ids.map((id) => {
                  const { label, icon, shortcuts, run } = selectionCommands[id];
                  const shortcut = shortcuts && describeShortcut(shortcuts[0]);
                  return (
                    <MenuItem
                      key={id}
                      {...{ id, label, icon, shortcut }}
                      isDisabled={!isAvailable(id)}
                      onAction={run}
                    />
                  );
                })}
              </Fragment>
            ))}
        </Menu>
      </Popover>
    </>
  );
}
