import { useContext, useMemo } from 'react';
import { sideIndex } from '#engine/roster';
import { type Course, impulsesLeft, straightOn, tracksAlong } from '#games/fc-madness/course';
import { tradeAfter } from '#games/fc-madness/forecast/assumptions';
import { type Trade, tradeText } from '#games/fc-madness/forecast/trade';
import { allStraightOn, formationCourses } from '#games/fc-madness/group-orders';
import type { FcOrders } from '#games/fc-madness/orders-state';
import { poseOf } from '#games/fc-madness/scene';
import { facingName, MANEUVER_NAMES } from '#games/fc-madness/words';
import { FACINGS, type Facing, hexCentre, isOnMap, makeHexNumber } from '#geometry/hex';
import { BeginnerContext } from '#kit/ui/beginner';
import { Toggle } from '#kit/ui/controls/controls.tsx';
import { CLICK } from '#kit/ui/input/pointer';
import { useOverlays } from '#kit/ui/map/map-channel';
import { useDraft } from '#kit/ui/panel/drafts';
import { Action, Objection, Panel } from '#kit/ui/panel/panel.tsx';
import { useStore } from '#kit/ui/store';
import { Summary } from '#kit/ui/terms/hints.tsx';
import { Explained, Term } from '#kit/ui/terms/terms.tsx';
import { shipOf, shipsAt } from '#rules/fc-madness/battle';
import { makeEnergyText } from '#rules/fc-madness/energy';
import { refuseHet } from '#rules/fc-madness/movement/het';
import { afterManeuver, legalManeuvers, refuseManeuver, turnModeOf } from '#rules/fc-madness/movement/maneuvers';
import { decelerationCost } from '#rules/fc-madness/movement/moves';
import { paceOf } from '#rules/fc-madness/movement/pace';
import { isNavigable } from '#rules/fc-madness/movement/terrain';
import type { Maneuver, Move } from '#rules/fc-madness/state';
import type { Overlay } from '#scene/scene';
import { counted } from '#support/words';
import { useDesk } from '../forecast/desk';
import { FacingChoice } from '../pickers/facing-choice';
import type { FcPanelProps } from '../props';
import { useCoursePlotter } from '../use-course-plotter';
import { hetTerms } from './helm';

const HELM: readonly [Maneuver, hotkey: string][] = [
  ['turn-left', 'q'],
  ['straight', 'w'],
  ['turn-right', 'e'],
  ['slip-left', 'a'],
  ['slip-right', 'd'],
];

function TradeNote({ trade }: { trade: Trade | undefined }) {
  return (
    trade && (
      <small>
        <Term name="give and take">{tradeText(trade)}</Term>
      </small>
    )
  );
}

