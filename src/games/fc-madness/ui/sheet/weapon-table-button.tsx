import { type ComponentProps, lazy, Suspense, useRef, useState } from 'react';
import { Popover } from 'react-aria-components';
import type { WeaponTableProps } from './weapon-table';

const WeaponTable = lazy(() => import('./weapon-table').then((part) => ({ default: part.WeaponTable })));

/** A button that opens a weapon's table. */
export function WeaponTableButton({ of, ...props }: { of: WeaponTableProps } & ComponentProps<'button'>) {
  const button = useRef<HTMLButtonElement>(null);
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <button ref={button} type="button" aria-expanded={isOpen} onClick={() => setOpen(true)} {...props} />
      {isOpen && (
        <Suspense>
          <Popover className="popover rule-popover" triggerRef={button} isOpen onOpenChange={setOpen}>
            <WeaponTable {...of} />
          </Popover>
        </Suspense>
      )}
    </>
  );
}
