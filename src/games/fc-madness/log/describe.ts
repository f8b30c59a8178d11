import type { Result } from '../../../engine/contract';
import { groupBy } from '../../../engine/lists';
import type { Moment } from '../../../engine/moments';
import { seatOf, sideName } from '../../../engine/views';
import { capitalised, counted, listed } from '../../../engine/words';
import { FACING_LETTERS, FACINGS, makeHexNumber } from '../../../geometry/hex';
import { mountOf, pieceOf, shipOf } from '../../../rules/fc-madness/battle';
import { boxName } from '../../../rules/fc-madness/damage/boxes';
import { mountName } from '../../../rules/fc-madness/design';
import { makeEnergyText as points } from '../../../rules/fc-madness/energy';
import type { EventOf, FcEvent, SeekerFate } from '../../../rules/fc-madness/events';
import { shieldName } from '../../../rules/fc-madness/fire/sighting';
import type { Battle, Maneuver, PieceId } from '../../../rules/fc-madness/state';
import type { Fc } from '../../../rules/fc-madness/types';
import type { LogLine } from '../../game-module';
import { boxCount, profileName, salvoName } from '../words';
import { editText } from './edits';
import { sentenceFor } from './sentences';

const MOVES: Record<Maneuver | 'het', string> = {
  straight: 'moves ahead',
  'turn-left': 'turns left',
  'turn-right': 'turns right',
  'slip-left': 'slips left',
  'slip-right': 'slips right',
  het: 'makes a high energy turn',
};

const FATES: Record<SeekerFate, string> = {
  'shot-down': 'is shot down',
  collided: 'is destroyed in a collision',
  expired: 'burns out',
  unguided: 'loses guidance',
  'no-target': 'loses its target',
  'left-map': 'leaves the map',
  crashed: 'crashes into a planet',
};

const DETAILS: readonly FcEvent['type'][] = [
  'moved',
  'powerCounted',
  'plotSealed',
  'surplusDiscarded',
  'activityCalled',
  'cardsDrawn',
  'pulled',
  'dragged',
  'pullsSmoothed',
];

function shotText(event: EventOf<'shotResolved'>, nameOf: (id: PieceId) => string): string {
  const { ship, profile, target, range, needed, modifiers, damage, lostToCloak } = event;
  const adjusted = modifiers
    .map(({ amount, reason }) => `, ${amount > 0 ? '+' : '−'}${Math.abs(amount)} for ${reason}`)
    .join('');
  const roll = needed === null ? adjusted.slice(2) : `needs ${needed} or less${adjusted}`;
  const outcome = damage + lostToCloak > 0 ? `hits ${nameOf(target)} for ${damage}` : `misses ${nameOf(target)}`;
  const cloak = lostToCloak > 0 ? `; the cloak turns ${lostToCloak} aside` : '';
  return `${nameOf(ship)}'s ${profileName(profile)} ${outcome} at range ${range}${roll && ` (${roll})`}${cloak}.`;
}

function volleyText(event: EventOf<'volleyAbsorbed'>, name: string): string {
  const parts = [
    event.reinforcement > 0 && `${event.reinforcement} cancelled for ${points(event.cost)} energy`,
    event.shieldLost > 0 && `${event.shieldLost} on the shield`,
    event.armorLost > 0 && `${event.armorLost} on armor`,
    event.internals > 0 && `${event.internals} internal`,
  ];
  if (event.cause === 'breakdown') return `${name} takes ${event.internals} internal from the breakdown.`;
  const hit = `${name} takes ${event.damage}${event.cause === 'splash' ? ' of splash' : ''} on`;
  if (event.shieldLost === event.damage) return `${hit} shield ${shieldName(event.shield)}.`;
  return `${hit} ${shieldName(event.shield)}: ${listed(parts.filter((part) => part !== false))}.`;
}

function resultText(battle: Battle, { winner, scores }: Result): string {
  const tally = listed(battle.sides.map(({ id, name }) => `${name} ${scores[id]}`));
  return `${winner ? `${sideName(battle, winner)} wins` : 'The game is drawn'}. Points: ${tally}.`;
}

