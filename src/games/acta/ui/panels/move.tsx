import { courseToShow, type Plot } from '#games/acta/move-draft';
import { courseOverlays, legsOf } from '#games/acta/plotting';
import { useKey } from '#kit/ui/input/keys';
import { CLICK } from '#kit/ui/input/pointer';
import { usePickFromList } from '#kit/ui/map/list-and-map';
import { useDrawing } from '#kit/ui/map/use-drawing';
import { useDraft } from '#kit/ui/panel/drafts';
import { Action, Objection, Panel, Refused } from '#kit/ui/panel/panel.tsx';
import { PieceChips } from '#kit/ui/panel/piece-chips.tsx';
import { shipAsked, shipOf } from '#rules/acta/battle';
import { ACTIONS } from '#rules/acta/movement/action-list';
import { yetToMove } from '#rules/acta/movement/activation';
import { lengthOf, refuseCourse } from '#rules/acta/movement/course';
import { helmOf } from '#rules/acta/movement/helm';
import { mustRollFirst, refuseOrders, type ShipOrders, withOrders } from '#rules/acta/movement/orders';
import type { Course } from '#rules/acta/schemas';
import type { Battle, PieceId, Ship } from '#rules/acta/state';
import { upNext } from '#rules/acta/turn/sequence';
import { ActionPicker } from '../helm/action-picker';
import { CourseEditor } from '../helm/course-editor';
import { Outlook } from '../helm/outlook';
import { usePlotter } from '../helm/use-plotter';
import type { ActaPanelProps } from '../props';

interface Plan {
  orders: ShipOrders;
  plot?: Plot;
}

/** After a roll, what was plotted before it. The roll may have slowed the ship. JSON has no infinity for the limit. */
function initialPlans({ moving }: Battle): Record<PieceId, Plan> {
  if (!moving?.planned) return {};
  return { [moving.ship]: { orders: {}, plot: { course: moving.planned, limit: Number.MAX_VALUE } } };
}

function checkOutcome({ doings: { action, passed } }: Ship): string | undefined {
  return action && ACTIONS[action].check
    ? `${ACTIONS[action].name}: the check ${passed ? 'passed' : 'failed'}.`
    : undefined;
}

/** Activates a ship and steers it in one go, or only steers it if its action has been rolled. */
export function MovePanel({ view: { open: battle }, decision, submit }: ActaPanelProps) {
  const isActivating = decision.kind === 'activate';
  const [chosen, setChosen] = useDraft('chosen', shipAsked(battle, decision).id);
  const [plans, setPlans] = useDraft('plans', () => initialPlans(battle));
  const planOf = (id: PieceId): Plan => plans[id] ?? { orders: {} };
  const { orders, plot } = planOf(chosen);
  const waiting = isActivating ? upNext(battle, yetToMove(battle)) : [];
  const plain = shipOf(battle, chosen);
  const ship = isActivating ? withOrders(plain, orders) : plain;
  const helm = helmOf(battle, ship);
  const rollsFirst = isActivating && mustRollFirst(battle, plain, orders);
  const mayRollFirst =
    isActivating && !rollsFirst && orders.action && (ACTIONS[orders.action].check || orders.action === 'boost');
  const { course, isCut } = courseToShow(battle, ship, plot);
  const refusal =
    (isActivating ? refuseOrders(battle, plain, orders) : undefined) ??
    (rollsFirst ? undefined : refuseCourse(battle, ship, course));

  function change(id: PieceId, changes: Partial<Plan>) {
    setChosen(id);
    setPlans((old) => ({ ...old, [id]: { orders: {}, ...old[id], ...changes } }));
  }
  const steer = (piece: Ship, plotted: Course) =>
    change(piece.id, { plot: { course: plotted, limit: helmOf(battle, piece).limit.inches } });
  const move = (taken: Course) =>
    submit(isActivating ? { ship: ship.id, ...orders, course: taken } : { course: taken });
  const roll = () => submit({ ship: ship.id, ...orders, planned: plot && course });

  usePlotter({
    battle,
    ship,
    own: plot && course,
    shown: course,
    others: waiting.filter(({ id }) => id !== ship.id).map((other) => withOrders(other, planOf(other.id).orders)),
    onChoose: ({ id }) => setChosen(id),
    onPlot: steer,
    checkpoint: () => () => setPlans(plans),
  });
  useDrawing(courseOverlays(battle, ship, helm, course, !refusal));
  useKey('escape', () =>
    helm.mode === 'course' && legsOf(course).length > 0 ? steer(ship, []) : change(ship.id, { plot: undefined }),
  );
  const pick = usePickFromList();

  return (
    <Panel
      question={`Where does ${ship.name} go?`}
      hint={
        checkOutcome(plain) ??
        (!plot && !orders.action && helm.mode !== 'still' && `${CLICK} where a ship goes, or drag it.`)
      }
      actions={
        <>
          <Action primary isDisabled={refusal !== undefined} onPress={rollsFirst ? roll : () => move(course)}>
            {rollsFirst ? 'Roll, then steer' : helm.mode === 'still' ? 'Stay' : 'Move'}
          </Action>
          {mayRollFirst && <Action onPress={roll}>Roll first</Action>}
          {!rollsFirst && (helm.mode === 'course' || helm.mode === 'shift') && (
            <Action hotkey="space" onPress={() => move([])}>
              Stay
            </Action>
          )}
        </>
      }
    >
      {waiting.length > 1 && <PieceChips label="Ship" pieces={waiting} chosen={[ship.id]} hasNextKey onPress={pick} />}
      {!rollsFirst && (
        <CourseEditor ship={ship} helm={helm} shown={course} onChange={(edited) => steer(ship, edited)} />
      )}
      <Objection>{isCut && `Your course is cut to ${helm.limit.inches}″, ${helm.limit.cause}.`}</Objection>
      {refusal ? <Refused refusal={refusal} /> : !rollsFirst && <Outlook battle={battle} ship={ship} course={course} />}
      {isActivating && (
        <ActionPicker
          key={ship.id}
          battle={battle}
          ship={plain}
          orders={orders}
          inches={lengthOf(legsOf(course))}
          onChange={(changed) => change(ship.id, { orders: changed })}
        />
      )}
    </Panel>
  );
}
