import { useState } from 'react';
import { shipAsked, shipOf } from '../../../../rules/acta/battle';
import { ACTIONS } from '../../../../rules/acta/movement/action-list';
import { yetToMove } from '../../../../rules/acta/movement/activation';
import { lengthOf, refuseCourse } from '../../../../rules/acta/movement/course';
import { helmOf } from '../../../../rules/acta/movement/helm';
import { mustRollFirst, refuseOrders, type ShipOrders, withOrders } from '../../../../rules/acta/movement/orders';
import { closingCourse } from '../../../../rules/acta/movement/steering';
import type { Course } from '../../../../rules/acta/schemas';
import type { PieceId, Ship } from '../../../../rules/acta/state';
import { upNext } from '../../../../rules/acta/turn';
import { useKey } from '../../../../ui/parts/keys';
import { usePickFromList } from '../../../../ui/parts/list-and-map';
import { Action, Panel, Refused } from '../../../../ui/parts/panel';
import { PieceChips } from '../../../../ui/parts/piece-chips';
import { useDrawing } from '../../../../ui/parts/use-drawing';
import { closeApproach } from '../../close-approach';
import { courseOverlays, legsOf } from '../../plotting';
import { ActionPicker } from '../helm/action-picker';
import { CourseEditor } from '../helm/course-editor';
import { Outlook } from '../helm/outlook';
import { usePlotter } from '../helm/use-plotter';
import type { ActaPanelProps } from '../props';

interface Plan {
  ship: PieceId;
  orders: ShipOrders;
  course?: Course;
}

function checkOutcome({ doings: { action, passed } }: Ship): string | undefined {
  return action && ACTIONS[action].check
    ? `${ACTIONS[action].name}: the check ${passed ? 'passed' : 'failed'}.`
    : undefined;
}

/** Activates a ship and steers it in one go, or only steers it if its action has been rolled. */
export function MovePanel({ view: { open: battle }, decision, submit }: ActaPanelProps) {
  const isActivating = decision.kind === 'activate';
  const [plan, setPlan] = useState<Plan>({ ship: shipAsked(battle, decision).id, orders: {} });
  const { orders } = plan;
  const waiting = isActivating ? upNext(battle, yetToMove(battle)) : [];
  const plain = shipOf(battle, plan.ship);
  const ship = isActivating ? withOrders(plain, orders) : plain;
  const helm = helmOf(battle, ship);
  const rollsFirst = isActivating && mustRollFirst(battle, plain, orders);
  const mayRollFirst =
    isActivating && !rollsFirst && orders.action && (ACTIONS[orders.action].check || orders.action === 'boost');
  const course = plan.course ?? closeApproach(battle, ship) ?? closingCourse(battle, ship);
  const refusal =
    (isActivating ? refuseOrders(battle, plain, orders) : undefined) ??
    (rollsFirst ? undefined : refuseCourse(battle, ship, course));

  const plot = ({ id }: Ship, plotted?: Course) =>
    setPlan((old) => ({ ship: id, orders: id === old.ship ? old.orders : {}, course: plotted }));
  function order(next: ShipOrders) {
    const isStillLegal = plan.course && !refuseCourse(battle, withOrders(plain, next), plan.course);
    setPlan({ ship: ship.id, orders: next, course: isStillLegal ? plan.course : undefined });
  }
  const send = (chosen?: Course) =>
    submit(isActivating ? { ship: ship.id, ...orders, course: chosen } : { course: chosen });

  usePlotter({
    battle,
    ship,
    own: plan.course,
    shown: course,
    others: waiting.filter(({ id }) => id !== ship.id),
    onPlot: plot,
  });
  useDrawing(courseOverlays(battle, ship, helm, course, !refusal));
  useKey('escape', () => plot(ship));
  const pick = usePickFromList();

  return (
    <Panel
      question={`Where does ${ship.name} go?`}
      hint={
        checkOutcome(plain) ??
        (!plan.course && !orders.action && helm.mode !== 'still' && 'Drag a ship, or click where it goes.')
      }
      actions={
        <>
          <Action primary isDisabled={refusal !== undefined} onPress={() => send(rollsFirst ? undefined : course)}>
            {rollsFirst ? 'Roll, then steer' : helm.mode === 'still' ? 'Stay' : 'Move'}
          </Action>
          {mayRollFirst && <Action onPress={() => send()}>Roll first</Action>}
          {!rollsFirst && (helm.mode === 'course' || helm.mode === 'shift') && (
            <Action hotkey="space" onPress={() => send([])}>
              Stay
            </Action>
          )}
        </>
      }
    >
      {waiting.length > 1 && <PieceChips label="Ship" pieces={waiting} chosen={[ship.id]} hasNextKey onPress={pick} />}
      {!rollsFirst && (
        <CourseEditor
          ship={ship}
          helm={helm}
          own={plan.course}
          shown={course}
          onChange={(edited) => plot(ship, edited)}
        />
      )}
      {refusal ? <Refused refusal={refusal} /> : !rollsFirst && <Outlook battle={battle} ship={ship} course={course} />}
      {isActivating && (
        <ActionPicker
          key={ship.id}
          battle={battle}
          ship={plain}
          orders={orders}
          inches={lengthOf(legsOf(course))}
          onChange={order}
        />
      )}
    </Panel>
  );
}
