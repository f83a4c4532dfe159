import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button as AriaButton, type ButtonProps as AriaButtonProps } from 'react-aria-components';
import { Tooltip } from './Tooltip';
import './button.css';

export interface ButtonProps extends Omit<AriaButtonProps, 'children' | 'className'> {
  variant?: 'primary' | 'secondary' | 'quiet';
  icon?: LucideIcon;
  className?: string;
  children?: ReactNode;
}

export function Button({
  variant = 'secondary',
  icon: Icon,
  className = '',
  children,
  ...rest
}: ButtonProps): ReactNode {
  return (
    <AriaButton {...rest} className={`ui-button ${className}`} data-variant={variant}>
      {Icon && <Icon size={15} aria-hidden />}
      {children}
    </AriaButton>
  );
}

export interface IconButtonProps extends Omit<ButtonProps, 'children'> {
  icon: LucideIcon;
  /** Its accessible name, and its tooltip. */
  label: string;
  shortcut?: string;
  /** Makes it a toggle. */
  isSelected?: boolean;
}

export function IconButton({
  label,
  shortcut,
  isSelected,
  className = '',
  ...rest
}: IconButtonProps): ReactNode {
  return (
    <Tooltip content={label} shortcut={shortcut}>
      <Button
        variant="quiet"
        {...rest}
        aria-label={label}
        aria-pressed={isSelected}
        className={`ui-icon-button ${className}`}
      />
    </Tooltip>
  );
}
