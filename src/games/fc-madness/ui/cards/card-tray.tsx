import { Button } from 'react-aria-components';
import { groupBy, sequence, sum } from '../../../../engine/lists';
import { required } from '../../../../engine/lookup';
import { seatOf } from '../../../../engine/roster';
import { activeShips, shipOf, shipsAt } from '../../../../rules/fc-madness/battle';
import { couldBeHelped } from '../../../../rules/fc-madness/cards/command';
import { CARD_USES, type CardPlay } from '../../../../rules/fc-madness/cards/deck';
import { afterPlays, conceivablePlays, refusePlay, withSource } from '../../../../rules/fc-madness/cards/playing';
import { isRepairPhase } from '../../../../rules/fc-madness/damage/repairs';
import type { Battle } from '../../../../rules/fc-madness/state';
import type { FcDecision, FcView } from '../../../../rules/fc-madness/types';
import { Choice, Row } from '../../../../ui/parts/controls';
import { Refused } from '../../../../ui/parts/panel';
import { RuleLink } from '../../../../ui/parts/rule-link';
import { CardFace, Hand } from './card-face';
import { PlayDetails } from './play-details';

interface Props {
  /** Without the effects of `plays`. */
  view: FcView;
  decision: FcDecision;
  /** Every play that the moment allows, whatever the hand. */
  offered: readonly CardPlay[];
  plays: readonly CardPlay[];
  onChange(plays: CardPlay[]): void;
}

/** The plays that the screen may offer: the same for any hand of the same size. */
export function playsToOffer(battle: Battle, decision: FcDecision): CardPlay[] {
  if (!battle.houseRules.cards) return [];
  if (decision.kind === 'repair' && !isRepairPhase(shipOf(battle, decision.ship))) return [];
  const cards = sum(shipsAt(battle, decision.seat).map((ship) => ship.cards));
  const isWithinReach = ({ use, ship }: CardPlay) =>
    use === 'lend' ? cards > 1 : decision.kind === 'plot' || couldBeHelped(battle, shipOf(battle, ship));
  return conceivablePlays(battle, decision).filter(isWithinReach);
}

/** Those that are legal so far, each judged after the ones before it. */
export function legalPlays(battle: Battle, decision: FcDecision, plays: readonly CardPlay[]): CardPlay[] {
  const legal: CardPlay[] = [];
  for (const play of plays) {
    if (!refusePlay(afterPlays(battle, legal), decision, play)) legal.push(play);
  }
  return legal;
}

export function CardTray({ view, decision, offered, plays, onChange }: Props) {
  const battle = view.open;
  const { side } = seatOf(battle, decision.seat);
  const holders = activeShips(battle).filter((ship) => ship.side === side && (ship.cards > 0 || ship.boons.lent));

  /** Where the hands are in sight, the card is found for the player. */
  function sourced(play: CardPlay): CardPlay {
    const found = side in view.secrets ? withSource(view, decision, [], play) : undefined;
    return found ?? (play.use === 'lend' ? { ...play, from: holders[0]?.id, lender: holders[0]?.id } : play);
  }

  return (
    <>
      <div className="card-grid">
        {groupBy(offered, ({ use }) => use).map((group) => {
          const next = group.find(({ use, ship }) => !plays.some((play) => play.use === use && play.ship === ship));
          const { sort, title } = CARD_USES[required(group[0], 'play').use];
          return (
            <Button
              key={title}
              className="card-button"
              aria-label={`Play ${title}`}
              isDisabled={!next}
              onPress={() => next && onChange([...plays, sourced(next)])}
            >
              <CardFace sort={sort}>{title}</CardFace>
            </Button>
          );
        })}
      </div>
      {sequence(plays.length).map((place) => {
        const play = required(plays[place], 'play');
        const before = afterPlays(battle, legalPlays(battle, decision, plays.slice(0, place)));
        const { title, rule } = CARD_USES[play.use];
        const others = offered.filter(({ use }) => use === play.use);
        return (
          <div key={place} className="staged">
            <Row label={<RuleLink rule={rule}>{title}, with this order</RuleLink>}>
              <Button className="chip" onPress={() => onChange(plays.toSpliced(place, 1))}>
                Take back
              </Button>
            </Row>
            {others.length > 1 && (
              <Choice
                label="Play it on"
                options={others.map(({ ship }) => ({ value: ship, label: shipOf(battle, ship).name }))}
                value={play.ship}
                onChange={(id) => onChange(plays.with(place, sourced(others.find(({ ship }) => ship === id) ?? play)))}
              />
            )}
            <PlayDetails
              battle={before}
              decision={decision}
              play={play}
              onChange={(changes) => onChange(plays.with(place, { ...play, ...changes }))}
            />
            <Refused refusal={refusePlay(before, decision, play)} />
          </div>
        );
      })}
      {holders.slice(0, 3).map((ship) => (
        <Row key={ship.id} label={`${ship.name} holds`}>
          <Hand view={view} ship={ship} />
        </Row>
      ))}
    </>
  );
}
