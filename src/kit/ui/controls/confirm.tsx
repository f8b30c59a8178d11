import type { ReactNode } from 'react';
import { Button, Dialog, Heading, Modal, ModalOverlay } from 'react-aria-components';

interface Props {
  title: string;
  action: string;
  onConfirm(): void;
  onClose(): void;
  children: ReactNode;
}

export function Confirm({ title, action, onConfirm, onClose, children }: Props) {
  return (
    <ModalOverlay className="overlay" isOpen isDismissable onOpenChange={onClose}>
      <Modal>
        <Dialog className="dialog" role="alertdialog">
          <Heading slot="title">{title}</Heading>
          <p>{children}</p>
          <div className="actions">
            <Button className="button" slot="close" autoFocus>
              Cancel
            </Button>
            <Button className="button primary" slot="close" onPress={onConfirm}>
              {action}
            </Button>
          </div>
        </Dialog>
      </Modal>
    </ModalOverlay>
  );
}
