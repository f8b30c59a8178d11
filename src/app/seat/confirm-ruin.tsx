import { Confirm } from '#kit/ui/controls/confirm.tsx';

export function ConfirmRuin({ warning, ...handlers }: { warning: string; onConfirm(): void; onClose(): void }) {
  return (
    <Confirm title="Are you sure?" action="Do it anyway" {...handlers}>
      {warning}
    </Confirm>
  );
}
