import { poseOf } from '#games/fc-madness/scene';
import { MANEUVER_NAMES } from '#games/fc-madness/words';
import { FACING_LETTERS, hexAt, makeHexNumber, sameHex } from '#geometry/hex';
import { useMapPick, useOverlays } from '#kit/ui/map/map-channel';
import { Action, Panel } from '#kit/ui/panel/panel.tsx';
import { seekerOf } from '#rules/fc-madness/battle';
import { afterSeekerMove, homingMoves } from '#rules/fc-madness/seekers/homing';
import type { Overlay } from '#scene/scene';
import type { FcPanelProps } from '../props';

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
