import type { Ship } from '../../../../rules/fc-madness/state';
import { Choice } from '../../../../ui/parts/controls';
import { useFeaturedSheet, useMapPick } from '../../../../ui/parts/map-channel';

/** One of the player's own, picked on the map or by name. */
export function ShipPicker({
  ships,
  ship,
  onChange,
}: {
  ships: readonly Ship[];
  ship: Ship;
  onChange(id: string): void;
}) {
  useMapPick(({ piece }) => piece && ships.some(({ id }) => id === piece) && onChange(piece));
  useFeaturedSheet(ship.id);
  if (ships.length < 2) return null;
  return (
    <Choice
      label="Ship"
      options={ships.map(({ id, name }) => ({ value: id, label: name }))}
      value={ship.id}
      onChange={onChange}
    />
  );
}
