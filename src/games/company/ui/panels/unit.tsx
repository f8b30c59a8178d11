import { useMemo, useState } from 'react';
import type { Refusal } from '#engine/contract';
import { bestAttacks, previewMove } from '#games/company/aiming';
import { blockedLine, choices, fieldOfView, highlight, route, targetMarks } from '#games/company/overlays';
import { moveWarning } from '#games/company/words';
import { CLICK } from '#kit/ui/input/pointer';
import { useOverlays } from '#kit/ui/map/map-channel';
import { Action, Objection, Panel, Refused } from '#kit/ui/panel/panel.tsx';
import { hasFreeAp } from '#rules/company/actions/action-points';
import { refuseActivation } from '#rules/company/actions/activation';
import { passengersOf, squareOf } from '#rules/company/battle';
import { followersOf } from '#rules/company/movement/leaders';
import { type Path, reachOf, refuseSecondMove, transportsAt } from '#rules/company/movement/reach';
import { type Order, type PlainOrder, refuseOrder } from '#rules/company/orders';
import type { Unit } from '#rules/company/state';
import { focusOn } from '../focus';
import { MoveOutlook } from '../move-outlook';
import type { OrderProps } from '../props';
import { UnitCard } from '../unit-card';
import { useBoardHover, useBoardPick } from '../use-board';

const BUTTONS: readonly { type: PlainOrder; label: string; hotkey: string }[] = [
  { type: 'reorganise', label: 'Reorganise', hotkey: 'r' },
  { type: 'lead', label: 'Move the others first', hotkey: 'g' },
  { type: 'overwatch', label: 'Overwatch', hotkey: 'o' },
  { type: 'cover', label: 'Take cover', hotkey: 'k' },
  { type: 'promote', label: 'Promote to leader', hotkey: 'l' },
];

export function UnitPanel({ battle, unit, focus, submit }: OrderProps & { unit: Unit }) {
  const inactive = refuseActivation(battle, unit);
  const [refusal, setRefusal] = useState<Refusal>();
  const reach = useMemo(
    () => (refuseActivation(battle, unit) ? new Map<string, Path>() : reachOf(battle, unit)),
    [battle, unit],
  );
  const hover = useBoardHover(battle);
  const [hovered, hoveredSquare] = [hover.unit, hover.square];

  useOverlays(
    useMemo(() => {
      if (!unit.square) return [];
      const path = hoveredSquare && !hovered ? reach.get(hoveredSquare) : undefined;
      // Over a square that it can reach, sight and targets are shown as they would be from there.
      const {
        battle: then,
        unit: viewer,
        plans,
      } = path && hoveredSquare
        ? previewMove(battle, unit, hoveredSquare)
        : { battle, unit, plans: bestAttacks(battle, [unit]) };
      return [
        ...fieldOfView(then, viewer, 'warning', [...reach.keys()]),
        choices([...reach.keys()], 'good'),
        highlight(unit, 'plain'),
        ...(reach.size > 0 ? followersOf(battle, unit).map((follower) => highlight(follower, 'good')) : []),
        ...plans.flatMap((plan) => targetMarks(then, plan)),
        ...(path ? route(battle, unit, path) : []),
        ...(hovered?.square && hovered.side !== unit.side ? blockedLine(battle, unit, hovered, 'primary') : []),
      ];
    }, [battle, unit, reach, hovered, hoveredSquare]),
  );

  function attempt(order: Order) {
    const refused = refuseOrder(battle, order);
    if (refused) setRefusal(refused);
    else submit(order);
  }
  useBoardPick(battle, ({ unit: picked, square }) => {
    if (picked) focus(focusOn(battle, picked, unit));
    else if (square) attempt({ type: 'move', unit: unit.id, to: square });
    else focus({});
  });

  const transports = transportsAt(battle, unit, reach.keys());
  const isBoxedIn = reach.size === transports.length;
  const stuck = inactive ?? refuseSecondMove(battle, unit, [squareOf(unit)]);
  const outlookSquare = hoveredSquare && !hovered && reach.has(hoveredSquare) ? hoveredSquare : unit.square;
  const cost = hasFreeAp(unit) ? 'Its next action is free. ' : '';
  const following = followersOf(battle, unit).length > 0 ? ' Neighbours marked in green then move free.' : '';
  return (
    <Panel
      question={`Orders for ${unit.name}?`}
      hint={
        !inactive &&
        `${cost}${CLICK} a green square to move, or an enemy to attack.${following} It sees the shaded squares; yellow is in range.`
      }
      actions={
        <>
          {BUTTONS.filter(({ type }) => !refuseOrder(battle, { type, unit: unit.id })).map(
            ({ type, label, hotkey }) => (
              <Action
                key={type}
                hotkey={hotkey}
                terms={label}
                primary={type === 'reorganise' || (type === 'lead' && isBoxedIn)}
                onPress={() => attempt({ type, unit: unit.id })}
              >
                {label}
              </Action>
            ),
          )}
          {transports.map((transport, index) => (
            <Action
              key={transport.id}
              hotkey={index === 0 ? 'b' : undefined}
              onPress={() => attempt({ type: 'move', unit: unit.id, to: squareOf(transport) })}
            >
              Board {transport.name}
            </Action>
          ))}
          {passengersOf(battle, unit).length > 0 && (
            <Action hotkey="u" onPress={() => focus({ unit: unit.id, isUnloading: true })}>
              Unload
            </Action>
          )}
          <Action hotkey="escape" onPress={() => focus({})}>
            Back
          </Action>
        </>
      }
    >
      <UnitCard battle={battle} unit={unit} />
      {outlookSquare && <MoveOutlook battle={battle} unit={unit} square={outlookSquare} />}
      <Objection>{reach.size > 0 && moveWarning(unit)}</Objection>
      <Refused refusal={refusal ?? stuck} />
    </Panel>
  );
}
