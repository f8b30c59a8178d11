import { create } from 'mutative';
import type { Refusal, SideId } from '#engine/contract';
import { refusalFor } from '#engine/refusals';
import { seatOf } from '#engine/roster';
import { firstOf } from '#support/choosing';
import { hasRepeats, unique, withId } from '#support/lists';
import { activeShips, enemyShips, findShip, hasControl, secretsOf, shipOf, shipsAt } from '../battle';
import type { Battle, Secrets, Ship, ShipId } from '../state';
import { type FcDecision, type FcTransaction, type FcView, refusal } from '../types';
import { mayPlayOn } from './command';
import { CARD_USES, type CardPlay, type CardSort, type CardUse, momentOf, SORT_NAMES, USE_IDS } from './deck';
import { EFFECTS } from './effects';
import { handOf, without } from './hands';

type Plays = readonly CardPlay[];

function isLent(battle: Battle, { use, ship, from }: CardPlay): boolean {
  return from === undefined && shipOf(battle, ship).boons.lent === CARD_USES[use].sort;
}

/** The cards that a play takes, and from which ships. */
function cardsSpent(battle: Battle, play: CardPlay): { holder: ShipId; sort: CardSort }[] {
  const sort = play.use === 'lend' ? (play.sort ?? 'leadership') : CARD_USES[play.use].sort;
  return [
    ...(isLent(battle, play) ? [] : [{ holder: play.from ?? play.ship, sort }]),
    ...(play.lender === undefined ? [] : [{ holder: play.lender, sort: 'leadership' as const }]),
  ];
}

function takeEffect(battle: Battle, play: CardPlay): void {
  const ship = shipOf(battle, play.ship);
  if (isLent(battle, play)) delete ship.boons.lent;
  EFFECTS[play.use].apply(battle, ship, play);
}

/** The battle as it would be once these legal plays had taken effect. */
export function afterPlays(battle: Battle, plays: Plays = []): Battle {
  return create(battle, (draft) => {
    for (const play of plays) takeEffect(draft, play);
  });
}

/** The ships that a card could be played on as part of this decision. */
function shipsInQuestion(battle: Battle, decision: FcDecision, use: CardUse): Ship[] {
  if (use === 'lend') return enemyShips(battle, seatOf(battle, decision.seat).side);
  return shipsAt(battle, decision.seat).filter(({ id }) => !('ship' in decision) || decision.ship === id);
}

function refuseRoute(battle: Battle, side: SideId, ship: Ship, play: CardPlay): Refusal | undefined {
  const [holder, lender] = [
    findShip(battle, play.from ?? ship.id),
    findShip(battle, play.lender ?? play.from ?? ship.id),
  ];
  if (holder?.side !== side || lender?.side !== side)
    return refusal('fc-madness/card-draw', 'Cards come from the ships of your own side.');
  if (play.lender !== undefined)
    return holder.id === ship.id
      ? refusal('fc-madness/card-lend', 'Leadership carries a card only to another ship.')
      : undefined;
  if (isLent(battle, play) || mayPlayOn(battle, holder, ship)) return undefined;
  if (!hasControl(ship)) return refusal('fc-madness/card-control-boxes', `${ship.name} has no control boxes.`);
  return refusal('fc-madness/command-ship', `${holder.name} does not command ${ship.name}.`);
}

/** All that can be judged without seeing a hand. */
export function refusePlay(battle: Battle, decision: FcDecision, play: CardPlay): Refusal | undefined {
  const { rule, moments, title } = CARD_USES[play.use];
  const moment = momentOf(decision);
  if (!battle.houseRules.cards) return refusal('fc-madness/card-draw', 'This game is played without cards.');
  if (!moments.includes(moment)) return refusal(rule, `This is not a moment for "${title}".`);
  const ship = withId(shipsInQuestion(battle, decision, play.use), play.ship);
  if (!ship) return refusal(rule, `It cannot be played on "${play.ship}" now.`);
  const effect = EFFECTS[play.use];
  const reason = effect.idle?.(battle, ship, moment) || effect.wrong?.(battle, ship, play, moment);
  return refuseRoute(battle, seatOf(battle, decision.seat).side, ship, play) ?? refusalFor(rule, reason || undefined);
}

