import { useState } from 'react';
import type { Refusal } from '#engine/contract';
import { arcOverlays } from '#games/acta/arcs';
import { retargeted, sooner, split, turnedTo, withShot } from '#games/acta/shot-list';
import { gap, inchesText } from '#geometry/inches';
import { ChipButton, Chips } from '#kit/ui/controls/chips.tsx';
import { useKey } from '#kit/ui/input/keys';
import { usePickFromList } from '#kit/ui/map/list-and-map';
import { useMapPick } from '#kit/ui/map/map-channel';
import { useDrawing } from '#kit/ui/map/use-drawing';
import { Action, Panel, Refused } from '#kit/ui/panel/panel.tsx';
import { PieceChips } from '#kit/ui/panel/piece-chips.tsx';
import { isShip, pieceOf, type System, shipAsked, shipOf, systemOf, systemsOf } from '#rules/acta/battle';
import { shieldsUp } from '#rules/acta/condition';
import { refuseAim, targetsOf } from '#rules/acta/fire/aim';
import { refuseShots, yetToAttack } from '#rules/acta/fire/declaration';
import { bestTarget, firePlan, reasonToHold } from '#rules/acta/fire/fire-plan';
import { meanOfShot } from '#rules/acta/fire/forecast';
import { readySystems, refuseSystem } from '#rules/acta/fire/readiness';
import type { Battle, Piece, PieceId, Ship, Shot } from '#rules/acta/state';
import { upNext } from '#rules/acta/turn';
import type { Overlay } from '#scene/scene';
import { sum, unique } from '#support/lists';
import { required } from '#support/lookup';
import type { ActaPanelProps } from '../props';
import { type Aiming, HeldRow, ShotRow } from '../shot-rows';

interface Draft {
  ship: PieceId;
  target: PieceId | undefined;
  shots: Shot[];
  /** The lines that the player has taken out. Missing until the player has changed a line. */
  held?: number[];
  aiming?: { shot: Shot; mode: Aiming };
  /** Why the last thing that was tried could not be done. */
  objection?: Refusal;
}

function draftFor(battle: Battle, ship: Ship, target?: PieceId): Draft {
  const [shots, best] = [firePlan(battle, ship, target), bestTarget(battle, ship)?.id];
  const usual = shots.some((shot) => shot.target === best) ? best : (shots[0]?.target ?? best);
  return { ship: ship.id, target: target ?? usual, shots };
}

