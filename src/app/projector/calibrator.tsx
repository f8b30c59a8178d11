import type { KeyboardEvent, PointerEvent } from 'react';
import { Button } from 'react-aria-components';
import { isConvex, type Quad } from '#geometry/keystone';
import type { Point } from '#geometry/point';
import { Choice } from '#kit/ui/controls/controls.tsx';
import { NumberInput } from '#kit/ui/controls/number-input.tsx';
import { ARROWS } from '#kit/ui/input/keys';
import { useStore } from '#kit/ui/store';
import { clamp } from '#support/lists';
import { type Calibration, changeSettings, projectorSettings } from './settings';
import { windowPixels } from './true-scale';

const CORNER_NAMES = ['Top left', 'Top right', 'Bottom right', 'Bottom left'];
const UNITS_PER_INCH = { inches: 1, cm: 2.54 };
const UNIT_OPTIONS = (['inches', 'cm'] as const).map((unit) => ({ value: unit, label: unit }));
const LONGEST_INCHES = 240;

function calibrate(changes: Partial<Calibration>): void {
  changeSettings({ calibration: { ...projectorSettings.get().calibration, ...changes } });
}

function finish(): void {
  calibrate({ pixels: windowPixels() });
  changeSettings({ isCalibrating: false });
}

function Corner({ corners, index, at }: { corners: Quad; index: number; at: Point }) {
  function moveTo(x: number, y: number) {
    const to = { x: clamp(x / window.innerWidth, 0, 1), y: clamp(y / window.innerHeight, 0, 1) };
    const moved = corners.with(index, to) as Quad;
    if (isConvex(moved)) calibrate({ corners: moved });
  }
  function drag({ currentTarget, pointerId, clientX, clientY }: PointerEvent) {
    if (currentTarget.hasPointerCapture(pointerId)) moveTo(clientX, clientY);
  }
  function nudge({ key, shiftKey }: KeyboardEvent) {
    const [arrow, pixels] = [ARROWS[key], shiftKey ? 10 : 1];
    if (arrow) moveTo(at.x * window.innerWidth + arrow.x * pixels, at.y * window.innerHeight + arrow.y * pixels);
  }
  return (
    <button
      type="button"
      className="corner"
      aria-label={`${CORNER_NAMES[index]} corner`}
      style={{ left: `${at.x * 100}%`, top: `${at.y * 100}%` }}
      onPointerDown={({ currentTarget, pointerId }) => currentTarget.setPointerCapture(pointerId)}
      onPointerMove={drag}
      onKeyDown={nudge}
    />
  );
}

/** Four corners to drag onto the table's own, and the table's size. */
export function Calibrator() {
  const { corners, width, depth, hex, shift, unit } = useStore(projectorSettings).calibration;
  const scale = UNITS_PER_INCH[unit];
  const length = (label: string, inches: number, least: number, change: (inches: number) => Partial<Calibration>) => (
    <NumberInput
      label={label}
      value={inches * scale}
      least={least * scale}
      most={LONGEST_INCHES * scale}
      onChange={(typed) => calibrate(change(typed / scale))}
    />
  );

  return (
    <div className="calibrator">
      <svg viewBox="0 0 1 1" preserveAspectRatio="none" aria-hidden="true">
        <polygon points={corners.map(({ x, y }) => `${x},${y}`).join(' ')} />
      </svg>
      {corners.map((at, index) => (
        <Corner key={CORNER_NAMES[index]} corners={corners} index={index} at={at} />
      ))}
      <section className="dialog" aria-label="Calibration">
        <p>Fill the screen, then drag each ring onto a corner of the table. Arrow keys nudge the last one moved.</p>
        <Choice label="Unit" options={UNIT_OPTIONS} value={unit} onChange={(unit) => calibrate({ unit })} />
        {length('Table width', width, 6, (width) => ({ width }))}
        {length('Table depth', depth, 6, (depth) => ({ depth }))}
        {length('A hex of the mat, side to side', hex, 0.25, (hex) => ({ hex }))}
        {length('Shift the board right', shift.x, -LONGEST_INCHES, (x) => ({ shift: { ...shift, x } }))}
        {length('Shift the board down', shift.y, -LONGEST_INCHES, (y) => ({ shift: { ...shift, y } }))}
        <Button className="button primary" onPress={finish}>
          Done
        </Button>
      </section>
    </div>
  );
}
