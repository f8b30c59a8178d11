import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button, Dialog, Heading, Modal, ModalOverlay } from 'react-aria-components';

/** A wide dialog whose changes take effect at once, so it only needs closing. */
export function Window({ title, onClose, children }: { title: string; onClose(): void; children: ReactNode }) {
  return (
    <ModalOverlay className="overlay" isOpen isDismissable onOpenChange={onClose}>
      <Modal>
        <Dialog className="dialog wide">
          <header className="row">
            <Heading slot="title">{title}</Heading>
            <Button className="button icon" slot="close" aria-label="Close">
              <X size={16} />
            </Button>
          </header>
          {children}
        </Dialog>
      </Modal>
    </ModalOverlay>
  );
}
