import { arcOverlays } from '#games/acta/arcs';
import {
  type AttackDraft,
  addSystem,
  aimAt,
  draftFor,
  stopAiming,
  unusedSystems,
  withShots,
} from '#games/acta/attack-draft';
import { fireSooner } from '#games/acta/shot-list';
import { gap, inchesText } from '#geometry/inches';
import { ChipButton, Chips } from '#kit/ui/controls/chips.tsx';
import { useKey } from '#kit/ui/input/keys';
import { usePickFromList } from '#kit/ui/map/list-and-map';
import { useMapPick } from '#kit/ui/map/map-channel';
import { useDrawing } from '#kit/ui/map/use-drawing';
import { useDraft } from '#kit/ui/panel/drafts';
import { Action, Panel, Refused } from '#kit/ui/panel/panel.tsx';
import { PieceChips } from '#kit/ui/panel/piece-chips.tsx';
import { isShip, type System, shipAsked, shipOf, systemOf } from '#rules/acta/battle';
import { shieldsUp } from '#rules/acta/condition';
import { targetsOf } from '#rules/acta/fire/aim';
import { refuseShots, targetsInReach, yetToAttack } from '#rules/acta/fire/declaration';
import { meanOnTarget } from '#rules/acta/fire/forecast';
import type { Piece, Shot } from '#rules/acta/state';
import { upNext } from '#rules/acta/turn/sequence';
import type { Overlay } from '#scene/scene';
import { required } from '#support/lookup';
import type { ActaPanelProps } from '../props';
import { HeldRow, ShotRow } from '../shot-rows';

export function AttackPanel({ view: { open: battle }, decision, submit }: ActaPanelProps) {
  // One for each ship that has been looked at, the last being shown.
  const [drafts, setDrafts] = useDraft('drafts', () => [draftFor(battle, shipAsked(battle, decision))]);
  const draft = required(drafts.at(-1), 'attack');
  const setDraft = (next: AttackDraft) => setDrafts([...drafts.filter((other) => other.ship !== next.ship), next]);
  const { shots, aiming } = draft;
  const [ship, waiting] = [shipOf(battle, draft.ship), upNext(battle, yetToAttack(battle))];
  const inReach = targetsInReach(battle, ship);
  const refusal = refuseShots(battle, ship, shots);
  const setShots = (changed: Shot[]) => setDraft(withShots(draft, changed));
  const pointsOn = (target: Piece) => meanOnTarget(battle, ship, shots, target);
  const aimedAt = inReach.filter(({ id }) => shots.some(({ target }) => target === id));

  const add = (system: System) => setDraft(addSystem(battle, draft, system));

  useKey('escape', () => setDraft(stopAiming(draft)));
  const pick = usePickFromList();
  useMapPick(({ piece }) => {
    const [own, target] = [
      waiting.find(({ id }) => id === piece),
      targetsOf(battle, ship).find(({ id }) => id === piece),
    ];
    if (own) setDraft(drafts.find((other) => other.ship === own.id) ?? draftFor(battle, own));
    if (target) setDraft(aimAt(battle, draft, target));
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

  const { held, idle } = unusedSystems(battle, draft);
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
            onSooner={() => setShots(fireSooner(battle, ship, shots, shot))}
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