export function MovePanel({ view, decision, orders, plays, submit }: FcPanelProps<'move'>) {
  const battle = view.open;
  const ship = shipOf(battle, decision.ship);
  const isBeginner = useContext(BeginnerContext);
  const mode = turnModeOf(battle, ship);
  const [pencilled, setPencilled] = useDraft<Course>('pencilled');
  const plotted = pencilled ?? orders.courses[ship.id] ?? [];
  const isForecasting = useStore(useDesk().guesses).impulse !== undefined;
  const [leaving, setLeaving] = useDraft<Maneuver>('leaving');

  const [cancel, setCancel] = useDraft('cancel', false);
  const [het, setHet] = useDraft<Facing | null>('het', null);
  const [inFormation, setInFormation] = useDraft('inFormation', false);
  const rest = shipsAt(battle, decision.seat).filter(({ id, speed }) => id !== ship.id && speed > 0);
  const give = (move: Partial<Move>, courses: FcOrders['courses']) =>
    submit(move, { orders: { ...orders, courses: { ...orders.courses, ...courses } } });

  function follow(course: Course, others: FcOrders['courses'] = {}) {
    const [maneuver] = course;
    if (!maneuver) return;
    const leaves =
      !cancel && !refuseManeuver(ship, mode, maneuver) && !isNavigable(battle, afterManeuver(ship, maneuver).hex);
    if (leaves && leaving !== maneuver) setLeaving(maneuver);
    else give({ maneuver, ...(cancel && { cancel }) }, { ...others, [ship.id]: cancel ? [] : course });
  }

  function plot(course: Course) {
    const goal = tracksAlong(ship, course).at(-1)?.hex;
    follow(
      course,
      inFormation && goal ? formationCourses(battle, ship, goal, rest, (each) => paceOf(battle, each)) : {},
    );
  }

  const assumptions = useCoursePlotter({
    view,
    ship,
    speed: paceOf(battle, ship) || 1,
    course: pencilled,
    // With the forecast open, a course can be tried before it is flown.
    onPlot: isForecasting ? setPencilled : plot,
  });
  const trades = useMemo(
    () => new Map(legalManeuvers(ship, mode).map((each) => [each, tradeAfter(view, assumptions, ship.id, [each])])),
    [view, assumptions, ship, mode],
  );
  useOverlays(het === null ? [] : [{ kind: 'ghost', piece: ship.id, ...poseOf({ ...ship, facing: het }) }]);
  useOverlays(
    useMemo((): Overlay[] => {
      const tone = sideIndex(battle, ship.side);
      const hexes = new Map(
        legalManeuvers(ship, mode)
          .map((each) => afterManeuver(ship, each).hex)
          .map((hex) => [makeHexNumber(hex), hex]),
      );
      return [{ kind: 'cells', cells: [...hexes.values()].map(hexCentre), tone, strength: 0.7, outlined: true }];
    }, [battle, ship, mode]),
  );

  const canResume = plotted[0] !== undefined && !refuseManeuver(ship, mode, plotted[0]);
  const toTurn = mode - ship.straight;
  const ahead = canResume ? plotted : straightOn(battle, ship, mode);
  function nameOfCourse() {
    if (cancel) return 'Stay in this hex';
    if (leaving && leaving === ahead[0]) return 'Leave the battle';
    if (canResume) return `${pencilled ? 'Fly' : 'Resume'} the plotted course`;
    return `Straight on ${ahead.length < impulsesLeft(battle, ship).length ? 'while there is room' : 'for the rest of the turn'}`;
  }
  const straightName = ship.reverse ? 'Astern' : 'Ahead';
  const braking = decelerationCost(battle, ship);
  const noHet = refuseHet(battle, ship);
  if (plays.some(({ use }) => use === 'move-priority')) {
    return (
      <Panel
        question={`${ship.name} will move last`}
        actions={
          <Action primary onPress={() => give({}, { [ship.id]: [] })}>
            Wait for the others
          </Action>
        }
      />
    );
  }
  return (
    <Panel
      question={`Where does ${ship.name} go?`}
      hint={`${CLICK} any hex to plot a course there, or move one hex. At turn mode ${mode}, it may turn ${toTurn > 0 ? `after ${counted(toTurn, 'more hex', 'more hexes')}` : 'now'}.`}
      actions={
        het === null ? (
          <>
            {rest.length > 0 && (
              <Action hotkey="f" onPress={() => follow(ahead, allStraightOn(battle, rest, orders.courses))}>
                All ships straight on
              </Action>
            )}
            <Action primary onPress={() => (pencilled ? plot(pencilled) : follow(ahead))}>
              {nameOfCourse()}
            </Action>
          </>
        ) : (
          <Action primary onPress={() => give({ het }, { [ship.id]: [] })}>
            High energy turn to {facingName(het)}
          </Action>
        )
      }
    >
      <div className="helm">
        {HELM.map(([maneuver, hotkey]) => (
          <span
            key={maneuver}
            className={maneuver}
            data-illegal={refuseManeuver(ship, mode, maneuver) ? true : undefined}
          >
            <Action hotkey={hotkey} onPress={() => follow([maneuver])}>
              {maneuver === 'straight' ? straightName : MANEUVER_NAMES[maneuver]}
            </Action>
            <TradeNote trade={trades.get(maneuver)} />
          </span>
        ))}
      </div>
      {rest.length > 0 && (
        <Toggle isOn={inFormation} onChange={setInFormation}>
          The fleet keeps station on a plotted course
        </Toggle>
      )}
      <details hidden={isBeginner}>
        <Summary className="quiet">Decelerate or make a high energy turn</Summary>
        <Toggle isOn={cancel} onChange={setCancel}>
          Cancel this hex{braking > 0 && ` for ${makeEnergyText(braking)} energy`}; it may still turn
        </Toggle>
        <p className="quiet">
          <Explained>{noHet?.reason ?? `High energy turn: ${hetTerms(battle, ship)}.`}</Explained>
        </p>
        {!noHet && (
          <FacingChoice
            label="High energy turn"
            facings={FACINGS.filter((facing) => facing !== ship.facing)}
            value={het}
            onChange={setHet}
          />
        )}
      </details>
      <Objection>
        {leaving &&
          `That takes ${ship.name} ${isOnMap(battle.map, afterManeuver(ship, leaving).hex) ? 'into a planet' : 'off the map'} and out of the battle. Choose it again to confirm.`}
      </Objection>
    </Panel>
  );
}
