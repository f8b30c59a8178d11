import { Copy, Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Button, ToggleButton } from 'react-aria-components';
import { Confirm } from '#kit/ui/controls/confirm.tsx';
import { IconButton } from '#kit/ui/controls/controls.tsx';

interface Props {
  things: string;
  own: readonly string[];
  shipped: readonly string[];
  chosen: number;
  onChoose(index: number): void;
  onDelete(index: number): void;
  onCopy(shipped: number): void;
  children: ReactNode;
}

const numbered = (names: readonly string[]) => names.map((name, index) => ({ name, index }));

/** The player's own things to choose among, and the shipped ones to copy. */
export function ItemList({ things, own, shipped, chosen, onChoose, onDelete, onCopy, children }: Props) {
  const [doomed, setDoomed] = useState<number>();
  return (
    <nav className="item-list" aria-label={things}>
      <div className="chips">{children}</div>
      <h2>Your {things}</h2>
      {own.length === 0 && <p className="quiet">None yet.</p>}
      {numbered(own).map(({ name, index }) => (
        <div key={index} className="row">
          <ToggleButton className="chip" isSelected={index === chosen} onPress={() => onChoose(index)}>
            {name}
          </ToggleButton>
          <IconButton icon={Trash2} label={`Delete ${name}`} onPress={() => setDoomed(index)} />
        </div>
      ))}
      <h2>Copy a shipped one</h2>
      {numbered(shipped).map(({ name, index }) => (
        <Button key={index} className="chip" aria-label={`Copy ${name}`} onPress={() => onCopy(index)}>
          <Copy size={12} /> {name}
        </Button>
      ))}
      {doomed !== undefined && (
        <Confirm
          title={`Delete ${own[doomed]}?`}
          action="Delete"
          onConfirm={() => onDelete(doomed)}
          onClose={() => setDoomed(undefined)}
        >
          It will be gone for good. Saved games keep their own copy.
        </Confirm>
      )}
    </nav>
  );
}