/** Cards that sealed plots and moves have already spoken for are not free to play. */
export function refuseUnheld(battle: Battle, secrets: Secrets, plays: Plays): Refusal | undefined {
  const sealed = [...Object.values(secrets.plots), ...Object.values(secrets.moves)].flatMap(({ cards = [] }) => cards);
  const spent = [...sealed, ...plays].flatMap((play) => cardsSpent(battle, play));
  return firstOf(unique(spent.map(({ holder }) => holder)), (holder) => {
    const [missing] = without(
      spent.filter((card) => card.holder === holder).map(({ sort }) => sort),
      handOf(secrets, holder),
    );
    return (
      missing &&
      refusal('fc-madness/card-draw', `${shipOf(battle, holder).name} has no ${SORT_NAMES[missing]} card to play.`)
    );
  });
}

/** Why the cards are not there to be spent. A view without the hands can be sure only of a lent one. */
function refuseSpending({ open, secrets }: FcView, side: SideId, plays: Plays): Refusal | undefined {
  if (hasRepeats(plays.filter((play) => isLent(open, play)).map(({ ship }) => ship)))
    return refusal('fc-madness/card-lend', 'A lent card is played once.');
  const own = secrets[side];
  if (own) return refuseUnheld(open, own, plays);
  return plays.some((play) => cardsSpent(open, play).length > 0)
    ? refusal('fc-madness/sealed-orders', 'A card is chosen with the hand in sight.')
    : undefined;
}

export function refusePlays(view: FcView, decision: FcDecision, plays: Plays): Refusal | undefined {
  if (plays.length === 0) return undefined;
  return (
    firstOf(plays, (play, index) => refusePlay(afterPlays(view.open, plays.slice(0, index)), decision, play)) ??
    refuseSpending(view, seatOf(view.open, decision.seat).side, plays)
  );
}

export function playCards(tx: FcTransaction, plays: Plays = []): void {
  for (const play of plays) {
    tx.announce(
      { type: 'cardPlayed', rule: CARD_USES[play.use].rule, ship: play.ship, play, reveals: true },
      (battle, secrets) => {
        for (const { holder, sort } of cardsSpent(battle, play)) {
          const { hands } = secretsOf(secrets, shipOf(battle, holder).side);
          hands[holder] = without(hands[holder] ?? [], [sort]);
          shipOf(battle, holder).cards -= 1;
        }
        takeEffect(battle, play);
      },
    );
  }
}

/** Every use that this decision allows, on each ship that it would help, with its usual details. No hand is read. */
export function conceivablePlays(battle: Battle, decision: FcDecision): CardPlay[] {
  const moment = momentOf(decision);
  return USE_IDS.filter((use) => CARD_USES[use].moments.includes(moment)).flatMap((use) =>
    shipsInQuestion(battle, decision, use)
      .filter((ship) => !EFFECTS[use].idle?.(battle, ship, moment))
      .map((ship) => {
        const details = Object.entries(EFFECTS[use].usual?.(battle, ship) ?? {}).filter(
          ([, value]) => value !== undefined,
        );
        return { use, ship: ship.id, ...Object.fromEntries(details) };
      }),
  );
}

/** The play with its cards taken from each hand that the view knows to hold them: its own, a commander's, or any by Leadership. */
export function sourcesOf(view: FcView, decision: FcDecision, others: Plays, wish: CardPlay): CardPlay[] {
  const battle = view.open;
  const { side } = seatOf(battle, decision.seat);
  const secrets = view.secrets[side];
  const { from: _from, lender: _lender, ...play } = wish;
  const holdersOf = (sort: CardSort | undefined) =>
    activeShips(battle).filter(({ id }) => secrets && sort && handOf(secrets, id).includes(sort));
  const isOpen = (route: CardPlay) =>
    !refuseRoute(battle, side, shipOf(battle, play.ship), route) &&
    // Without the hands, the other plays must be taken on trust.
    !refuseSpending(view, side, [...others.filter((other) => secrets || isLent(battle, other)), route]);

  const holders = holdersOf(play.use === 'lend' ? play.sort : CARD_USES[play.use].sort).map(({ id }) => ({
    ...play,
    from: id,
  }));
  const direct = [play, ...holders.filter(({ from }) => from !== play.ship || isLent(battle, play))];
  const carried = holdersOf('leadership').flatMap(({ id }) =>
    holders.filter((route) => !isOpen(route)).map((route) => ({ ...route, lender: id })),
  );
  return [...direct, ...carried].filter(isOpen);
}

/** The play from the nearest of its sources, if it is legal after the earlier ones. */
export function withSource(view: FcView, decision: FcDecision, earlier: Plays, play: CardPlay): CardPlay | undefined {
  return sourcesOf(view, decision, earlier, play).find((route) => !refusePlays(view, decision, [...earlier, route]));
}
