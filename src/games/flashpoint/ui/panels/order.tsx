import { useMemo } from 'react';
import { siteAt } from '#games/flashpoint/layout';
import { offersFor } from '#games/flashpoint/offers';
import { areAllAt, fleetJump, isFlying, unitsAt } from '#games/flashpoint/picking';
import { sitesOf } from '#games/flashpoint/standings';
import { damageOf, fateOf } from '#games/flashpoint/words';
import { ChipButton, Chips } from '#kit/ui/controls/chips.tsx';
import { useKey } from '#kit/ui/input/keys';
import { CLICK } from '#kit/ui/input/pointer';
import { useMapPick } from '#kit/ui/map/map-channel';
import { useDrawing } from '#kit/ui/map/use-drawing';
import { DraftPart } from '#kit/ui/panel/draft-part.tsx';
import { useDraft } from '#kit/ui/panel/drafts';
import { Action, Panel } from '#kit/ui/panel/panel.tsx';
import { WhyNot } from '#kit/ui/panel/why-not.tsx';
import { volleyOf } from '#rules/flashpoint/combat/attack';
import type { UnitOrder } from '#rules/flashpoint/order-schema';
import { activeSide, commandedUnits } from '#rules/flashpoint/sequence/turns';
import type { Unit, War } from '#rules/flashpoint/state';
import { enemiesOf, isKind } from '#rules/flashpoint/war';
import { counted } from '#support/words';
import { ForceChips } from '../force-chips';
import { OfferChips } from '../offer-chips';
import type { FlashpointPanelProps } from '../props';
import { selectionAfter, useSelection } from '../use-selection';
import { AttackPanel } from './attack';
import { CallForHelp } from './call';
import { Course } from './course';

/** A larger force in a battle is picked on the map or the sheet, and its list is folded away. */
const MOST_LISTED = 6;

function questionOf(war: War, [first, ...others]: readonly Unit[]): { question: string; hint: string } {
  if (first) {
    return {
      question: `Orders for ${others.length > 0 ? counted(others.length + 1, 'unit') : first.name}?`,
      hint: war.battle ? `${CLICK} a lit grid to move, or an enemy to attack.` : `${CLICK} the system to jump to.`,
    };
  }
  return war.battle
    ? {
        question: 'Who acts?',
        hint: `${CLICK} your units, a grid for all in it, or an enemy to attack it with everything.`,
      }
    : {
        question: 'Does any fleet jump today?',
        hint: `${CLICK} ships, or a system for its whole fleet, then where they go.`,
      };
}

/** Orders in a battle, and a campaign's fleet orders. */
export function OrderPanel({ view: { open: war }, orders, submit }: FlashpointPanelProps) {
  const [own, enemies, sites] = useMemo(
    () => [commandedUnits(war), enemiesOf(war, activeSide(war)), sitesOf(war)] as const,
    [war],
  );
  const selection = useSelection(own, orders.selected);
  const { chosen } = selection;
  // The count tells a fresh aim at a target from an earlier one.
  const [aim, setAim] = useDraft<{ target?: string; count: number }>('aim', { count: 0 });
  const target = enemies.find(({ id }) => id === aim.target);
  const setTarget = (enemy: Unit | undefined) =>
    enemy?.id !== aim.target && setAim({ target: enemy?.id, count: aim.count + 1 });
  const attackers = chosen.length > 0 ? chosen : own;
  const offers = useMemo(() => offersFor(war, chosen), [war, chosen]);
  const shots = useMemo(
    () =>
      (war.battle ? enemies : [])
        .map((enemy) => ({ enemy, ...volleyOf(war, attackers, enemy) }))
        .filter(({ hits }) => hits.length > 0),
    [war, enemies, attackers],
  );

  const give = (order: UnitOrder) => submit(order, { orders: { selected: selectionAfter(order, chosen) } });
  useMapPick(({ at, piece }) => {
    const friend = own.find(({ id }) => id === piece);
    const site = siteAt(sites, at)?.id;
    setTarget(war.battle ? enemies.find(({ id }) => id === piece) : undefined);
    if (friend) return selection.toggle(friend);
    if (site === undefined || (war.battle && piece !== undefined)) return;
    if (areAllAt(war, chosen, site)) selection.set(unitsAt(war, own, site));
    else if (!war.battle) give(fleetJump(war, chosen, site));
  });
  useKey('a', () => selection.set(own.filter((unit) => isFlying(war, unit))));
  useDrawing(chosen.map(({ id }) => ({ kind: 'highlight', piece: id, tone: 'plain' })));

  if (target)
    return (
      <DraftPart key={aim.count} name={String(aim.count)}>
        <AttackPanel {...{ war, attackers, target, give }} onBack={() => setTarget(undefined)} />
      </DraftPart>
    );
  const endTurn = () => submit({ type: 'end' }, { orders: { selected: [] } });
  const afield = own.filter((unit) => unit.carrier === null && (war.battle || !isKind(war, unit, 'facility')));
  const listed = war.battle && afield.length > MOST_LISTED ? [] : afield;
  const folded = own.filter((unit) => unit.carrier !== null || (afield.includes(unit) && !listed.includes(unit)));
  const isSpent = shots.length === 0 && own.every((unit) => !isFlying(war, unit) || unit.deeds.length > 0);
  return (
    <Panel
      {...questionOf(war, chosen)}
      actions={
        <>
          <Action hotkey="e" primary={isSpent || !war.battle} onPress={endTurn}>
            {war.battle ? 'End the turn' : 'No more orders today'}
          </Action>
          {chosen.length > 0 && (
            <Action hotkey="escape" onPress={() => selection.set([])}>
              Back
            </Action>
          )}
        </>
      }
    >
      <Chips label="Attack">
        {shots.map(({ enemy, hits, left }) => (
          <ChipButton key={enemy.id} look="attack" onPress={() => setTarget(enemy)}>
            {enemy.name} <b>{left.hull === 0 ? 'kill' : (fateOf(enemy, left) ?? `−${damageOf(hits)}`)}</b>
          </ChipButton>
        ))}
      </Chips>
      <OfferChips offers={offers} give={give} />
      {war.battle && chosen.length > 0 && <Course {...{ war, sites, chosen, give }} />}
      {war.battle && chosen.length === 0 && <CallForHelp war={war} give={give} />}
      <ForceChips war={war} units={listed} selection={selection} />
      <div className="flash-flow">
        {folded.length > 0 && (
          <details>
            <summary className="quiet">
              {counted(folded.length, 'unit')}
              {listed.length > 0 && ' aboard'}
            </summary>
            <ForceChips war={war} units={folded} selection={selection} />
          </details>
        )}
        {chosen.length > 0 && <WhyNot summary="Why not other orders?" options={offers} />}
      </div>
    </Panel>
  );
}
