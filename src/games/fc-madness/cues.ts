import type { SeenEvent } from '#engine/seen-events';
import { hexCentre } from '#geometry/hex';
import { shipOf } from '#rules/fc-madness/battle';
import { CARD_USES } from '#rules/fc-madness/cards/deck';
import { boxName } from '#rules/fc-madness/damage/boxes';
import type { EventOf, FcEvent } from '#rules/fc-madness/events';
import { UNROLLED } from '#rules/fc-madness/fire/direct-fire';
import { ridersOf } from '#rules/fc-madness/movement/arrival';
import type { Battle, PieceId } from '#rules/fc-madness/state';
import type { Fc } from '#rules/fc-madness/types';
import { factsOf, WEAPONS } from '#rules/fc-madness/weapons';
import type { Cue } from '#scene/cues';
import { float } from '#scene/cues';
import type { Stride } from '#scene/tracks';
import { sum } from '#support/lists';
import { rollsUpTo } from './words';

/** A shot that does more than this looks heavier. */
const USUAL_DAMAGE = 5;

/** A phaser needs no number: its die reads off damage. */
function shotCues(event: EventOf<'shotResolved'>, dice: number[]): Cue[] {
  const { ship, target, profile, die, needed, modifiers, damage } = event;
  const { lostToField = 0 } = event;
  const hit = damage + lostToField > 0;
  const screen: Cue[] = [{ kind: 'pulse', piece: target, tone: 'good' }, float(target, `ESG −${lostToField}`, 'good')];
  const caption =
    needed === null ? `${damage} dmg` : rollsUpTo(needed - sum(modifiers.map(({ amount }) => amount)), dice.length);
  return [
    {
      kind: 'shot',
      from: ship,
      to: target,
      style: factsOf(profile.type).look,
      hit,
      power: hit ? (damage + lostToField) / USUAL_DAMAGE : 1,
    },
    ...(lostToField > 0 ? screen : []),
    ...(die === UNROLLED ? [] : [{ kind: 'dice', piece: ship, dice, needed: caption, success: hit } as const]),
  ];
}

function volleyCues({ ship: piece, shield, shieldLost, reinforcement, internals }: EventOf<'volleyAbsorbed'>): Cue[] {
  const stopped = shieldLost + reinforcement > 0;
  const cues: (Cue | false)[] = [
    stopped && { kind: 'flare', piece, shield },
    stopped && float(piece, shieldLost > 0 ? `−${shieldLost} shield` : 'held', 'warning'),
    internals > 0 && { kind: 'burst', piece, size: 'blast' },
    internals > 0 && float(piece, `${internals} internal`, 'danger'),
  ];
  return cues.filter((cue) => cue !== false);
}

function moveCues(battle: Battle, pieces: readonly PieceId[]): Cue[] {
  const riders = pieces.flatMap((piece) => ridersOf(battle, piece).map(({ id }) => id));
  return [...pieces, ...riders].map((piece) => ({ kind: 'move', piece }));
}

