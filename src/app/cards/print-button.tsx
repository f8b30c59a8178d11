import { Printer } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Button } from 'react-aria-components';
import { PrintPreview } from './cards';

/** `pages` is missing while there is nothing sound to print. */
export function PrintButton({ pages }: { pages: (() => ReactNode) | undefined }) {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button className="button" isDisabled={!pages} onPress={() => setOpen(true)}>
        <Printer size={15} /> Print cards
      </Button>
      {isOpen && <PrintPreview onClose={() => setOpen(false)}>{pages?.()}</PrintPreview>}
    </>
  );
}
