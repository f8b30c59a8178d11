import { useMemo, useState } from 'react';
import { sideIndex } from '../../../../engine/views';
import { counted } from '../../../../engine/words';
import { FACING_LETTERS, hexAt, hexCentre, isOnMap, makeHexNumber, sameHex } from '../../../../geometry/hex';
import { seekerOf, shipOf } from '../../../../rules/fc-madness/battle';
import { afterSeekerMove, homingMoves } from '../../../../rules/fc-madness/homing';
import { afterManeuver, legalManeuvers, refuseManeuver, turnModeOf } from '../../../../rules/fc-madness/maneuvers';
import type { Maneuver } from '../../../../rules/fc-madness/state';
import type { Overlay } from '../../../../scene/scene';
import { useMapPick, useOverlays } from '../../../../ui/parts/map-channel';
import { Action, Objection, Panel } from '../../../../ui/parts/panel';
import { type Course, straightOn } from '../../course';
import { poseOf } from '../../scene';
import { MANEUVER_NAMES } from '../../words';
import type { FcPanelProps } from '../props';
import { useCoursePlotter } from '../use-course-plotter';

const HELM: readonly [Maneuver, hotkey: string][] = [
  ['turn-left', 'q'],
  ['straight', 'w'],
  ['turn-right', 'e'],
  ['slip-left', 'a'],
  ['slip-right', 'd'],
];

export function MovePanel({ view, decision, orders, submit }: FcPanelProps<'move'>) {
  const battle = view.open;
  const ship = shipOf(battle, decision.ship);
  const mode = turnModeOf(battle, ship);
  const plotted = orders.courses[ship.id] ?? [];
  const [leaving, setLeaving] = useState<Maneuver>();

  function follow(course: Course) {
    const [maneuver] = course;
    if (!maneuver) return;
    const leaves = !refuseManeuver(ship, mode, maneuver) && !isOnMap(battle.map, afterManeuver(ship, maneuver).hex);
    if (leaves && leaving !== maneuver) setLeaving(maneuver);
    else submit({ maneuver }, { orders: { ...orders, courses: { ...orders.courses, [ship.id]: course } } });
  }

  useCoursePlotter({ battle, ship, speed: ship.speed, onPlot: follow });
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
  return (
    <Panel
      question={`Where does ${ship.name} go?`}
      hint={`Click any hex to plot a course there, or move one hex. Turn mode ${mode}: ${toTurn > 0 ? `${counted(toTurn, 'more hex', 'more hexes')} before it may turn` : 'it may turn now'}.`}
      actions={
        <Action primary onPress={() => follow(canResume ? plotted : straightOn(battle, ship, mode))}>
          {canResume ? 'Resume the plotted course' : 'Straight on for the turn'}
        </Action>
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
              {maneuver === 'straight' ? 'Ahead' : MANEUVER_NAMES[maneuver]}
            </Action>
          </span>
        ))}
      </div>
      <Objection>
        {leaving && `That takes ${ship.name} off the map and out of the battle. Choose it again to confirm.`}
      </Objection>
    </Panel>
  );
}

export function SteerPanel({ view: { open: battle }, decision, submit }: FcPanelProps<'steer'>) {
  const seeker = seekerOf(battle, decision.seeker);
  const moves = homingMoves(battle, seeker);
  useOverlays([
    { kind: 'highlight', piece: seeker.id, tone: 'plain' },
    ...moves.map((move): Overlay => ({ kind: 'ghost', piece: seeker.id, ...poseOf(afterSeekerMove(seeker, move)) })),
  ]);
  useMapPick(({ at }) => {
    const move = moves.find((each) => sameHex(afterSeekerMove(seeker, each).hex, hexAt(at)));
    if (move) submit(move);
  });

  return (
    <Panel
      question={`Which way does ${seeker.name} go?`}
      hint="These moves home equally well."
      actions={moves.map((move, index) => (
        <Action key={`${move.maneuver} ${move.facing}`} primary={index === 0} onPress={() => submit(move)}>
          {MANEUVER_NAMES[move.maneuver]} to {makeHexNumber(afterSeekerMove(seeker, move).hex)}, facing{' '}
          {FACING_LETTERS[move.facing]}
        </Action>
      ))}
    />
  );
}
