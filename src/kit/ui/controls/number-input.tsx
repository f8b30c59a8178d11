import { type KeyboardEvent, useState } from 'react';
import { FieldError, Input, Label, TextField } from 'react-aria-components';
import { clamp } from '#support/lists';
import { readNumber } from '#support/numbers';

const STEPS: Record<string, number> = { ArrowUp: 1, ArrowDown: -1 };

interface Props {
  label: string;
  value: number;
  least?: number;
  most: number;
  isWhole?: boolean;
  /** For a value whose every change has an effect: it is reported only on Enter, Escape or leaving the field. */
  waitsToReport?: boolean;
  onChange(value: number): void;
}

/** Reads a number as a file's is read, so `2.5` and `2,5` are the same in any browser. */
export function NumberInput({ label, value, least = 0, most, isWhole = false, waitsToReport, onChange }: Props) {
  const [typed, setTyped] = useState<string>();

  function numberIn(text: string | undefined): number | undefined {
    const reading = readNumber(text?.trim() ?? '', isWhole);
    if (!('value' in reading) || (isWhole && !Number.isInteger(reading.value))) return undefined;
    return reading.value >= least && reading.value <= most ? reading.value : undefined;
  }
  function report(number: number | undefined) {
    if (number !== undefined && number !== value) onChange(number);
  }
  function type(text: string) {
    setTyped(text);
    if (!waitsToReport) report(numberIn(text));
  }
  const isInvalid = /[^-−.,\s]/.test(typed ?? '') && numberIn(typed) === undefined;
  function finish() {
    if (waitsToReport) report(numberIn(typed));
    if (!isInvalid) setTyped(undefined);
  }
  function onKeyDown(event: KeyboardEvent) {
    const step = STEPS[event.key];
    if (event.key === 'Enter' || event.key === 'Escape') finish();
    if (!step) return;
    event.preventDefault();
    report(clamp((numberIn(typed) ?? value) + step, least, most));
    setTyped(undefined);
  }

  return (
    <TextField
      className="row number-input"
      value={typed ?? String(Number(value.toFixed(3)))}
      inputMode={isWhole ? 'numeric' : 'decimal'}
      isInvalid={isInvalid}
      validationBehavior="aria"
      onChange={type}
    >
      <Label>{label}</Label>
      <Input autoComplete="off" onKeyDown={onKeyDown} onBlur={finish} />
      <FieldError className="objection">
        Type a {isWhole && 'whole '}number from {least} to {most}.
      </FieldError>
    </TextField>
  );
}
