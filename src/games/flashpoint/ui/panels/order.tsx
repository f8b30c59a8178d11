import { useMemo, useState } from 'react';
import { Button } from 'react-aria-components';
import { groupBy } from '../../../../engine/lists';
import { counted } from '../../../../engine/words';
import { volleyOf } from '../../../../rules/flashpoint/attack';
import { idsOf } from '../../../../rules/flashpoint/events';
import type { UnitOrder } from '../../../../rules/flashpoint/order-schema';
import type { Unit, War } from '../../../../rules/flashpoint/state';
import { activeSide, commanded } from '../../../../rules/flashpoint/turns';
import { designOf, enemiesOf, isKind, isVessel, systemOf, unitOf } from '../../../../rules/flashpoint/war';
import type { Overlay } from '../../../../scene/scene';
import { useKey } from '../../../../ui/parts/keys';
import { useMapPick, useOverlays } from '../../../../ui/parts/map-channel';
import { Action, Panel } from '../../../../ui/parts/panel';
import { siteAt } from '../../layout';
import { asFarAsPossible, offersFor } from '../../offers';
import { sitesOf } from '../../scene';
import { damageOf, fateOf, summaryOf } from '../../words';
import { ChipRow, Offers, UnitChip, WhyNot } from '../chips';
import type { FlashpointPanelProps } from '../props';
import { Tracks } from '../tracks';
import { type Selection, selectionAfter, useSelection } from '../use-selection';
import { AttackPanel } from './attack';
import { CallForHelp } from './call';
import { Course } from './course';

const siteOf = (war: War, unit: Unit) => (unit.carrier !== null ? undefined : war.battle ? unit.place : unit.system);

const flies = (war: War, unit: Unit) => isVessel(war, unit) && unit.carrier === null;

function ForceChips({ war, units, selection }: { war: War; units: Unit[]; selection: Selection }) {
  const labelOf = (unit: Unit) =>
    unit.carrier !== null
      ? `In ${unitOf(war, unit.carrier).name}`
      : war.battle
        ? (unit.place ?? '')
        : systemOf(war, unit.system).name;
  return groupBy(units, labelOf).map((group) => {
    const label = group[0] ? labelOf(group[0]) : '';
    const lead = (
      <Button className="chip place" aria-label={`Choose all: ${label}`} onPress={() => selection.set(group)}>
        {label}
      </Button>
    );
    return (
      <ChipRow key={label} label={`Units: ${label}`} lead={lead}>
        {group.map((unit) => (
          <UnitChip
            key={unit.id}
            war={war}
            unit={unit}
            isChosen={selection.chosen.includes(unit)}
            onPress={() => selection.toggle(unit)}
          />
        ))}
      </ChipRow>
    );
  });
}

function questionOf(war: War, chosen: readonly Unit[]): { question: string; hint?: string } {
  const [first, second] = chosen;
  if (second) return { question: `Orders for ${counted(chosen.length, 'unit')}?` };
  if (first) return { question: `Orders for ${first.name}?`, hint: summaryOf(designOf(war, first)) };
  return war.battle
    ? {
        question: 'Who acts?',
        hint: 'Click your units, or a grid for all in it. Click an enemy to aim everything that can fire.',
      }
    : {
        question: 'Does any fleet jump today?',
        hint: 'Click ships, or a system for its whole fleet, then where they go.',
      };
}

/** Orders in a battle, and a campaign's fleet orders. */
export function OrderPanel({ view: { open: war }, orders, submit }: FlashpointPanelProps) {
  const [own, enemies, sites] = useMemo(
    () => [commanded(war), enemiesOf(war, activeSide(war)), sitesOf(war)] as const,
    [war],
  );
  const selection = useSelection(own, orders.selected);
  const { chosen } = selection;
  const [target, setTarget] = useState<Unit>();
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
    if (chosen.every((unit) => siteOf(war, unit) === site))
      selection.set(own.filter((unit) => siteOf(war, unit) === site && (war.battle || flies(war, unit))));
    else if (!war.battle) give(asFarAsPossible(war, { type: 'jump', units: idsOf(chosen), to: site }));
  });
  useKey('escape', () => selection.set([]), !target);
  useKey('a', () => selection.set(own.filter((unit) => flies(war, unit))));
  useOverlays(
    useMemo(() => chosen.map(({ id }): Overlay => ({ kind: 'highlight', piece: id, tone: 'good' })), [chosen]),
  );

  if (target)
    return <AttackPanel key={target.id} {...{ war, attackers, target, give }} onBack={() => setTarget(undefined)} />;
  const endTurn = () => submit({ type: 'end' }, { orders: { selected: [] } });
  const carried = own.filter(({ carrier }) => carrier !== null);
  const isSpent = shots.length === 0 && own.every((unit) => !flies(war, unit) || unit.deeds.length > 0);
  return (
    <Panel
      {...questionOf(war, chosen)}
      actions={
        <>
          {chosen.length > 0 && <Action onPress={() => selection.set([])}>Choose nobody</Action>}
          <Action hotkey="e" primary={isSpent || !war.battle} onPress={endTurn}>
            {war.battle ? 'End the turn' : 'No more orders today'}
          </Action>
        </>
      }
    >
      {chosen.length === 1 && chosen.map((unit) => <Tracks key={unit.id} war={war} unit={unit} />)}
      <ChipRow label="Attack">
        {shots.map(({ enemy, hits, left }) => (
          <Button key={enemy.id} className="chip target" onPress={() => setTarget(enemy)}>
            {enemy.name} <b>{left.hull === 0 ? 'kill' : (fateOf(enemy, left) ?? `−${damageOf(hits)}`)}</b>
          </Button>
        ))}
      </ChipRow>
      <Offers offers={offers} give={give} />
      {war.battle && chosen.length > 0 && <Course {...{ war, sites, chosen, give }} />}
      {war.battle && chosen.length === 0 && <CallForHelp war={war} give={give} />}
      <ForceChips
        war={war}
        units={own.filter((unit) => unit.carrier === null && (war.battle || !isKind(war, unit, 'facility')))}
        selection={selection}
      />
      {carried.length > 0 && (
        <details>
          <summary className="quiet">{counted(carried.length, 'unit')} aboard</summary>
          <ForceChips war={war} units={carried} selection={selection} />
        </details>
      )}
      {chosen.length > 0 && <WhyNot summary="Orders that they cannot take, and why" offers={offers} />}
    </Panel>
  );
}
