import { Button } from 'react-aria-components';
import { seatOf } from '#engine/roster';
import { legalPlays, waysToPlay } from '#games/fc-madness/choosing-cards';
import { Choice, Row } from '#kit/ui/controls/controls.tsx';
import { Refused } from '#kit/ui/panel/panel.tsx';
import { RuleLink } from '#kit/ui/panel/rule-link.tsx';
import { activeShips, shipOf } from '#rules/fc-madness/battle';
import { CARD_USES, type CardPlay, SORT_NAMES } from '#rules/fc-madness/cards/deck';
import { afterPlays, refusePlay } from '#rules/fc-madness/cards/playing';
import type { Battle } from '#rules/fc-madness/state';
import type { FcDecision, FcView } from '#rules/fc-madness/types';
import { firstOf } from '#support/choosing';
import { groupBy, sequence } from '#support/lists';
import { required } from '#support/lookup';
import { CardFace, Hand } from './card-face';
import { PlayDetails } from './play-details';

interface Props {
  /** Without the effects of `plays`. */
  view: FcView;
  decision: FcDecision;
  /** Every play that this decision allows, whatever the hand. */
  offered: readonly CardPlay[];
  plays: readonly CardPlay[];
  onChange(plays: CardPlay[]): void;
}

function wayName(battle: Battle, { ship, from = ship, lender, sort }: CardPlay): string {
  const carried = lender ? `, by the Leadership of ${shipOf(battle, lender).name}` : '';
  return `${sort ? SORT_NAMES[sort] : 'Card'} from ${shipOf(battle, from).name}${carried}`;
}

/** Which ship it is played on, and whose card it is, where the view shows a choice. */
function Routing({ view, decision, offered, plays, place, onChange }: Props & { place: number }) {
  const battle = view.open;
  const play = required(plays[place], 'play');
  const waysOf = (each: CardPlay) => waysToPlay(view, decision, plays.toSpliced(place, 1), each);
  const elsewhere = offered.filter(({ use }) => use === play.use).flatMap((each) => waysOf(each)[0] ?? []);
  const ways = waysOf(play);
  const replace = (chosen: CardPlay | undefined) => chosen && onChange(plays.with(place, chosen));
  return (
    <>
      {elsewhere.some(({ ship }) => ship !== play.ship) && (
        <Choice
          label="Play it on"
          options={elsewhere.map(({ ship }) => ({ value: ship, label: shipOf(battle, ship).name }))}
          value={play.ship}
          onChange={(id) => replace(elsewhere.find(({ ship }) => ship === id))}
        />
      )}
      {ways.length > 1 ? (
        <details open={play.use === 'lend' || undefined}>
          <summary className="quiet">{wayName(battle, play)}</summary>
          <Choice
            label="Card from"
            options={ways.map((way) => ({ value: wayName(battle, way), label: wayName(battle, way) }))}
            value={wayName(battle, play)}
            onChange={(name) => replace(ways.find((way) => wayName(battle, way) === name))}
          />
        </details>
      ) : (
        <p className="quiet">
          {wayName(battle, play)}, for {shipOf(battle, play.ship).name}.
        </p>
      )}
    </>
  );
}

export function CardTray(props: Props) {
  const { view, decision, offered, plays, onChange } = props;
  const battle = view.open;
  const { side } = seatOf(battle, decision.seat);
  const holders = activeShips(battle).filter((ship) => ship.side === side && (ship.cards > 0 || ship.boons.lent));
  const uses = groupBy(offered, ({ use }) => use).map((group) => ({
    ...CARD_USES[required(group[0], 'play').use],
    next: firstOf(
      group.filter(({ use, ship }) => !plays.some((play) => play.use === use && play.ship === ship)),
      (play) => waysToPlay(view, decision, plays, play)[0],
    ),
  }));

  return (
    <>
      <div className="card-grid">
        {uses.map(({ sort, title, next }) => (
          <Button
            key={title}
            className="card-button"
            aria-label={`Play ${title}`}
            isDisabled={!next}
            onPress={() => next && onChange([...plays, next])}
          >
            <CardFace sort={sort}>{title}</CardFace>
          </Button>
        ))}
      </div>
      {uses.some(({ next }) => !next) && (
        <p className="quiet">
          {side in view.secrets
            ? 'A dim use is chosen already, or needs a card that you do not hold.'
            : 'Hold P to peek, and choose a card while you do.'}
        </p>
      )}
      {sequence(plays.length).map((place) => {
        const play = required(plays[place], 'play');
        const before = afterPlays(battle, legalPlays(battle, decision, plays.slice(0, place)));
        const { title, rule } = CARD_USES[play.use];
        return (
          <div key={place} className="staged">
            <Row label={<RuleLink rule={rule}>{title}, with this order</RuleLink>}>
              <Button className="chip" onPress={() => onChange(plays.toSpliced(place, 1))}>
                Take back
              </Button>
            </Row>
            <PlayDetails
              battle={before}
              decision={decision}
              play={play}
              onChange={(changes) => onChange(plays.with(place, { ...play, ...changes }))}
            />
            <Routing {...props} place={place} />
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
