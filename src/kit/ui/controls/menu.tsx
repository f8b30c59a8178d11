import type { ReactNode } from 'react';
import { Button, type ButtonProps, Dialog, Popover, Toolbar } from 'react-aria-components';

/**
 * A list of actions, for inside a `DialogTrigger`. A toolbar gives it arrow keys. React Aria's own menu would bring
 * its collections and selection to every page, since its dialog imports it.
 */
export function Menu({ label, children }: { label: string; children: ReactNode }) {
  return (
    <Popover className="popover menu" placement="bottom end">
      <Dialog aria-label={label}>
        <Toolbar orientation="vertical" aria-label={label} render={(props) => <div {...props} role="menu" />}>
          {children}
        </Toolbar>
      </Dialog>
    </Popover>
  );
}

export function MenuItem(props: ButtonProps) {
  return <Button {...props} slot="close" render={(button) => <button {...button} role="menuitem" />} />;
}
