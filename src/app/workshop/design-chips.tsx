import { ToggleButton } from 'react-aria-components';
import { DesignGroups, useDesignSearch } from '#kit/ui/controls/design-search.tsx';
import type { Listing } from './listings';

interface Props {
  listings: readonly Omit<Listing, 'design' | 'written'>[];
  chosen: string | undefined;
  onChoose(id: string | undefined): void;
}

/** Designs by fleet, with their points, to choose one from. */
export function DesignChips({ listings, chosen, onChoose }: Props) {
  const [field, isFound] = useDesignSearch(listings.length);
  return (
    <div className="design-chips">
      {field}
      <DesignGroups items={listings.filter(isFound)}>
        {(group) => (
          <div className="chips">
            {group.map(({ id, name, points }) => (
              <ToggleButton
                key={id}
                className="chip"
                isSelected={id === chosen}
                onChange={(isOn) => onChoose(isOn ? id : undefined)}
              >
                {name} <small>{points}</small>
              </ToggleButton>
            ))}
          </div>
        )}
      </DesignGroups>
    </div>
  );
}
