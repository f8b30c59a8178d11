import './folded-tools.css';
import { Ellipsis } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { IconButton } from '#kit/ui/controls/controls.tsx';

/** Tools that a small screen keeps behind one button. They stay mounted, so their keys always work. */
export function FoldedTools({ label, children }: { label: string; children: ReactNode }) {
  const [isOpen, setOpen] = useState(false);
  return (
    <div className="folded-tools">
      <IconButton icon={Ellipsis} label={label} aria-expanded={isOpen} onPress={() => setOpen(!isOpen)} />
      <div>{children}</div>
    </div>
  );
}
