import { useMemo, useState } from 'react';
import { leftOutOf, priceOf, waysToAttack, whyNoAttack, withoutSupportOf } from '#games/company/aiming';
import { blockedLine, chanceOfEffect, fieldOfView, highlight, linesOf } from '#games/company/overlays';
import { riskAt } from '#games/company/threat';
import { attackWarning, MODE_NAMES } from '#games/company/words';
import type { Square } from '#geometry/square';
import { Chip, Chips } from '#kit/ui/controls/chips.tsx';
import { Toggle } from '#kit/ui/controls/controls.tsx';
import { CLICK } from '#kit/ui/input/pointer';
import { useOverlays } from '#kit/ui/map/map-channel';
import { useDraft } from '#kit/ui/panel/drafts';
import { GiveAndTake } from '#kit/ui/panel/give-and-take.tsx';
import { Action, Objection, Panel, Refused } from '#kit/ui/panel/panel.tsx';
import { PieceChips } from '#kit/ui/panel/piece-chips.tsx';
import { WhyNot } from '#kit/ui/panel/why-not.tsx';
import { isFlyer, squareOf } from '#rules/company/battle';
import { orderFor } from '#rules/company/combat/planning';
import { refuseSortie, strikePlan } from '#rules/company/movement/flyers';
import type { Unit, UnitId } from '#rules/company/state';
import { toggled } from '#support/lists';
import { percent } from '#support/words';
import { focusOn } from '../focus';
import { Forecast } from '../forecast';
import type { OrderProps } from '../props';
import { UnitCard } from '../unit-card';
import { useBoardPick } from '../use-board';

interface Props extends OrderProps {
  unit?: Unit;
  target: Unit;
  /** The square that was picked for a flyer before its target. */
  station?: Square;
}

export function AimPanel({ battle, unit, target, station: firstStation, focus, submit }: Props) {
  const usualWays = useMemo(() => waysToAttack(battle, target), [battle, target]);
  const [primary, setPrimary] = useDraft('primary', () =>
    usualWays.findIndex(({ attacker }) => !unit || attacker.id === unit.id),
  );
  const [heldBack, setHeldBack] = useDraft<readonly UnitId[]>('heldBack', []);
  const [misplaced, setMisplaced] = useState(() =>
    unit && firstStation ? refuseSortie(battle, unit, firstStation, target) : undefined,
  );
  const [stations, setStations] = useDraft<Record<UnitId, Square>>(
    'stations',
    unit && firstStation && !misplaced ? { [unit.id]: firstStation } : {},
  );
  const [isPlacing, setPlacing] = useDraft('isPlacing', false);
  const ways = useMemo(
    () =>
      usualWays.map((usual) => {
        const square = stations[usual.attacker.id];
        return square ? strikePlan(usual.attacker, square, target) : usual;
      }),
    [usualWays, stations, target],
  );
  const way = ways[primary];
  const plan = useMemo(() => way && withoutSupportOf(way, heldBack), [way, heldBack]);
  const obstacle = useMemo(() => (way ? undefined : whyNoAttack(battle, target, unit)), [battle, target, unit, way]);
  const leftOut = useMemo(() => (way ? leftOutOf(battle, way) : []), [battle, way]);
  const flyer = way && isFlyer(battle, way.attacker) ? battle.units[way.attacker.id] : undefined;

  useOverlays(
    useMemo(() => {
      if (!target.square) return [];
      const blocked = leftOut.flatMap((each) => blockedLine(battle, each.unit, target, 'supporter'));
      if (plan) return [highlight(target, 'danger'), ...linesOf(battle, plan), ...blocked];
      const line = obstacle?.unit?.square ? blockedLine(battle, obstacle.unit, target, 'primary') : [];
      return [highlight(target, 'danger'), ...(unit ? [] : fieldOfView(battle, target, 'danger')), ...line];
    }, [battle, target, unit, plan, obstacle, leftOut]),
  );

  const attack = () => plan && submit(orderFor(battle, plan));
  function station(pilot: Unit, square: Square) {
    const refused = refuseSortie(battle, pilot, square, target);
    setMisplaced(refused);
    if (!refused) setStations({ ...stations, [pilot.id]: square });
  }
  useBoardPick(battle, ({ unit: picked, square }) => {
    if (isPlacing && flyer && square) station(flyer, square);
    else if (picked?.id === target.id) attack();
    else if (flyer && square && picked?.side === flyer.side && !refuseSortie(battle, flyer, square, target))
      station(flyer, square);
    else if (picked) focus(focusOn(battle, picked, picked.side === target.side ? unit : undefined));
    else if (flyer && square) station(flyer, square);
    else focus({ unit: unit?.id });
  });

  const toggle = ({ id }: Unit) => setHeldBack(toggled(heldBack, id));
  return (
    <Panel
      question={plan ? `Attack ${target.name}?` : target.name}
      hint={plan && `${CLICK} it again to attack.${flyer ? ` ${CLICK} an empty square to strike from there.` : ''}`}
      actions={
        <>
          {plan && (
            <Action primary onPress={attack}>
              {plan.mode === 'confusion' ? 'Confuse' : 'Attack'} ({priceOf(battle, plan)})
            </Action>
          )}
          <Action hotkey="escape" onPress={() => focus({ unit: unit?.id })}>
            Back
          </Action>
        </>
      }
    >
      {plan ? <Forecast battle={battle} plan={plan} /> : <UnitCard battle={battle} unit={target} />}
      {flyer && plan && (
        <GiveAndTake
          give={{ figure: chanceOfEffect(battle, plan), detail: `on ${target.name}` }}
          take={{
            figure: percent(riskAt(battle, flyer, squareOf(plan.attacker))),
            detail: `at ${plan.attacker.square}`,
          }}
        />
      )}
      {flyer && (
        <Toggle isOn={isPlacing} onChange={setPlacing}>
          Fly over a unit
        </Toggle>
      )}
      <Refused refusal={misplaced ?? obstacle?.refusal} />
      <Chips label="Primary">
        {ways.map((each, index) => (
          <Chip key={`${each.attacker.id} ${each.mode}`} isOn={index === primary} onPress={() => setPrimary(index)}>
            {each.attacker.name}
            {each.mode !== 'weapons' && `: ${MODE_NAMES[each.mode]}`}{' '}
            <strong>{chanceOfEffect(battle, withoutSupportOf(each, heldBack))}</strong>
          </Chip>
        ))}
      </Chips>
      <PieceChips
        label="Supporters (ends their turn)"
        pieces={way?.supporters ?? []}
        chosen={plan?.supporters.map(({ id }) => id)}
        onPress={toggle}
      />
      <Objection>{plan && attackWarning(plan)}</Objection>
      <WhyNot summary={`${leftOut.length} more in range cannot support`} options={leftOut} />
    </Panel>
  );
}
