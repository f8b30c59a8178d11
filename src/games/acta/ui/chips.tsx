import type { ReactNode } from 'react';
import { ToggleButton } from 'react-aria-components';
import type { Piece, PieceId } from '../../../rules/acta/state';

interface ChipProps {
  isOn: boolean;
  onPress(): void;
  /** It can be pressed, but only to learn why not. */
  isBarred?: boolean;
  label?: string;
  children: ReactNode;
}

export function Chip({ isOn, onPress, isBarred, label, children }: ChipProps) {
  return (
    <ToggleButton className={isBarred ? 'chip barred' : 'chip'} aria-label={label} isSelected={isOn} onChange={onPress}>
      {children}
    </ToggleButton>
  );
}

export function Chips({ label, children }: { label: string; children: ReactNode }) {
  return (
    <fieldset className="chips acta-chips" aria-label={label}>
      <span className="quiet">{label}</span>
      {children}
    </fieldset>
  );
}

interface PieceChipsProps<Shown extends Piece> {
  label: string;
  pieces: readonly Shown[];
  chosen: PieceId | undefined;
  onChoose(piece: Shown): void;
  note?(piece: Shown): string;
}

export function PieceChips<Shown extends Piece>({ label, pieces, chosen, onChoose, note }: PieceChipsProps<Shown>) {
  return (
    <Chips label={label}>
      {pieces.map((piece) => (
        <Chip key={piece.id} isOn={piece.id === chosen} onPress={() => onChoose(piece)}>
          {piece.name}
          {note && <span className="quiet">{note(piece)}</span>}
        </Chip>
      ))}
    </Chips>
  );
}