function sentence({ event, before, after }: Moment<Fc>): string {
  const battle = after.open;
  const nameOf = (id: PieceId) => (battle.ships[id] ?? battle.seekers[id] ?? pieceOf(before.open, id)).name;
  const ship = 'ship' in event ? nameOf(event.ship) : '';

  switch (event.type) {
    case 'turnBegan':
      return `Turn ${event.turn}`;
    case 'impulseBegan':
      return `Impulse ${event.impulse}`;
    case 'powerCounted':
      return `${ship} makes ${event.output} energy, has ${points(event.batteries)} in batteries and ${event.paid ? 'pays' : 'cannot pay'} ${points(event.housekeeping)} for housekeeping.`;
    case 'wentWithoutPower':
      return `${ship} ${event.shieldsDropped ? 'drops its shields to free its power' : 'keeps its shields up and drifts'}.`;
    case 'seekerKept':
      return `${ship} keeps ${nameOf(event.seeker)} in its tractor, off ${shieldName(event.shield)}.`;
    case 'seekerReleased':
      return `${nameOf(event.seeker)} comes free of ${ship}'s tractor.`;
    case 'plotSealed':
      return `${ship} seals its orders, at speed ${event.plot.speed}.`;
    case 'plotRevealed': {
      const extras = (['loading', 'upkeep'] as const).flatMap((cost) =>
        event[cost] > 0 ? `${points(event[cost])} for ${cost}` : [],
      );
      const lost = event.lost.length > 0 ? ` It empties ${listed(event.lost.map((id) => `tube ${id}`))}.` : '';
      return `${ship} goes ${event.reverse ? 'astern ' : ''}at speed ${event.speed} for ${points(event.movement)} energy${extras.length > 0 ? `, and pays ${listed(extras)}` : ''}.${lost}`;
    }
    case 'shieldsRegenerated': {
      const restored = FACINGS.filter((shield) => event.boxes[shield]).map(
        (shield) => `${boxCount(event.boxes[shield] ?? 0)} of ${shieldName(shield)}`,
      );
      return `${ship} regenerates ${listed(restored)} for ${points(event.cost)} energy.`;
    }
    case 'moved': {
      const isAstern = event.maneuver === 'straight' && battle.ships[event.piece]?.reverse;
      return `${nameOf(event.piece)} ${isAstern ? 'moves astern' : MOVES[event.maneuver]} to ${makeHexNumber(event.to)}.`;
    }
    case 'pivoted':
      return `${ship} swings round to face ${FACING_LETTERS[event.facing]}.`;
    case 'disengaged':
      return `${ship} leaves the battle.`;
    case 'seekerImpacted':
      return `${nameOf(event.seeker)} reaches ${ship} on ${shieldName(event.shield)}.`;
    case 'seekerRemoved':
      return `${nameOf(event.seeker)} ${FATES[event.fate]}.`;
    case 'addFired':
      return `${ship}'s ADD ${event.hit ? 'hits' : 'misses'} ${nameOf(event.seeker)} (needs ${event.needed} or less).`;
    case 'seekerHeld':
      return `${ship} catches ${nameOf(event.seeker)} in a tractor.`;
    case 'seekersStruck':
      return `${listed(event.seekers.map(nameOf))} ${event.seekers.length > 1 ? 'strike' : 'strikes'} ${ship} for ${event.damage}.`;
    case 'activityCalled':
      return `${seatOf(battle, event.seat).name} calls for activity.`;
    case 'fireDeclared': {
      const salvos = groupBy(event.shots, ({ target }) => target).map(
        (shots) => `${salvoName(shots.map(({ profile }) => profile))} at ${nameOf(shots[0]?.target ?? '')}`,
      );
      return `${ship} declares ${salvos.join('; ')}.`;
    }
    case 'shotResolved':
      return shotText(event, nameOf);
    case 'volleyAbsorbed':
      return volleyText(event, ship);
    case 'boxLost': {
      const box = boxName(battle, shipOf(battle, event.ship), event.box);
      return `${ship} loses ${'weapon' in event.box ? box : `a box of ${box}`}.`;
    }
    case 'shipDestroyed':
      return `${ship} has no frame left and is destroyed.`;
    case 'launched':
      return `${ship} launches ${nameOf(event.seeker)} at ${nameOf(event.target)}.`;
    case 'capacitorShrank':
      return `${ship}'s capacitor shrinks and loses ${points(event.lost)} energy.`;
    case 'energyStored': {
      const stores = [
        event.capacitor > 0 && `${points(event.capacitor)} in its capacitor`,
        event.overload > 0 && `${points(event.overload)} as photon overloads`,
      ];
      return `${ship} stores ${listed(stores.filter((store) => store !== false))}.`;
    }
    case 'surplusDiscarded':
      return `${ship} keeps ${points(event.kept)} energy in batteries and discards ${points(event.lost)}.`;
    case 'boxRepaired': {
      const box = boxName(battle, shipOf(battle, event.ship), event.box);
      return event.finished ? `${ship} repairs ${box}.` : `${ship} puts ${counted(event.paid, 'point')} toward ${box}.`;
    }
    case 'reloaded':
      return `${ship} loads ${event.rounds} into ${mountName(mountOf(battle, shipOf(battle, event.ship), event.weapon))}.`;
    case 'shieldsShifted':
      return `${ship} shifts ${boxCount(event.boxes)} from ${shieldName(event.from)} to ${shieldName(event.to)}.`;
    case 'conceded':
      return `${sideName(battle, event.side)} concedes.`;
    case 'gameEnded':
      return resultText(battle, event.result);
    case 'edited':
      return `The referee ${editText(before.open, battle, event.edit)}.`;
    default:
      return sentenceFor(event, { battle, nameOf });
  }
}

function actorOf(event: FcEvent): PieceId | undefined {
  if (event.type === 'marinesFought') return undefined;
  if (event.type === 'cardPlayed') return event.play.from ?? event.ship;
  if ('ship' in event) return event.ship;
  if ('seeker' in event) return event.seeker;
  return 'piece' in event ? event.piece : undefined;
}

export function describe(moment: Moment<Fc>): LogLine {
  const { event, before } = moment;
  const text = capitalised(sentence(moment));
  if (event.type === 'turnBegan') return { text, weight: 'heading' };
  if (event.type === 'impulseBegan') return { text, weight: 'subheading' };
  const actor = actorOf(event);
  return {
    text,
    weight: DETAILS.includes(event.type) ? 'detail' : 'line',
    side: actor && pieceOf(before.open, actor).side,
    dice: event.type === 'boxLost' ? event.hit.dice : undefined,
  };
}