export function AttackPanel({ view: { open: battle }, decision, submit }: ActaPanelProps) {
  // One for each ship that has been looked at, the last being shown.
  const [drafts, setDrafts] = useState(() => [draftFor(battle, shipAsked(battle, decision))]);
  const draft = required(drafts.at(-1), 'attack');
  const setDraft = (next: Draft) => setDrafts([...drafts.filter((other) => other.ship !== next.ship), next]);
  const { shots, aiming } = draft;
  const [ship, waiting] = [shipOf(battle, draft.ship), upNext(battle, yetToAttack(battle))];
  const ready = readySystems(battle, ship, 'attack');
  const inReach = targetsOf(battle, ship).filter((target) =>
    ready.some((system) => !refuseAim(battle, ship, system, target)),
  );
  const main = draft.target ? pieceOf(battle, draft.target) : undefined;
  const refusal = refuseShots(battle, ship, shots);
  const settled = { ...draft, aiming: undefined, objection: undefined };
  function setShots(changed: Shot[]) {
    const lines = unique([...(draft.held ?? []), ...shots.map(({ line }) => line)]);
    setDraft({ ...settled, shots: changed, held: lines.filter((line) => changed.every((shot) => shot.line !== line)) });
  }
  const pointsOn = ({ id }: Piece) =>
    sum(shots.filter(({ target }) => target === id).map((shot) => meanOfShot(battle, ship, shot)));
  const aimedAt = inReach.filter(({ id }) => shots.some(({ target }) => target === id));

  function aimAt(target: Piece) {
    const system = aiming
      ? systemOf(battle, ship, aiming.shot.line)
      : (ready.find((each) => !refuseAim(battle, ship, each, target)) ?? ready[0]);
    const objection = system && refuseAim(battle, ship, system, target);
    if (objection) setDraft({ ...draft, objection });
    else if (aiming) setShots((aiming.mode === 'split' ? split : retargeted)(shots, aiming.shot, target.id));
    else if (!draft.held) setDraft(draftFor(battle, ship, target.id));
    else if (target.id === draft.target) setDraft(settled);
    else
      setDraft({
        ...settled,
        target: target.id,
        shots: turnedTo(battle, ship, { ...draft, held: draft.held }, target),
      });
  }
  const targetFor = (system: System) =>
    [...(main ? [main] : []), ...inReach].find((target) => !refuseAim(battle, ship, system, target));
  function add(system: System) {
    const target = targetFor(system) ?? main;
    const objection =
      refuseSystem(battle, ship, system, 'attack') ?? (target && refuseAim(battle, ship, system, target));
    if (objection || !target) setDraft({ ...draft, objection });
    else
      setShots(
        withShot(battle, ship, shots, { line: system.index, target: target.id, dice: system.dice, scouted: false }),
      );
  }

  useKey('escape', () => setDraft(settled));
  const pick = usePickFromList();
  useMapPick(({ piece }) => {
    const [own, target] = [
      waiting.find(({ id }) => id === piece),
      targetsOf(battle, ship).find(({ id }) => id === piece),
    ];
    if (own) setDraft(drafts.find((other) => other.ship === own.id) ?? draftFor(battle, own));
    if (target) aimAt(target);
  });
  useDrawing([
    { kind: 'highlight', piece: ship.id, tone: 'plain' },
    ...(aiming ? arcOverlays(battle, ship, systemOf(battle, ship, aiming.shot.line)) : []),
    ...aimedAt.map(
      (target): Overlay => ({
        kind: 'link',
        from: ship.id,
        to: target.id,
        style: 'aim',
        tone: 'danger',
        label: `${inchesText(gap(ship.at, target.at))} · ≈${Math.round(pointsOn(target))}`,
      }),
    ),
  ]);

  const unused = systemsOf(battle, ship).filter(({ index }) => shots.every(({ line }) => line !== index));
  const held = unused.flatMap((system) => {
    const target = ready.some(({ index }) => index === system.index) ? targetFor(system) : undefined;
    return target ? [{ system, note: reasonToHold(battle, ship, system, target) ?? 'held' }] : [];
  });
  const idle = unused.filter((system) => held.every((each) => each.system !== system));
  const summary = aimedAt.map(
    (target) =>
      `${Math.round(pointsOn(target))} damage to ${target.name}${isShip(target) ? ` (shields ${shieldsUp(target)}, hull ${target.hull})` : ''}`,
  );
  return (
    <Panel
      question={
        aiming
          ? `${aiming.mode === 'split' ? 'One die of' : 'Aim'} ${systemOf(battle, ship, aiming.shot.line).name} at what?`
          : `What does ${ship.name} fire?`
      }
      hint={summary.length > 0 ? `About ${summary.join('; ')}.` : 'Nothing is aimed.'}
      actions={
        <>
          <Action primary isDisabled={refusal !== undefined} onPress={() => submit({ ship: ship.id, shots })}>
            {shots.length > 0 ? 'Fire' : 'Hold fire'}
          </Action>
          {shots.length > 0 && (
            <Action hotkey="space" onPress={() => submit({ ship: ship.id, shots: [] })}>
              Hold fire
            </Action>
          )}
        </>
      }
    >
      {waiting.length > 1 && <PieceChips label="Ship" pieces={waiting} chosen={[ship.id]} hasNextKey onPress={pick} />}
      <PieceChips
        label="Target"
        pieces={inReach}
        chosen={aiming ? [] : [draft.target]}
        onPress={pick}
        note={({ at }) => inchesText(gap(ship.at, at))}
      />
      <Refused refusal={draft.objection ?? refusal} />
      <ol className="shots" aria-label="Weapons, in firing order">
        {shots.map((shot, index) => (
          <ShotRow
            key={`${shot.line} ${shot.target}`}
            {...{ battle, ship, shot }}
            isFirst={index === 0}
            aiming={aiming?.shot === shot ? aiming.mode : undefined}
            onAim={(mode) => setDraft({ ...draft, objection: undefined, aiming: mode && { shot, mode } })}
            onHold={() => setShots(shots.filter((other) => other !== shot))}
            onSooner={() => setShots(sooner(battle, ship, shots, shot))}
            onScout={() => setShots(shots.with(index, { ...shot, scouted: !shot.scouted }))}
          />
        ))}
        {held.map(({ system, note }) => (
          <HeldRow key={system.index} system={system} note={note} onFire={() => add(system)} />
        ))}
      </ol>
      <Chips label="No shot">
        {idle.map((system) => (
          <ChipButton key={system.index} look="barred" onPress={() => add(system)}>
            {system.name}
          </ChipButton>
        ))}
      </Chips>
    </Panel>
  );
}
