import type { ReactNode } from 'react';
import {
  Tooltip as AriaTooltip,
  TooltipTrigger,
  type TooltipProps as AriaProps,
} from 'react-aria-components';
import './overlay.css';

export interface TooltipProps {
  content: ReactNode;
  shortcut?: string;
  placement?: AriaProps['placement'];
  /** A React Aria control, or any element inside React Aria's `Focusable`. */
  children: ReactNode;
}

export function Tooltip({ content, shortcut, placement = 'bottom', children }: TooltipProps): ReactNode {
  return (
    <TooltipTrigger delay={500} closeDelay={0}>
      {children}
      <AriaTooltip className="ui-tooltip" placement={placement} offset={6}>
        <span>{content}</span>
        {shortcut && <kbd className="ui-kbd">{shortcut}</kbd>}
      </AriaTooltip>
    </TooltipTrigger>
  );
}
