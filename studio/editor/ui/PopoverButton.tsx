import { useId, useRef, useState, type ReactNode, type RefObject } from 'react';
import { ButtonContext } from 'react-aria-components';

/** What a popover needs of the button that opens it. */
export interface Anchor {
  popover: {
    triggerRef: RefObject<HTMLButtonElement | null>;
    isOpen: boolean;
    onOpenChange(isOpen: boolean): void;
    'aria-labelledby': string;
  };
  /** Where a menu's focus starts. */
  autoFocus: 'first' | 'last' | true;
}

export interface PopoverButtonProps {
  trigger: ReactNode;
  opens: 'menu' | 'dialog';
  children(anchor: Anchor): ReactNode;
}

/**
 * A button of the first screen whose popover is fetched apart: React Aria's own triggers would bring all of its code.
 * One pressed before that has come opens when it does.
 */
export function PopoverButton({ trigger, opens, children }: PopoverButtonProps): ReactNode {
  const id = useId();
  const triggerRef = useRef<HTMLButtonElement>(null);
  const [isOpen, onOpenChange] = useState(false);
  const [autoFocus, setAutoFocus] = useState<Anchor['autoFocus']>(true);
  function open(focus: Anchor['autoFocus']): void {
    setAutoFocus(focus);
    onOpenChange(true);
  }
  return (
    <>
      <ButtonContext
        value={{
          id,
          ref: triggerRef,
          isPressed: isOpen,
          'aria-haspopup': opens,
          'aria-expanded': isOpen,
          onPress: ({ pointerType }) =>
            open(pointerType === 'keyboard' || pointerType === 'virtual' ? 'first' : true),
          onKeyDown(event) {
            if (event.key === 'Escape' && isOpen) onOpenChange(false);
            else if (opens === 'menu' && (event.key === 'ArrowDown' || event.key === 'ArrowUp')) {
              event.preventDefault();
              open(event.key === 'ArrowDown' ? 'first' : 'last');
            } else event.continuePropagation();
          },
        }}
      >
        {trigger}
      </ButtonContext>
      {children({ popover: { triggerRef, isOpen, onOpenChange, 'aria-labelledby': id }, autoFocus })}
    </>
  );
}
