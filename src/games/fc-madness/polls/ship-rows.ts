import type { PollRow } from '#engine/polls';
import { FACINGS } from '#geometry/hex';
import { noteOn } from '#kit/poll-notes';
import { craftAt, shipOf } from '#rules/fc-madness/battle';
import { boxKey, boxName } from '#rules/fc-madness/damage/boxes';
import { shieldBoxesLost } from '#rules/fc-madness/damage/shields';
import { makeEnergyText } from '#rules/fc-madness/energy';
import { shieldName } from '#rules/fc-madness/fire/sighting';
import { afterManeuver, turnModeOf } from '#rules/fc-madness/movement/maneuvers';
import { isNavigable } from '#rules/fc-madness/movement/terrain';
import { spendable } from '#rules/fc-madness/power/power';
import { braceQuestion } from '#rules/fc-madness/questions/brace';
import { defensivePhasersQuestion } from '#rules/fc-madness/questions/defensive-phasers';
import { defensiveTractorsQuestion } from '#rules/fc-madness/questions/defensive-tractors';
import { regenerateQuestion } from '#rules/fc-madness/questions/regenerate';
import { repairQuestion } from '#rules/fc-madness/questions/repair';
import { threatsTo } from '#rules/fc-madness/seekers/defensive-fire';
import type { Maneuver } from '#rules/fc-madness/state';
import type { FcDecision, FcView, ShipDecision } from '#rules/fc-madness/types';
import { groupBy } from '#support/lists';
import { counted, listed } from '#support/words';
import { blowsText, bracingForAll, volleysOn } from '../bracing';
import { tracksAlong } from '../course';
import { allStraightOn } from '../group-orders';
import type { FcOrders } from '../orders-state';

type Row = PollRow<FcOrders>;

function moveRow({ open: battle }: FcView, { ship: id, seat }: ShipDecision, orders: FcOrders): Row {
  const ship = shipOf(battle, id);
  const moving = craftAt(battle, seat).filter(({ speed }) => speed > 0);
  const courses = { ...orders.courses, ...allStraightOn(battle, [ship, ...moving], orders.courses) };
  const [maneuver] = courses[id] ?? [];
  const mode = turnModeOf(battle, ship);
  const ahead = tracksAlong(ship, new Array<Maneuver>(mode + 3).fill('straight'));
  const clear = ahead.findIndex(({ hex }) => !isNavigable(battle, hex));
  const warning = clear < 0 ? '' : `. Must turn: ${counted(clear, 'clear hex', 'clear hexes')} ahead`;
  // Nobody's silence takes a ship out of the battle: its player is asked on their own.
  const isSafe = maneuver && isNavigable(battle, afterManeuver(ship, maneuver).hex);
  return {
    note: `speed ${ship.speed}, turn mode ${mode}${warning}`,
    usual: { answer: isSafe ? { maneuver } : undefined, orders: { ...orders, courses } },
  };
}

function braceRow(view: FcView, decision: ShipDecision<'brace'>, orders: FcOrders): Row {
  const { open: battle } = view;
  const answer = battle.volleys[0]?.target === decision.ship ? braceQuestion.suggest(view, decision) : undefined;
  return {
    note: blowsText(battle, decision, volleysOn(battle, decision.seat)),
    usual: { answer, orders: bracingForAll(orders, battle, decision.seat) },
  };
}

function phasersRow(view: FcView, decision: ShipDecision<'defensive-phasers'>): Row {
  const answer = defensivePhasersQuestion.suggest(view, decision);
  const threats = counted(threatsTo(view.open, decision.ship).length, 'seeker');
  if (answer.shots.length === 0) return { note: `holds its fire against ${threats}`, usual: { answer } };
  return {
    note: `fires ${counted(answer.shots.length, 'phaser')} at ${threats}`,
    usual: { answer },
    offer: { answer: { shots: [] }, label: 'Hold fire' },
  };
}

function tractorsRow(view: FcView, decision: ShipDecision<'defensive-tractors'>): Row {
  const answer = defensiveTractorsQuestion.suggest(view, decision);
  const threats = counted(threatsTo(view.open, decision.ship).length, 'seeker');
  return {
    note: `holds ${answer.targets.length} of ${threats}`,
    usual: { answer },
    offer: answer.targets.length > 0 ? { answer: { targets: [] }, label: 'Hold none' } : undefined,
  };
}

function regenerateRow(view: FcView, decision: ShipDecision<'regenerate'>): Row {
  const ship = shipOf(view.open, decision.ship);
  const losses = FACINGS.flatMap((shield) => {
    const lost = shieldBoxesLost(view.open, ship, shield);
    return lost > 0 ? `${lost} from ${shieldName(shield)}` : [];
  });
  return {
    note: `${makeEnergyText(spendable(ship))} energy; lost ${listed(losses)}`,
    usual: { answer: regenerateQuestion.suggest(view, decision) },
  };
}

function repairRow(view: FcView, decision: ShipDecision<'repair'>): Row {
  const ship = shipOf(view.open, decision.ship);
  const answer = repairQuestion.suggest(view, decision);
  const boxes = groupBy(answer.boxes, boxKey).flatMap(([box, ...more]) =>
    box ? `${boxName(view.open, ship, box)}${more.length > 0 ? ` ×${more.length + 1}` : ''}` : [],
  );
  const work = [boxes.length > 0 && `repairs ${listed(boxes)}`, answer.reloads.length > 0 && 'reloads'].filter(Boolean);
  return { note: work.join('; ') || 'could only shift shield boxes', usual: { answer } };
}

function rowOf(view: FcView, decision: FcDecision, orders: FcOrders): Row {
  switch (decision.kind) {
    case 'defensive-phasers':
      return phasersRow(view, decision);
    case 'defensive-tractors':
      return tractorsRow(view, decision);
    case 'regenerate':
      return regenerateRow(view, decision);
    case 'repair':
      return repairRow(view, decision);
    default:
      return moveRow(view, decision as ShipDecision, orders);
  }
}

/** The row of any poll but those about activity. */
export function shipRow(view: FcView, decision: FcDecision, orders: FcOrders): Row {
  if (decision.kind === 'brace') return braceRow(view, decision, orders);
  const row = rowOf(view, decision, orders);
  return { ...row, note: noteOn(view.open, decision, shipOf(view.open, (decision as ShipDecision).ship), row.note) };
}
