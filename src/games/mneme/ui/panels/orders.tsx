import { useMemo } from 'react';
import { flyTo } from '#games/mneme/officer-draft';
import { planOverlays } from '#games/mneme/plan-overlays';
import type { MnemeOrders } from '#games/mneme/standing-orders';
import { meanGiven, meanTaken } from '#games/mneme/threat';
import { hexAt, makeHexNumber, sameHex } from '#geometry/hex';
import { meanText } from '#kit/threat';
import { Toggle } from '#kit/ui/controls/controls.tsx';
import { CLICK } from '#kit/ui/input/pointer';
import { useMapPick } from '#kit/ui/map/map-channel';
import { useDrawing } from '#kit/ui/map/use-drawing';
import { useDraft } from '#kit/ui/panel/drafts';
import { GiveAndTake } from '#kit/ui/panel/give-and-take.tsx';
import { Action, Objection, Panel, Refused } from '#kit/ui/panel/panel.tsx';
import { actingShip } from '#rules/mneme/actions/plan';
import { isSmallCraft } from '#rules/mneme/battle';
import { stationOf } from '#rules/mneme/crew';
import type { Role } from '#rules/mneme/design';
import { unique } from '#support/lists';
import { entryOf } from '#support/lookup';
import { listed } from '#support/words';
import type { MnemePanelProps } from '../props';
import { OfficerRow } from './officer-row';
import { useCrewPlan } from './use-crew-plan';

export function OrdersPanel({ view: { open: battle }, orders, submit }: MnemePanelProps) {
  const ship = actingShip(battle);
  const { plan, officers, end, refusal, objection, displaced, aim, hold, redraft, aimAt } = useCrewPlan(battle);
  const [opened, setOpened] = useDraft<Role>('opened');
  const [changes, setChanges] = useDraft<Partial<MnemeOrders>>('orderChanges', {});
  const preferences = { ...orders, ...changes };
  const pilot = officers.find(({ role, isHeld }) => role === 'pilot' && !isHeld);

  const steps = useMemo(() => officers.flatMap((officer) => officer.steps), [officers]);
  const [given, taken] = useMemo(() => [meanGiven(steps), meanTaken(end, actingShip(end))] as const, [steps, end]);
  useDrawing(planOverlays(pilot?.battle, steps, end));
  useMapPick(({ at, piece }) => {
    const picked = entryOf(battle.ships, piece ?? '');
    const isEnemy = picked !== undefined && picked.side !== ship.side;
    if (isEnemy && opened !== 'pilot') aimAt(picked);
    else if (pilot && (!picked || opened === 'pilot' || sameHex(picked.hex, ship.hex))) {
      const own = pilot.steps.map(({ action }) => action);
      redraft('pilot', flyTo(pilot.battle, own, picked && !sameHex(picked.hex, ship.hex) ? picked.hex : hexAt(at)));
    }
  });

  return (
    <Panel
      question={`What does ${ship.name}’s crew do?`}
      hint={
        opened ? undefined : `${CLICK} a hex to fly there, an enemy to aim at it, or an officer to change their orders.`
      }
      actions={
        <>
          <Refused refusal={objection ?? refusal} />
          <Objection>{displaced.length > 0 && `That leaves no room for ${listed(unique(displaced), 'or')}.`}</Objection>
          <Action primary isDisabled={Boolean(refusal)} onPress={() => submit(plan, { orders: preferences })}>
            Give the orders
          </Action>
        </>
      }
    >
      <GiveAndTake
        give={{ figure: meanText(given), detail: 'as ordered' }}
        take={{ figure: meanText(taken), detail: `at ${makeHexNumber(actingShip(end).hex)}` }}
      />
      <div className="officers">
        {officers.map(({ role, ...officer }, index) => (
          <OfficerRow
            key={role}
            {...officer}
            aim={aim}
            station={stationOf(actingShip(end), role)}
            isOpen={opened === role}
            onOpen={(isOpen) => setOpened(isOpen ? role : undefined)}
            onHold={index > 0 ? (isHeld) => hold(isHeld ? role : undefined) : undefined}
            redraft={(change) => redraft(role, change)}
          />
        ))}
      </div>
      {isSmallCraft(battle, ship) ? (
        <Toggle isOn={preferences.flyFighters} onChange={(flyFighters) => setChanges({ flyFighters })}>
          Fly my fighters for me from now on
        </Toggle>
      ) : (
        <Toggle isOn={preferences.aid === 'ask'} onChange={(asks) => setChanges({ aid: asks ? 'ask' : 'auto' })}>
          <span className="quiet">Ask me who aids each roll</span>
        </Toggle>
      )}
    </Panel>
  );
}
