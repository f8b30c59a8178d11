import { oddsOfAttack } from '#games/mneme/odds';
import { cheapestWay, keyOf, rehearseReactions } from '#games/mneme/reaction-draft';
import { questionFor, situationFor } from '#games/mneme/situation';
import { hasMoreToCome, type MnemeOrders, turnAtHand } from '#games/mneme/standing-orders';
import { firepower } from '#games/mneme/threat';
import { meanText } from '#kit/threat';
import { Toggle } from '#kit/ui/controls/controls.tsx';
import { useDrawing } from '#kit/ui/map/use-drawing';
import { useDraft } from '#kit/ui/panel/drafts';
import { GiveAndTake } from '#kit/ui/panel/give-and-take.tsx';
import { Action, Panel } from '#kit/ui/panel/panel.tsx';
import { usualReactions } from '#rules/mneme/advice/reactions';
import { shipOf } from '#rules/mneme/battle';
import { legalReactions, offeredReactions } from '#rules/mneme/reactions/declaring';
import { REACTIONS, type Reaction } from '#rules/mneme/reactions/reaction';
import type { Battle, Ship } from '#rules/mneme/state';
import { groupBy, unique } from '#support/lists';
import { listed } from '#support/words';
import type { MnemePanelProps } from '../props';
import { ReactionCard } from './reaction-card';

/** An attack on the ship, beside what its own gunners could do to the attacker. */
function DeclaredFire({ battle, ship }: { battle: Battle; ship: Ship }) {
  const { attack } = battle;
  if (attack?.target !== ship.id) return null;
  const attacker = shipOf(battle, attack.attacker);
  return (
    <GiveAndTake
      give={{ figure: meanText(firepower(battle, ship, attacker)), detail: `to ${attacker.name}, in its own turn` }}
      take={{ figure: meanText(oddsOfAttack(battle, attack).damage), detail: 'if unanswered' }}
    />
  );
}

export function ReactPanel({ view: { open: battle }, decision, orders, submit }: MnemePanelProps) {
  const ship = shipOf(battle, decision.ship);
  const [wishes, setWishes] = useDraft('wishes', () =>
    usualReactions(battle, ship, { allows: (type) => orders[type] !== 'never', tradesInitiative: true }).map(
      ({ using: _, ...wish }): Reaction => wish,
    ),
  );
  const [isStanding, setStanding] = useDraft('isStanding', false);
  useDrawing([{ kind: 'highlight', piece: ship.id, tone: 'warning' }]);

  const { steps, end } = rehearseReactions(battle, ship, wishes);
  const ticked = steps.map(({ reaction }) => reaction);
  const offers = groupBy(offeredReactions(battle, ship), keyOf);
  const asked = unique(legalReactions(battle, ship).map(({ type }) => type)).filter((type) => orders[type] === 'ask');

  function change(key: string, wish: Reaction | undefined): void {
    const kept = steps.map((step) => step.wish);
    const replaced = kept.flatMap((each) => (keyOf(each) === key ? (wish ?? []) : each));
    setWishes(wish && !replaced.includes(wish) ? [...replaced, wish] : replaced);
  }

  function declare(reactions: Reaction[], more: Partial<MnemeOrders> = {}): void {
    const policies = asked.map((type) => [type, type === 'go-ballistic' ? 'never' : 'auto']);
    submit({ reactions }, { orders: { ...orders, ...(isStanding && Object.fromEntries(policies)), ...more } });
  }

  return (
    <Panel
      question={questionFor(battle, ship)}
      hint={situationFor(battle, ship)}
      actions={
        <>
          {steps.length > 0 && (
            <Action primary onPress={() => declare(ticked)}>
              Declare
            </Action>
          )}
          <Action primary={steps.length === 0} hotkey="space" onPress={() => declare([])}>
            Don’t react
          </Action>
          {hasMoreToCome(battle) && (
            <Action hotkey="f" onPress={() => declare(ticked, { leftToCrew: turnAtHand(battle) })}>
              This, then as advised for {shipOf(battle, battle.turn?.ship).name}’s turn
            </Action>
          )}
        </>
      }
    >
      <DeclaredFire battle={battle} ship={ship} />
      {offers.map((ways) => {
        const offer = cheapestWay(end, ship.id, ways);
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
