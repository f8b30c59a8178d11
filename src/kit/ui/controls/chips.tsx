import { Glossed } from '../terms/hints';
import { Explained } from '../terms/terms';
import './chips.css';
import { Children, type ReactNode } from 'react';
import { Button, ToggleButton } from 'react-aria-components';
import { useKeyOnce } from '../input/keys';

interface ChipProps {
  onPress(): void;
  /** For a chip whose face does not say enough. */
  label?: string;
  /** A `barred` chip can be pressed, but only to learn why not. */
  look?: 'barred' | 'group' | 'partial' | 'order' | 'attack';
  /** The terms to explain. A chip's face may be a player's own name, so it is not searched for any. */
  terms?: string;
  children: ReactNode;
}

export function Chip({ isOn, onPress, label, look, terms, children }: ChipProps & { isOn: boolean }) {
  return (
    <Glossed face={terms}>
      <ToggleButton className="chip" data-look={look} aria-label={label} isSelected={isOn} onChange={onPress}>
        {children}
      </ToggleButton>
    </Glossed>
  );
}

/** A chip that does something, and is neither on nor off. */
export function ChipButton({ onPress, label, look, terms, hotkey, children }: ChipProps & { hotkey?: string }) {
  useKeyOnce(hotkey, onPress);
  return (
    <Glossed face={terms}>
      <Button className="chip" data-look={look} aria-label={label} onPress={onPress}>
        {children} {hotkey && <kbd aria-hidden>{hotkey.toUpperCase()}</kbd>}
      </Button>
    </Glossed>
  );
}

/** A row of chips after its label, or after `lead`. Without any it is not shown. */
export function Chips({ label, lead, children }: { label: string; lead?: ReactNode; children: ReactNode }) {
  if (Children.toArray(children).length === 0) return null;
  return (
    <fieldset className="chips chip-row" aria-label={label}>
      {lead ?? (
        <span className="quiet">
          <Explained>{label}</Explained>
        </span>
      )}
      {children}
    </fieldset>
  );
}

interface PickerProps<Value> {
  label: string;
  options: readonly { value: Value; label: ReactNode; isBarred?: boolean; terms?: string }[];
  isOn(value: Value): boolean;
  onPress(value: Value): void;
}

export function Picker<Value>({ label, options, isOn, onPress }: PickerProps<Value>) {
  return (
    <Chips label={label}>
      {options.map(({ value, label: face, isBarred, terms }) => (
        <Chip
          key={String(value)}
          isOn={isOn(value)}
          terms={terms}
          look={isBarred ? 'barred' : undefined}
          onPress={() => onPress(value)}
        >
          {face}
        </Chip>
      ))}
    </Chips>
  );
}
