import { Choice } from '#kit/ui/controls/controls.tsx';
import { useMapPick, useOverlays } from '#kit/ui/map/map-channel';
import { isShip } from '#rules/fc-madness/battle';
import { shieldName, sightingOf } from '#rules/fc-madness/fire/sighting';
import type { Seeker, Ship } from '#rules/fc-madness/state';
import { nearestOf } from '../../nearest-targets';

export function targetLabel(ship: Ship, target: Ship | Seeker): string {
  if (target.side === ship.side) return `${target.name} (friend)`;
  if (!isShip(target) && target.contact) return `${target.name} on ${shieldName(target.contact.shield)}`;
  return `${target.name} at ${sightingOf(ship, target).range}`;
}

interface Props {
  ship: Ship;
  targets: readonly (Ship | Seeker)[];
  target: Ship | Seeker;
  onChange(id: string): void;
}

/** Picked on the map, or from the names of the nearest. */
export function TargetPicker({ ship, targets, target, onChange }: Props) {
  useMapPick(({ piece }) => piece && targets.some(({ id }) => id === piece) && onChange(piece));
  useOverlays([
    { kind: 'link', from: ship.id, to: target.id, style: 'aim', tone: 'plain' },
    { kind: 'highlight', piece: target.id, tone: 'danger' },
  ]);
  if (targets.length < 2) return null;
  const nearest = nearestOf(ship, targets);
  const options = targets
    .filter((each) => each === target || nearest.includes(each))
    .map((each) => ({ value: each.id, label: targetLabel(ship, each) }));
  return <Choice label="Target" options={options} value={target.id} onChange={onChange} />;
}
