import { Choice } from '#kit/ui/controls/controls.tsx';
import { useFeaturedSheet, useMapPick } from '#kit/ui/map/map-channel';
import type { Ship } from '#rules/fc-madness/state';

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
