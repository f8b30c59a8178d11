import type { PlayerKind } from '#engine/players';
import { Choice } from './controls';

const PLAYERS: { value: PlayerKind; label: string }[] = [
  { value: 'human', label: 'Person' },
  { value: 'captain', label: 'Captain' },
  { value: 'cadet', label: 'Cadet (gentler)' },
  { value: 'random', label: 'Random play' },
];

export function PlayerChoice({
  seatName,
  ...props
}: {
  seatName: string;
  value: PlayerKind;
  onChange(player: PlayerKind): void;
}) {
  return <Choice label={`Who plays ${seatName}`} options={PLAYERS} {...props} />;
}
