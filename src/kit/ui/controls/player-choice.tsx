import type { PlayerKind } from '#engine/players';
import { Choice } from './controls';

export const PLAYER_OPTIONS: { value: PlayerKind; label: string }[] = [
  { value: 'human', label: 'Person' },
  { value: 'admiral', label: 'Admiral' },
  { value: 'captain', label: 'Captain' },
  { value: 'cadet', label: 'Cadet' },
  { value: 'random', label: 'Random' },
];

export function PlayerChoice({
  seatName,
  ...props
}: {
  seatName: string;
  value: PlayerKind;
  onChange(player: PlayerKind): void;
}) {
  return <Choice label={`Who plays ${seatName}`} options={PLAYER_OPTIONS} {...props} />;
}
