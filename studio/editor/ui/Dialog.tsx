import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { Dialog as AriaDialog, Heading, Modal, ModalOverlay } from 'react-aria-components';
import { strings } from '../strings';
import { Button } from './Button';
import './overlay.css';

export interface DialogProps {
  title: string;
  isOpen: boolean;
  onOpenChange(isOpen: boolean): void;
  /** In px. It shrinks on a narrow screen. */
  width?: number;
  children: ReactNode;
}

export function Dialog({ title, isOpen, onOpenChange, width = 480, children }: DialogProps): ReactNode {
  return (
    <ModalOverlay className="ui-backdrop" isOpen={isOpen} onOpenChange={onOpenChange} isDismissable>
      <Modal className="ui-modal" style={{ width }}>
        <AriaDialog className="ui-dialog">
          <header>
            <Heading slot="title">{title}</Heading>
            <Button
              slot="close"
              variant="quiet"
              icon={X}
              className="ui-icon-button"
              aria-label={strings.close}
            />
          </header>
          {children}
        </AriaDialog>
      </Modal>
    </ModalOverlay>
  );
}
