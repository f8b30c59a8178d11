import type { PollRow, Polls } from '#engine/polls';
import { activeCraft, craftAt, nearestEnemy, pieceOf, shipOf } from '#rules/fc-madness/battle';
import { sightingOf } from '#rules/fc-madness/fire/sighting';
import { now } from '#rules/fc-madness/impulse-chart';
import { turnModeOf } from '#rules/fc-madness/movement/maneuvers';
import { braceQuestion } from '#rules/fc-madness/questions/brace';
import { yetToBeCalled } from '#rules/fc-madness/questions/call';
import type { Battle } from '#rules/fc-madness/state';
import type { Fc, FcDecision, FcView, ShipDecision } from '#rules/fc-madness/types';
import { sum, unique } from '#support/lists';
import { counted, listed } from '#support/words';
import { defaultChoice, expectedDamage, makeSubmission, shipsAbleToAct } from './choosing-activity';
import { allStraightOn } from './group-orders';
import type { FcOrders } from './orders-state';
import { type ActivityDecision, enemyActivity, intentOf } from './standing-orders';

/** Two players take turns faster than they answer a poll. */
const FEWEST_SEATS = 3;

const HEADINGS = {
  call: { question: 'Does anyone act?', usual: 'Nobody' },
  fire: { question: 'Me too: does anyone add fire?', usual: 'Nobody else' },
  launch: { question: 'Me too: does anyone launch?', usual: 'Nobody else' },
  move: { question: 'Does anyone plot a course?', usual: 'The rest go straight on' },
  brace: { question: 'Damage is about to land', usual: 'Take it all as advised' },
};

const isActivity = (decision: FcDecision): decision is ActivityDecision =>
  ['call', 'fire', 'launch'].includes(decision.kind);

const plannedCards = (orders: FcOrders, battle: Battle) => Object.values(intentOf(orders, battle)?.cards ?? {}).flat();

function declarationsText(battle: Battle): string | undefined {
  const salvos = unique(
    battle.declared.map(({ ship, target }) => `${shipOf(battle, ship).name} at ${pieceOf(battle, target).name}`),
  );
  return salvos.length > 0 ? `Firing so far: ${listed(salvos)}. All fire is simultaneous.` : undefined;
}

/** One for each seat, which speaks for all its ships. */
const firstOfEachSeat = <D extends FcDecision>(decisions: D[]) =>
  decisions.filter(({ seat }, index) => decisions.findIndex((each) => each.seat === seat) === index);

function upcoming(battle: Battle, owed: FcDecision): FcDecision[] {
  const about = (ship: string) => ({ ...owed, seat: shipOf(battle, ship).seat, ship }) as FcDecision;
  switch (owed.kind) {
    case 'call':
      return yetToBeCalled(battle);
    case 'fire':
    case 'launch': {
      const { kind } = owed;
      return battle.toAsk
        .map((seat) => ({ kind, seat }))
        .filter((each) => shipsAbleToAct(battle, each)[kind].length > 0);
    }
    case 'move':
      return [
        owed,
        ...activeCraft(battle).flatMap(({ id, speed }) => (speed > 0 && id !== owed.ship ? about(id) : [])),
      ];
    case 'brace':
      return firstOfEachSeat(battle.volleys.map(({ target }) => about(target)));
    default:
      return [];
  }
}

function activityRow(view: FcView, decision: ActivityDecision, orders: FcOrders): PollRow<FcOrders> {
  const battle = view.open;
  const choice = defaultChoice(view, decision, orders);
  const isPlanned = Boolean(intentOf(orders, battle)?.shots.length);
  const { shots } = choice;
  const [ship] = craftAt(battle, decision.seat).filter(({ id }) => id === choice.ship);
  const enemy = ship && nearestEnemy(battle, ship);
  const targets = listed(unique(shots.map(({ target }) => pieceOf(battle, target).name)));
  const range = ship && enemy ? `range ${sightingOf(ship, enemy).range}` : 'no enemy in sight';
  const salvo = `${counted(shots.length, 'weapon')} at ${targets}, about ${Math.round(expectedDamage(view, shots))} damage`;
  const firing = makeSubmission(battle, decision, orders, choice, plannedCards(orders, battle));
  if (isPlanned) return { note: `Fires ${salvo}`, usual: firing };

  const usual = makeSubmission(battle, decision, orders, { ...choice, shots: [] }, plannedCards(orders, battle));
  if (shots.length === 0) return { note: `Nearest enemy at ${range}`, usual };
  return { note: `At ${range}: ${salvo}`, usual, offer: { ...firing, label: `Fire ${shots.length}` } };
}

function moveRow({ open: battle }: FcView, { ship: id, seat }: ShipDecision, orders: FcOrders): PollRow<FcOrders> {
  const ship = shipOf(battle, id);
  const moving = craftAt(battle, seat).filter(({ speed }) => speed > 0);
  const courses = { ...orders.courses, ...allStraightOn(battle, [ship, ...moving], orders.courses) };
  const [maneuver] = courses[id] ?? [];
  return {
    note: `${ship.name}: speed ${ship.speed}, turn mode ${turnModeOf(battle, ship)}`,
    usual: { answer: maneuver && { maneuver }, orders: { ...orders, courses } },
  };
}

function braceRow(view: FcView, decision: ShipDecision<'brace'>, orders: FcOrders): PollRow<FcOrders> {
  const { open: battle } = view;
  const volleys = battle.volleys.filter(({ target }) => shipOf(battle, target).seat === decision.seat);
  const blows = unique(volleys.map(({ target }) => target)).map((id) => {
    const own = volleys.filter(({ target }) => target === id);
    return `${sum(own.map(({ damage }) => damage))} on ${shipOf(battle, id).name} in ${counted(own.length, 'volley')}`;
  });
  const answer = battle.volleys[0]?.target === decision.ship ? braceQuestion.suggest(view, decision) : undefined;
  return { note: listed(blows), usual: { answer, orders: { ...orders, bracesAt: now(battle) } } };
}

export const polls: Polls<Fc, FcOrders> = {
  upcoming,

  basis(battle, decision) {
    if (isActivity(decision)) return enemyActivity(battle, decision);
    if (decision.kind !== 'move') return now(battle);
    const { hex, facing } = shipOf(battle, decision.ship);
    return { turn: battle.turn, hex, facing };
  },

  // Each volley may change what the ship can do about the next.
  isAnswerableEarly: ({ kind }) => kind !== 'brace',

  heading(battle, decisions) {
    const kind = decisions[0]?.kind as keyof typeof HEADINGS;
    const count = kind === 'brace' ? battle.volleys.length : unique(decisions.map(({ seat }) => seat)).length;
    if (battle.seats.length < FEWEST_SEATS || count < (isActivity(decisions[0] as FcDecision) ? 1 : 2))
      return undefined;
    const hint =
      kind === 'brace'
        ? 'The advice is to reinforce a shield only where damage would get through.'
        : declarationsText(battle);
    return { ...HEADINGS[kind], hint };
  },

  row(view, decision, orders) {
    if (isActivity(decision)) return activityRow(view, decision, orders);
    return decision.kind === 'brace'
      ? braceRow(view, decision, orders)
      : moveRow(view, decision as ShipDecision, orders);
  },
};
