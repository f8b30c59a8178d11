import { useState } from 'react';
import { situationFor } from '#games/mneme/situation';
import { actionText, weaponsText } from '#games/mneme/words';
import { Toggle } from '#kit/ui/controls/controls.tsx';
import { useDrawing } from '#kit/ui/map/use-drawing';
import { Action, Panel } from '#kit/ui/panel/panel.tsx';
import { usualReactions } from '#rules/mneme/advice/reactions';
import { shipOf } from '#rules/mneme/battle';
import { ROLE_NAMES } from '#rules/mneme/names';
import { affordable, conceivableReactions, legalReactions, withReaction } from '#rules/mneme/reactions/declaring';
import { REACTIONS, type Reaction } from '#rules/mneme/reactions/reaction';
import { triggeringTask } from '#rules/mneme/reactions/rolls';
import type { Battle, Ship } from '#rules/mneme/state';
import { groupBy, unique } from '#support/lists';
import { required } from '#support/lookup';
import { listed } from '#support/words';
import type { MnemePanelProps } from '../props';
import { ReactionCard } from './reaction-card';

const keyOf = ({ type, system }: Reaction) => `${type} ${system ?? ''}`;

function questionFor(battle: Battle, ship: Ship): string {
  const { attack, turn, window } = battle;
  if (window?.kind === 'damage') return `${ship.name} is damaged. Does the engineer react?`;
  if (window?.kind === 'morale') return `${ship.name}’s crew is ${ship.morale}. Does the captain react?`;
  const actor = shipOf(battle, turn?.ship);
  if (actor.id === ship.id)
    return `Does anyone aid ${ship.name}’s ${ROLE_NAMES[triggeringTask(battle)?.role ?? 'gunner']}?`;
  if (!attack)
    return `${actor.name} tries ${actionText(battle, actor, required(turn?.action, 'action'))}. Does ${ship.name} react?`;
  const target = shipOf(battle, attack.target);
  const doing = window?.kind === 'intercept' ? 'closing on' : window?.kind === 'impact' ? 'about to hit' : 'firing at';
  return `${weaponsText(attack)} ${doing} ${target.name}. ${target.id === ship.id ? 'React?' : `Does ${ship.name} react?`}`;
}

/** Pays for each wish in turn, and drops any that an earlier one has put out of reach. */
function declaring(start: Battle, ship: Ship, wishes: readonly Reaction[]) {
  let battle = start;
  const steps = wishes.flatMap((wish) => {
    const reaction = affordable(battle, shipOf(battle, ship.id), wish);
    if (!reaction) return [];
    const before = battle;
    battle = withReaction(battle, ship.id, reaction);
    return [{ wish, reaction, before }];
  });
  return { steps, end: battle };
}

export function ReactPanel({ view: { open: battle }, decision, orders, submit }: MnemePanelProps) {
  const ship = shipOf(battle, decision.ship);
  const [wishes, setWishes] = useState(() =>
    usualReactions(battle, ship, { allows: (type) => orders[type] !== 'never', tradesInitiative: true }).map(
      ({ using: _, ...wish }): Reaction => wish,
    ),
  );
  const [isStanding, setStanding] = useState(false);
  useDrawing([{ kind: 'highlight', piece: ship.id, tone: 'warning' }]);

  const { steps, end } = declaring(battle, ship, wishes);
  const offers = groupBy(conceivableReactions(battle, ship), keyOf);
  const asked = unique(legalReactions(battle, ship).map(({ type }) => type)).filter((type) => orders[type] === 'ask');

  function likeliest(ways: Reaction[]): Reaction {
    const paid = ways.map((way) => affordable(end, shipOf(end, ship.id), way));
    const free = paid.findIndex((way) => way && !way.using);
    return required(ways[Math.max(0, free >= 0 ? free : paid.findIndex(Boolean))], 'way to react');
  }

  function change(key: string, wish: Reaction | undefined): void {
    const kept = steps.map((step) => step.wish);
    const replaced = kept.flatMap((each) => (keyOf(each) === key ? (wish ?? []) : each));
    setWishes(wish && !replaced.includes(wish) ? [...replaced, wish] : replaced);
  }

  function declare(reactions: Reaction[]): void {
    const policies = asked.map((type) => [type, type === 'go-ballistic' ? 'never' : 'auto']);
    submit({ reactions }, isStanding ? { orders: { ...orders, ...Object.fromEntries(policies) } } : {});
  }

  return (
    <Panel
      question={questionFor(battle, ship)}
      hint={situationFor(battle, ship)}
      actions={
        <>
          {steps.length > 0 && (
            <Action primary onPress={() => declare(steps.map(({ reaction }) => reaction))}>
              Declare
            </Action>
          )}
          <Action primary={steps.length === 0} hotkey="space" onPress={() => declare([])}>
            Don’t react
          </Action>
        </>
      }
    >
      {offers.map((ways) => {
        const offer = likeliest(ways);
        const step = steps.find(({ wish }) => keyOf(wish) === keyOf(offer));
        return (
          <ReactionCard
            key={keyOf(offer)}
            battle={step?.before ?? end}
            ship={ship.id}
            wish={step?.wish ?? offer}
            isChosen={step !== undefined}
            onChange={(wish) => change(keyOf(offer), wish)}
          />
        );
      })}
      {asked.length > 0 && (
        <Toggle isOn={isStanding} onChange={setStanding}>
          <span className="quiet">From now on, decide {listed(asked.map((type) => REACTIONS[type].name))} for me</span>
        </Toggle>
      )}
    </Panel>
  );
}
