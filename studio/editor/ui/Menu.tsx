import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import {
  Menu as AriaMenu,
  MenuItem as AriaMenuItem,
  Keyboard,
  MenuTrigger,
  Popover,
  Separator,
  Text,
  type MenuItemProps as AriaMenuItemProps,
  type PopoverProps,
} from 'react-aria-components';
import type { Anchor } from './PopoverButton';
import './overlay.css';

export interface MenuProps {
  /** The button that opens it. */
  trigger: ReactNode;
  placement?: PopoverProps['placement'];
  children: ReactNode;
}

export function Menu({ trigger, placement = 'bottom start', children }: MenuProps): ReactNode {
  return (
    <MenuTrigger>
      {trigger}
      <Popover className="ui-popover" placement={placement} offset={4}>
        <AriaMenu className="ui-menu">{children}</AriaMenu>
      </Popover>
    </MenuTrigger>
  );
}

/** The menu of a `PopoverButton`. */
export function AnchoredMenu({ popover, autoFocus, children }: Anchor & { children: ReactNode }): ReactNode {
  return (
    <Popover {...popover} className="ui-popover" placement="bottom start" offset={4}>
      <AriaMenu
        className="ui-menu"
        aria-labelledby={popover['aria-labelledby']}
        autoFocus={autoFocus}
        onClose={() => popover.onOpenChange(false)}
      >
        {children}
      </AriaMenu>
    </Popover>
  );
}

export interface MenuItemProps extends Omit<AriaMenuItemProps, 'children'> {
  label: string;
  description?: string;
  icon?: LucideIcon;
  shortcut?: string;
}

export function MenuItem({ label, description, icon: Icon, shortcut, ...rest }: MenuItemProps): ReactNode {
  return (
    <AriaMenuItem textValue={label} {...rest} className="ui-menu-item">
      {Icon && <Icon size={15} aria-hidden />}
      <span className="ui-menu-text">
        <Text slot="label">{label}</Text>
        {description && <Text slot="description">{description}</Text>}
      </span>
      {shortcut && <Keyboard className="ui-kbd" data-key={shortcut} />}
    </AriaMenuItem>
  );
}

export const MenuSeparator = (): ReactNode => <Separator className="ui-menu-separator" />;
