import type { ReactNode } from 'react';
import { Chip, Chips } from '../controls/chips';
import { useKey } from '../input/keys';

interface Props<Piece> {
  label: string;
  pieces: readonly Piece[];
  /** The ids of those that are on. */
  chosen?: readonly (string | undefined)[];
  onPress(piece: NoInfer<Piece>): void;
  note?(piece: NoInfer<Piece>): ReactNode;
  /** N presses the one after the chosen. For one row of a panel at most. */
  hasNextKey?: boolean;
}

export function PieceChips<Piece extends { id: string; name: string }>(props: Props<Piece>) {
  const { label, pieces, chosen = [], onPress, note, hasNextKey = false } = props;
  const next = pieces[(pieces.findIndex(({ id }) => chosen.includes(id)) + 1) % pieces.length];
  const canStep = hasNextKey && pieces.length > 1;
  useKey('n', () => next && onPress(next), canStep);
  const lead = (
    <span className="quiet">
      {label} {canStep && <kbd aria-hidden>N</kbd>}
    </span>
  );
  return (
    <Chips label={label} lead={lead}>
      {pieces.map((piece) => (
        <Chip key={piece.id} isOn={chosen.includes(piece.id)} onPress={() => onPress(piece)}>
          {piece.name} {note && <small>{note(piece)}</small>}
        </Chip>
      ))}
    </Chips>
  );
}
