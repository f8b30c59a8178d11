import { useMemo, useState } from 'react';
import { ToggleButton } from 'react-aria-components';
import { unique } from '../../../../engine/lists';
import { type Held, linesOf, volleyOf } from '../../../../rules/flashpoint/attack';
import { inFiringOrder, type Line } from '../../../../rules/flashpoint/damage';
import { idsOf } from '../../../../rules/flashpoint/events';
import type { UnitOrder } from '../../../../rules/flashpoint/order-schema';
import { refuseOrder } from '../../../../rules/flashpoint/orders';
import { freePatrols } from '../../../../rules/flashpoint/patrols';
import type { Unit, War } from '../../../../rules/flashpoint/state';
import { ucrOf } from '../../../../rules/flashpoint/targeting';
import { designOf, isCapital, isCraft, isKind, unitOf } from '../../../../rules/flashpoint/war';
import type { Overlay } from '../../../../scene/scene';
import { useOverlays } from '../../../../ui/parts/map-channel';
import { Action, Panel, Refused } from '../../../../ui/parts/panel';
import { type Offer, offerOf } from '../../offers';
import { arithmeticOf, damageOf, fateOf, WEAPON_NAMES } from '../../words';
import { Offers, WhyNot } from '../chips';
import { Tracks } from '../tracks';

interface Props {
  war: War;
  attackers: Unit[];
  target: Unit;
  give(order: UnitOrder): void;
  onBack(): void;
}

const isLine = (line: Line) => (other: Pick<Line, 'unit' | 'weapon'>) =>
  other.unit === line.unit && other.weapon === line.weapon;

/** What else can be done to the target: engaging, locking and boarding. */
function otherOffers(war: War, attackers: readonly Unit[], target: Unit): Offer[] {
  const engagers = attackers.filter(
    (unit) => isCraft(war, unit) && unit.carrier === null && freePatrols(war, unit).includes(target),
  );
  const engagements = engagers.flatMap(({ id, name }) =>
    offerOf(war, `Engage with ${name}`, { type: 'move', units: [id], to: target.place ?? '', engage: target.id }),
  );
  if (!isCapital(war, target)) return engagements;
  const tugs = attackers.filter((unit) => designOf(war, unit).tractor);
  const parties = attackers.filter((unit) => isKind(war, unit, 'auxiliary', 'infantry') && unit.carrier === null);
  return [
    ...tugs.flatMap(({ id, name }) =>
      offerOf(war, `Tractor from ${name}`, { type: 'tractor', units: [id], target: target.id }),
    ),
    ...offerOf(war, 'Board', { type: 'board', units: idsOf(parties), target: target.id }),
  ];
}

/** One-shot warheads are kept back if the guns alone destroy the target. */
function spareWarheads(war: War, attackers: readonly Unit[], target: Unit): NonNullable<Held> {
  const held = attackers
    .filter((unit) => isCraft(war, unit))
    .map(({ id }) => ({ unit: id, weapon: 'warhead' as const }));
  return volleyOf(war, attackers, target, held).left.hull === 0 ? held : [];
}

export function AttackPanel({ war, attackers, target, give, onBack }: Props) {
  const [hold, setHold] = useState(() => spareWarheads(war, attackers, target));
  const { hits, left } = useMemo(() => volleyOf(war, attackers, target, hold), [war, attackers, target, hold]);
  const firers = useMemo(() => unique(hits.map(({ unit }) => unit)), [hits]);
  useOverlays(
    useMemo(
      (): Overlay[] => [
        { kind: 'highlight', piece: target.id, tone: 'danger' },
        ...firers.map((from): Overlay => ({ kind: 'link', from, to: target.id, style: 'aim', tone: 'danger' })),
      ],
      [firers, target],
    ),
  );
  const lines = inFiringOrder(attackers.flatMap((unit) => linesOf(war, unit, target)));
  const barred = attackers
    .filter(({ id, carrier }) => carrier === null && lines.every(({ unit }) => unit !== id))
    .flatMap(({ id, name }) => offerOf(war, name, { type: 'attack', units: [id], target: target.id }));
  const others = otherOffers(war, attackers, target);
  const fate = fateOf(target, left);
  return (
    <Panel
      question={hits.length > 0 ? `Hit ${target.name} for ${damageOf(hits)}?` : `${target.name}: no shot`}
      hint={`${designOf(war, target).name}, UCR ${ucrOf(war, target)}.${fate ? ` It will be ${fate}.` : ''}`}
      actions={
        <>
          <Action hotkey="escape" onPress={onBack}>
            Back
          </Action>
          <Action
            primary
            isDisabled={hits.length === 0}
            onPress={() => give({ type: 'attack', units: firers, target: target.id, hold })}
          >
            Fire
          </Action>
        </>
      }
    >
      <Tracks war={war} unit={target} left={left} />
      <fieldset className="flash-lines" aria-label="Weapon lines">
        {lines.map((line) => {
          const [hit, isHeld] = [hits.find(isLine(line)), hold.some(isLine(line))];
          const toggle = () =>
            setHold(
              isHeld ? hold.filter((held) => !isLine(line)(held)) : [...hold, { unit: line.unit, weapon: line.weapon }],
            );
          return (
            <ToggleButton key={`${line.unit} ${line.weapon}`} className="chip" isSelected={!isHeld} onChange={toggle}>
              <span>
                {unitOf(war, line.unit).name}, {WEAPON_NAMES[line.weapon]}
              </span>
              <b>{hit ? arithmeticOf(hit) : isHeld ? 'held' : left.hull === 0 ? 'not needed' : 'no AP'}</b>
            </ToggleButton>
          );
        })}
      </fieldset>
      {lines.length === 0 && (
        <Refused
          refusal={
            barred[0]?.refusal ?? refuseOrder(war, { type: 'attack', units: idsOf(attackers), target: target.id })
          }
        />
      )}
      <Offers offers={others} give={give} />
      <WhyNot summary="Who and what cannot, and why" offers={[...barred, ...others]} />
    </Panel>
  );
}
