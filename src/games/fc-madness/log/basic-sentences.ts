import type { Result } from '#engine/contract';
import { seatOf, sideName } from '#engine/roster';
import { FACING_LETTERS, FACINGS, makeHexNumber } from '#geometry/hex';
import { mountOf, shipOf } from '#rules/fc-madness/battle';
import { boxName } from '#rules/fc-madness/damage/boxes';
import { startsInside } from '#rules/fc-madness/damage/volleys';
import { mountName } from '#rules/fc-madness/design';
import { makeEnergyText as points } from '#rules/fc-madness/energy';
import type { EventOf, SeekerFate } from '#rules/fc-madness/events';
import { UNROLLED } from '#rules/fc-madness/fire/direct-fire';
import { shieldName } from '#rules/fc-madness/fire/sighting';
import type { Battle, Maneuver, PieceId } from '#rules/fc-madness/state';
import { groupBy } from '#support/lists';
import { counted, listed } from '#support/words';
import { boxCount, profileName, salvoName } from '../words';
import { editText } from './edits';
import type { Sentences } from './sentences';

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

function shotText(event: EventOf<'shotResolved'>, nameOf: (id: PieceId) => string): string {
  const { ship, profile, target, range, needed, modifiers, damage, lostToCloak } = event;
  const adjusted = modifiers
    .map(({ amount, reason }) => `, ${amount > 0 ? '+' : '−'}${Math.abs(amount)} for ${reason}`)
    .join('');
  const needs = needed === null ? adjusted.slice(2) : `needs ${needed} or less${adjusted}`;
  const roll = event.die === UNROLLED ? 'no roll needed' : needs;
  const pulse = event.pulse ? `, on pulse ${event.pulse},` : '';
  const { lostToField = 0 } = event;
  const field = lostToField > 0 ? `; the ESG cancels ${lostToField}` : '';
  const outcome =
    damage + lostToCloak + lostToField > 0 ? `hits ${nameOf(target)} for ${damage}` : `misses ${nameOf(target)}`;
  const cloak = lostToCloak > 0 ? `; the cloak turns ${lostToCloak} aside` : '';
  return `${nameOf(ship)}'s ${profileName(profile)}${pulse} ${outcome} at range ${range}${roll && ` (${roll})`}${cloak}${field}.`;
}

function volleyText(event: EventOf<'volleyAbsorbed'>, name: string): string {
  const parts = [
    event.reinforcement > 0 && `${event.reinforcement} cancelled for ${points(event.cost)} energy`,
    event.shieldLost > 0 && `${event.shieldLost} on the shield`,
    event.armorLost > 0 && `${event.armorLost} on armor`,
    event.internals > 0 && `${event.internals} internal`,
  ];
  if (startsInside(event.cause)) return `${name} takes ${event.internals} internal from the ${event.cause}.`;
  const hit = `${name} takes ${event.damage}${event.cause === 'splash' ? ' of splash' : ''} on`;
  if (event.shieldLost === event.damage) return `${hit} shield ${shieldName(event.shield)}.`;
  return `${hit} ${shieldName(event.shield)}: ${listed(parts.filter((part) => part !== false))}.`;
}

function resultText(battle: Battle, { winner, scores }: Result): string {
  const tally = listed(battle.sides.map(({ id, name }) => `${name} ${scores[id]}`));
  return `${winner ? `${sideName(battle, winner)} wins` : 'The game is drawn'}. Points: ${tally}.`;
}