export function cuesOf({ event, after, rolls }: SeenEvent<Fc>): Cue[] {
  switch (event.type) {
    case 'impulseBegan':
      return [{ kind: 'tick' }];
    case 'moved':
      return moveCues(after.open, [event.piece]);
    case 'dragged':
      return moveCues(after.open, event.ships);
    case 'cloakChanged':
      return [{ kind: 'cloak', piece: event.ship }];
    case 'tractorBid':
      return [
        event.resisting
          ? { kind: 'pulse', piece: event.ship, tone: 'warning' }
          : { kind: 'shot', from: event.ship, to: event.other, style: 'tractor', hit: true },
      ];
    case 'transported':
    case 'raided':
      return [{ kind: 'transport', from: event.ship, to: event.other }];
    case 'cardPlayed':
      return [float(event.ship, CARD_USES[event.play.use].title, 'good')];
    case 'shipTaken':
    case 'researched':
    case 'braked':
      return [{ kind: 'pulse', piece: event.ship, tone: 'good' }];
    case 'shuttleLaunched':
      return [{ kind: 'burst', piece: event.shuttle, size: 'spark' }];
    case 'shuttleHit':
      return [{ kind: 'burst', piece: event.ship, size: event.destroyed ? 'wreck' : 'spark' }];
    case 'brokeDown':
      return [{ kind: 'move', piece: event.ship }, float(event.ship, 'breakdown', 'danger')];
    case 'decelerated':
    case 'hetMade':
    case 'pulled':
    case 'pivoted':
      return [{ kind: 'move', piece: event.ship }];
    case 'seekerImpacted':
    case 'seekerHeld':
    case 'seekerKept':
    case 'seekerReleased':
      return [{ kind: 'move', piece: event.seeker }];
    case 'launched':
      return [{ kind: 'burst', piece: event.seeker, size: 'spark' }];
    case 'shotResolved':
      return shotCues(event, rolls[0]?.faces ?? [event.die]);
    case 'burntOut':
      return [{ kind: 'burst', piece: event.ship, size: 'blast' }, float(event.ship, 'burnt out', 'danger')];
    case 'fieldBurst':
      return [{ kind: 'pulse', piece: event.ship, tone: 'danger' }];
    case 'fieldHit':
      return [{ kind: 'shot', from: event.ship, to: event.target, style: WEAPONS.esg.look, hit: true }];
    case 'enginesDoubled':
      return [
        { kind: 'pulse', piece: event.ship, tone: 'warning' },
        float(event.ship, `+${event.energy} energy`, 'warning'),
      ];
    case 'engineBurnt':
      return [{ kind: 'burst', piece: event.ship, size: 'spark' }];
    case 'fighterCrippled':
      return [float(event.ship, 'crippled', 'danger')];
    case 'pulsesEnded':
      return [float(event.ship, 'pulses end', 'warning')];
    case 'addFired':
      return [
        { kind: 'shot', from: event.ship, to: event.seeker, style: WEAPONS.add.look, hit: event.hit },
        { kind: 'dice', piece: event.ship, dice: [event.die], needed: rollsUpTo(event.needed), success: event.hit },
      ];
    case 'seekerRemoved':
      return [
        {
          kind: 'burst',
          piece: event.seeker,
          size: ['shot-down', 'collided'].includes(event.fate) ? 'blast' : 'spark',
        },
      ];
    case 'seekersStruck':
      return event.seekers.map((piece) => ({ kind: 'burst', piece, size: 'blast' }));
    case 'volleyAbsorbed':
      return volleyCues(event);
    case 'boxLost': {
      if ('system' in event.box) return [{ kind: 'tick' }];
      const text = boxName(after.open, shipOf(after.open, event.ship), event.box);
      return [float(event.ship, text, 'danger')];
    }
    case 'disengaged':
      return [{ kind: 'jump', piece: event.ship }];
    case 'crashed':
    case 'shipDestroyed':
      return [{ kind: 'burst', piece: event.ship, size: 'wreck' }];
    default:
      return [];
  }
}

export function stridesOf({ event, before, after }: SeenEvent<Fc>): Stride[] {
  if (event.type === 'dragged')
    return event.ships.map((piece) => ({
      piece,
      points: [before, after].map(({ open }) => hexCentre(shipOf(open, piece).hex)),
    }));
  return event.type === 'moved' ? [{ piece: event.piece, points: [event.from, event.to].map(hexCentre) }] : [];
}

export function together(event: FcEvent): string | undefined {
  if (event.type === 'moved')
    return event.reveals || event.rule === 'fc-madness/homing' ? `move ${event.reveals}` : undefined;
  return ['shotResolved', 'fieldHit', 'launched', 'seekerRemoved', 'seekerHeld'].includes(event.type)
    ? event.type
    : undefined;
}
