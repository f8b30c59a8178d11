import { useMemo } from 'react';
import { otherOffers, spareWarheads } from '#games/flashpoint/aiming';
import { offerOf } from '#games/flashpoint/offers';
import { arithmeticOf, damageOf, fateOf, patrolsText, WEAPON_NAMES } from '#games/flashpoint/words';
import { Chip } from '#kit/ui/controls/chips.tsx';
import { useDrawing } from '#kit/ui/map/use-drawing';
import { useDraft } from '#kit/ui/panel/drafts';
import { Action, Objection, Panel, Refused } from '#kit/ui/panel/panel.tsx';
import { WhyNot } from '#kit/ui/panel/why-not.tsx';
import { linesOf, patrolsEndedByFire, volleyOf } from '#rules/flashpoint/combat/attack';
import { inFiringOrder, type Line } from '#rules/flashpoint/combat/damage';
import { ucrOf } from '#rules/flashpoint/combat/targeting';
import { idsOf } from '#rules/flashpoint/events';
import type { UnitOrder } from '#rules/flashpoint/order-schema';
import { refuseOrder } from '#rules/flashpoint/orders';
import type { Unit, War } from '#rules/flashpoint/state';
import { designOf, isCapital, unitOf } from '#rules/flashpoint/war';
import type { Overlay } from '#scene/scene';
import { unique } from '#support/lists';
import { OfferChips } from '../offer-chips';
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

export function AttackPanel({ war, attackers, target, give, onBack }: Props) {
  const [hold, setHold] = useDraft('hold', () => spareWarheads(war, attackers, target));
  const { hits, left } = useMemo(() => volleyOf(war, attackers, target, hold), [war, attackers, target, hold]);
  const firers = unique(hits.map(({ unit }) => unit));
  useDrawing([
    { kind: 'highlight', piece: target.id, tone: 'danger' },
    ...firers.map((from): Overlay => ({ kind: 'link', from, to: target.id, style: 'aim', tone: 'danger' })),
  ]);
  const lines = inFiringOrder(attackers.flatMap((unit) => linesOf(war, unit, target)));
  const barred = attackers
    .filter(({ id, carrier }) => carrier === null && lines.every(({ unit }) => unit !== id))
    .flatMap(({ id, name }) => offerOf(war, name, { type: 'attack', units: [id], target: target.id }));
  const lethal = lines.filter(({ weapon }) => weapon !== 'ion');
  const mayDisable = isCapital(war, target) && lethal.length > 0 && lethal.length < lines.length;
  const isIonsOnly = lethal.every((line) => hold.some(isLine(line)));
  const patrols = patrolsEndedByFire(
    war,
    attackers.filter(({ id }) => firers.includes(id)),
    target,
  );
  const holdAlso = (more: readonly Line[]) =>
    setHold([
      ...hold,
      ...more.filter((line) => !hold.some(isLine(line))).map(({ unit, weapon }) => ({ unit, weapon })),
    ]);
  const others = otherOffers(war, attackers, target);
  const fate = fateOf(target, left);
  return (
    <Panel
      question={hits.length > 0 ? `Hit ${target.name} for ${damageOf(hits)}?` : `${target.name}: no shot`}
      hint={`${designOf(war, target).name}, UCR ${ucrOf(war, target)}.${fate ? ` It will be ${fate}.` : ''}`}
      actions={
        <>
          <Action
            primary
            isDisabled={hits.length === 0}
            onPress={() => give({ type: 'attack', units: firers, target: target.id, hold })}
          >
            Fire
          </Action>
          {mayDisable && (
            <Action hotkey="o" onPress={() => (isIonsOnly ? setHold([]) : holdAlso(lethal))}>
              {isIonsOnly ? 'All lines' : 'Only ions'}
            </Action>
          )}
          {patrols.length > 0 && patrols.length < unique(lines.map(({ unit }) => unit)).length && (
            <Action
              hotkey="g"
              onPress={() =>
                holdAlso(patrolsEndedByFire(war, attackers, target).flatMap((unit) => linesOf(war, unit, target)))
              }
            >
              Stay on patrol
            </Action>
          )}
          <Action hotkey="escape" onPress={onBack}>
            Back
          </Action>
        </>
      }
    >
      <Objection>{patrols.length > 0 && `Firing ends ${patrolsText(patrols)}.`}</Objection>
      <Tracks war={war} unit={target} left={left} />
      <fieldset className="flash-lines" aria-label="Weapon lines">
        {lines.map((line) => {
          const [hit, isHeld] = [hits.find(isLine(line)), hold.some(isLine(line))];
          const toggle = () => (isHeld ? setHold(hold.filter((held) => !isLine(line)(held))) : holdAlso([line]));
          return (
            <Chip key={`${line.unit} ${line.weapon}`} isOn={!isHeld} onPress={toggle}>
              <span>
                {unitOf(war, line.unit).name}, {WEAPON_NAMES[line.weapon]}
              </span>
              <b>{hit ? arithmeticOf(hit) : isHeld ? 'held' : left.hull === 0 ? 'not needed' : 'no AP'}</b>
            </Chip>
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
      <OfferChips offers={others} give={give} />
      <WhyNot summary="Why not the rest?" options={[...barred, ...others]} />
    </Panel>
  );
}