/** The events of power, movement, seekers, fire, damage and repair, each as a sentence. */
export const BASIC_SENTENCES = {
  turnBegan: ({ turn }) => `Turn ${turn}`,
  impulseBegan: ({ impulse }) => `Impulse ${impulse}`,
  powerCounted: (event, { nameOf }) =>
    `${nameOf(event.ship)} makes ${event.output} energy, has ${points(event.batteries)} in batteries and ${event.paid ? 'pays' : 'cannot pay'} ${points(event.housekeeping)} for housekeeping.`,
  housekeepingPaid: ({ ship, cost }, { nameOf }) => `${nameOf(ship)} pays ${points(cost)} for housekeeping after all.`,
  wentWithoutPower: ({ ship, shieldsDropped }, { nameOf }) =>
    `${nameOf(ship)} ${shieldsDropped ? 'drops its shields to free its power' : 'keeps its shields up and drifts'}.`,
  seekerKept: ({ ship, seeker, shield }, { nameOf }) =>
    `${nameOf(ship)} keeps ${nameOf(seeker)} in its tractor, off ${shieldName(shield)}.`,
  seekerReleased: ({ seeker, ship }, { nameOf }) => `${nameOf(seeker)} comes free of ${nameOf(ship)}'s tractor.`,
  plotSealed: ({ ship, plot }, { nameOf }) => `${nameOf(ship)} seals its orders, at speed ${plot.speed}.`,
  plotRevealed: (event, { nameOf }) => {
    const extras = (['loading', 'upkeep'] as const).flatMap((cost) =>
      event[cost] > 0 ? `${points(event[cost])} for ${cost}` : [],
    );
    const lost = event.lost.length > 0 ? ` It empties ${listed(event.lost.map((id) => `tube ${id}`))}.` : '';
    return `${nameOf(event.ship)} goes ${event.reverse ? 'astern ' : ''}at speed ${event.speed} for ${points(event.movement)} energy${extras.length > 0 ? `, and pays ${listed(extras)}` : ''}.${lost}`;
  },
  shieldsRegenerated: (event, { nameOf }) => {
    const restored = FACINGS.filter((shield) => event.boxes[shield]).map(
      (shield) => `${boxCount(event.boxes[shield] ?? 0)} of ${shieldName(shield)}`,
    );
    return `${nameOf(event.ship)} regenerates ${listed(restored)} for ${points(event.cost)} energy.`;
  },
  moved: (event, { battle, nameOf }) => {
    const isAstern = event.maneuver === 'straight' && battle.ships[event.piece]?.reverse;
    return `${nameOf(event.piece)} ${isAstern ? 'moves astern' : MOVES[event.maneuver]} to ${makeHexNumber(event.to)}.`;
  },
  pivoted: ({ ship, facing }, { nameOf }) => `${nameOf(ship)} swings round to face ${FACING_LETTERS[facing]}.`,
  disengaged: ({ ship }, { nameOf }) => `${nameOf(ship)} leaves the battle.`,
  seekerImpacted: ({ seeker, ship, shield }, { nameOf }) =>
    `${nameOf(seeker)} reaches ${nameOf(ship)} on ${shieldName(shield)}.`,
  seekerRemoved: ({ seeker, fate }, { nameOf }) => `${nameOf(seeker)} ${FATES[fate]}.`,
  addFired: ({ ship, hit, seeker, needed }, { nameOf }) =>
    `${nameOf(ship)}'s ADD ${hit ? 'hits' : 'misses'} ${nameOf(seeker)} (needs ${needed} or less).`,
  seekerHeld: ({ ship, seeker }, { nameOf }) => `${nameOf(ship)} catches ${nameOf(seeker)} in a tractor.`,
  seekersStruck: ({ seekers, ship, damage }, { nameOf }) =>
    `${listed(seekers.map(nameOf))} ${seekers.length > 1 ? 'strike' : 'strikes'} ${nameOf(ship)} for ${damage}.`,
  activityCalled: ({ seat }, { battle }) => `${seatOf(battle, seat).name} calls for activity.`,
  fireDeclared: (event, { nameOf }) => {
    const salvos = groupBy(event.shots, ({ target }) => target).map(
      (shots) => `${salvoName(shots.map(({ profile }) => profile))} at ${nameOf(shots[0]?.target ?? '')}`,
    );
    return `${nameOf(event.ship)} declares ${salvos.join('; ')}.`;
  },
  shotResolved: (event, { nameOf }) => shotText(event, nameOf),
  volleyAbsorbed: (event, { nameOf }) => volleyText(event, nameOf(event.ship)),
  boxLost: (event, { battle, nameOf }) => {
    const box = boxName(battle, shipOf(battle, event.ship), event.box);
    return `${nameOf(event.ship)} loses ${'weapon' in event.box ? box : `a box of ${box}`}.`;
  },
  shipDestroyed: ({ ship }, { nameOf }) => `${nameOf(ship)} has no frame left and is destroyed.`,
  launched: ({ ship, seeker, target }, { nameOf }) =>
    `${nameOf(ship)} launches ${nameOf(seeker)} at ${nameOf(target)}.`,
  capacitorShrank: ({ ship, lost }, { nameOf }) =>
    `${nameOf(ship)}'s capacitor shrinks and loses ${points(lost)} energy.`,
  energyStored: (event, { nameOf }) => {
    const stores = [
      event.capacitor > 0 && `${points(event.capacitor)} in its capacitor`,
      event.overload > 0 && `${points(event.overload)} as photon overloads`,
    ];
    return `${nameOf(event.ship)} stores ${listed(stores.filter((store) => store !== false))}.`;
  },
  surplusDiscarded: ({ ship, kept, lost }, { nameOf }) =>
    `${nameOf(ship)} keeps ${points(kept)} energy in batteries and discards ${points(lost)}.`,
  boxRepaired: (event, { battle, nameOf }) => {
    const box = boxName(battle, shipOf(battle, event.ship), event.box);
    return event.finished
      ? `${nameOf(event.ship)} repairs ${box}.`
      : `${nameOf(event.ship)} puts ${counted(event.paid, 'point')} toward ${box}.`;
  },
  reloaded: ({ ship, rounds, weapon }, { battle, nameOf }) =>
    `${nameOf(ship)} loads ${rounds} into ${mountName(mountOf(battle, shipOf(battle, ship), weapon))}.`,
  shieldsShifted: ({ ship, boxes, from, to }, { nameOf }) =>
    `${nameOf(ship)} shifts ${boxCount(boxes)} from ${shieldName(from)} to ${shieldName(to)}.`,
  conceded: ({ side }, { battle }) => `${sideName(battle, side)} concedes.`,
  gameEnded: ({ result }, { battle }) => resultText(battle, result),
  edited: ({ edit }, { before, battle }) => `The referee ${editText(before, battle, edit)}.`,
} satisfies Partial<Sentences>;
