import { Grid3x3, X } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';
import { Button, Dialog, DialogTrigger, Heading, Modal, ModalOverlay } from 'react-aria-components';
import { IconButton } from '#kit/ui/controls/controls.tsx';
import { ChartTable } from './chart-table';

/** Opens the whole chart over the game. */
export function ChartButton({ children, ...chart }: ComponentProps<typeof ChartTable> & { children: ReactNode }) {
  return (
    <DialogTrigger>
      <Button className="chart-button">
        {children} <Grid3x3 size={11} aria-hidden />
      </Button>
      <ModalOverlay className="overlay" isDismissable>
        <Modal>
          <Dialog className="dialog chart-dialog">
            <header className="row">
              <Heading slot="title">The impulse chart</Heading>
              <p className="quiet">A piece moves where its speed’s column has a number: its hexes so far.</p>
              <IconButton slot="close" icon={X} label="Close" />
            </header>
            <ChartTable {...chart} />
          </Dialog>
        </Modal>
      </ModalOverlay>
    </DialogTrigger>
  );
}
