import { Copy, Trash2, TriangleAlert } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Button, ToggleButton } from 'react-aria-components';
import { Confirm } from '#kit/ui/controls/confirm.tsx';
import { IconButton } from '#kit/ui/controls/controls.tsx';
import { DesignGroups, type Listed, useDesignSearch } from '#kit/ui/controls/design-search.tsx';

interface Item extends Listed {
  isUnfinished?: boolean;
}

interface Props {
  things: 'units' | 'scenarios';
  own: readonly Item[];
  shipped: readonly Item[];
  chosen: number;
  onChoose(index: number): void;
  onDelete(index: number): void;
  /** What else deleting it would touch. */
  warningFor?(index: number): string | undefined;
  onCopy(shipped: number): void;
  children: ReactNode;
}

const showWhenChosen = (row: HTMLElement | null) => void row?.scrollIntoView({ block: 'nearest' });

/** The player's own things to choose among, and the shipped ones to copy. */
export function ItemList({ things, own, shipped, chosen, onChoose, onDelete, warningFor, onCopy, children }: Props) {
  const [doomed, setDoomed] = useState<number>();
  const [searchField, isFound] = useDesignSearch(things === 'units' ? own.length + shipped.length : 0);
  const found = (items: readonly Item[]) => items.map((item, index) => ({ ...item, index })).filter(isFound);
  return (
    <nav className="item-list" aria-label={things}>
      <div className="chips">{children}</div>
      {searchField}
      <div className="items">
        <h2>Your {things}</h2>
        {own.length === 0 ? (
          <p className="quiet">None yet.</p>
        ) : (
          <DesignGroups items={found(own)}>
            {(group) =>
              group.map(({ name, index, isUnfinished }) => (
                <div key={index} className="row" ref={index === chosen ? showWhenChosen : undefined}>
                  <ToggleButton className="chip" isSelected={index === chosen} onPress={() => onChoose(index)}>
                    {isUnfinished && <TriangleAlert size={12} role="img" aria-label="Unfinished:" />}
                    {name}
                  </ToggleButton>
                  <IconButton icon={Trash2} label={`Delete ${name}`} onPress={() => setDoomed(index)} />
                </div>
              ))
            }
          </DesignGroups>
        )}
        <h2>Copy a shipped one</h2>
        <DesignGroups items={found(shipped)}>
          {(group) =>
            group.map(({ name, index }) => (
              <Button key={index} className="chip" aria-label={`Copy ${name}`} onPress={() => onCopy(index)}>
                <Copy size={12} /> {name}
              </Button>
            ))
          }
        </DesignGroups>
      </div>
      {doomed !== undefined && (
        <Confirm
          title={`Delete ${own[doomed]?.name}?`}
          action="Delete"
          onConfirm={() => onDelete(doomed)}
          onClose={() => setDoomed(undefined)}
        >
          {warningFor?.(doomed)} Saved games are not affected. Undo brings it back, until you leave the workshop.
        </Confirm>
      )}
    </nav>
  );
}
