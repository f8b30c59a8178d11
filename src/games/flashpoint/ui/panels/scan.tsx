import { useMapPick } from '#kit/ui/map/map-channel';
import { Action, Panel } from '#kit/ui/panel/panel.tsx';
import { scanQuestion } from '#rules/flashpoint/questions/scan';
import { scannersOf } from '#rules/flashpoint/sequence/opening';
import type { FlashpointPanelProps } from '../props';

export function ScanPanel({ view, decision, submit }: FlashpointPanelProps) {
  const scanners = scannersOf(view.open);
  const suggested = scanQuestion.suggest(view, decision).unit;
  useMapPick(({ piece }) => scanners.some(({ id }) => id === piece) && submit({ unit: piece }));
  return (
    <Panel
      question="Who makes the ComScan sweep?"
      hint={`It costs ${view.open.tables.costs.scan} AP, and shows every defender in space and on the ground.`}
      actions={scanners.map(({ id, name, ap }) => (
        <Action key={id} primary={id === suggested} onPress={() => submit({ unit: id })}>
          {name}, {ap} AP
        </Action>
      ))}
    />
  );
}
