import { useState } from 'react';
import { entryOf } from '../../../../engine/lookup';
import { sideIndex } from '../../../../engine/views';
import { DEGREES_PER_FACING, hexAt, hexCentre, range, sameHex } from '../../../../geometry/hex';
import { type Action, deedOf } from '../../../../rules/mneme/actions/action';
import { courseOf } from '../../../../rules/mneme/actions/pilot';
import { actingShip, type Step } from '../../../../rules/mneme/actions/plan';
import { isSmallCraft, shipOf } from '../../../../rules/mneme/battle';
import { stationOf } from '../../../../rules/mneme/crew';
import type { Role } from '../../../../rules/mneme/design';
import { thrustLeft } from '../../../../rules/mneme/helm';
import { bandAt } from '../../../../rules/mneme/space';
import type { Battle } from '../../../../rules/mneme/state';
import type { Overlay } from '../../../../scene/scene';
import { Toggle } from '../../../../ui/parts/controls';
import { useMapPick } from '../../../../ui/parts/map-channel';
import { Panel, Action as Press, Refused } from '../../../../ui/parts/panel';
import { useDrawing } from '../../../../ui/parts/use-drawing';
import { flownTo, isMove } from '../../drafting';
import { cellsWithin } from '../../scene';
import type { MnemePanelProps } from '../props';
import { OfficerRow } from './officer-row';
import { useCrewPlan } from './use-crew-plan';

/** Where the ship could go, where it will be, and what its gunners aim at from there. */
function previewOf(atHelm: Battle | undefined, steps: readonly Step[], end: Battle): Overlay[] {
  const ship = actingShip(end);
  const tone = sideIndex(end, ship.side);
  const overlays: Overlay[] = [{ kind: 'highlight', piece: ship.id, tone: 'plain' }];
  if (atHelm) {
    const from = actingShip(atHelm);
    overlays.push({
      kind: 'cells',
      cells: cellsWithin(end, from.hex, thrustLeft(atHelm, from)),
      tone,
      strength: 0.65,
    });
  }
  for (const { action, battle } of steps.filter(({ refusal }) => !refusal)) {
    if (isMove(action)) {
      const { path, hex, heading } = courseOf(deedOf(battle, ship.id, action));
      overlays.push(
        { kind: 'path', points: path.map(hexCentre), tone, dashed: true },
        { kind: 'ghost', piece: ship.id, at: hexCentre(hex), heading: heading * DEGREES_PER_FACING },
      );
    } else if (isShot(action)) {
      const { hex } = shipOf(end, action.target);
      const hexes = range(ship.hex, hex);
      overlays.push({
        kind: 'sight',
        from: hexCentre(ship.hex),
        to: hexCentre(hex),
        tone,
        label: `${hexes} · ${bandAt(end.tables, hexes).name}`,
      });
    }
  }
  return [...new Map(overlays.map((overlay) => [JSON.stringify(overlay), overlay])).values()];
}

const isShot = ({ type, target }: Action) => (type === 'attack' || type === 'missiles') && target !== undefined;

export function OrdersPanel({ view: { open: battle }, orders, submit }: MnemePanelProps) {
  const ship = actingShip(battle);
  const { plan, officers, end, refusal, objection, hold, redraft, aimAt } = useCrewPlan(battle);
  const [opened, setOpened] = useState<Role>();
  const [preferences, setPreferences] = useState(orders);
  const pilot = officers.find(({ role, isHeld }) => role === 'pilot' && !isHeld);

  const steps = officers.flatMap((officer) => officer.steps);
  useDrawing(previewOf(pilot?.battle, steps, end));
  useMapPick(({ at, piece }) => {
    const picked = entryOf(battle.ships, piece ?? '');
    const isEnemy = picked !== undefined && picked.side !== ship.side;
    if (isEnemy && opened !== 'pilot') aimAt(picked);
    else if (pilot && (!picked || opened === 'pilot' || sameHex(picked.hex, ship.hex))) {
      const own = pilot.steps.map(({ action }) => action);
      redraft('pilot', flownTo(pilot.battle, own, picked?.hex ?? hexAt(at)));
    }
  });

  return (
    <Panel
      question={`What does ${ship.name}’s crew do?`}
      hint={
        opened ? undefined : 'Click a hex to fly there, an enemy to aim at it, or an officer to change their orders.'
      }
      actions={
        <>
          <Refused refusal={objection ?? refusal} />
          <Press primary isDisabled={Boolean(refusal)} onPress={() => submit(plan, { orders: preferences })}>
            Give the orders
          </Press>
        </>
      }
    >
      <div className="officers">
        {officers.map(({ role, ...officer }, index) => (
          <OfficerRow
            key={role}
            {...officer}
            station={stationOf(actingShip(end), role)}
            isOpen={opened === role}
            onOpen={(isOpen) => setOpened(isOpen ? role : undefined)}
            onHold={index > 0 ? (isHeld) => hold(isHeld ? role : undefined) : undefined}
            redraft={(change) => redraft(role, change)}
          />
        ))}
      </div>
      {isSmallCraft(battle, ship) ? (
        <Toggle
          isOn={preferences.flyFighters}
          onChange={(flyFighters) => setPreferences({ ...preferences, flyFighters })}
        >
          Fly my fighters for me from now on
        </Toggle>
      ) : (
        <Toggle
          isOn={preferences.aid === 'ask'}
          onChange={(asks) => setPreferences({ ...preferences, aid: asks ? 'ask' : 'auto' })}
        >
          <span className="quiet">Ask me who aids each roll</span>
        </Toggle>
      )}
    </Panel>
  );
}
