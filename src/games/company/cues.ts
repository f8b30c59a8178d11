import { sideIndex } from '#engine/roster';
import type { SeenEvent } from '#engine/seen-events';
import { areAdjacent, squareCentre } from '#geometry/square';
import { designOf, fieldedUnits, isTroop, occupantOf, unitOf } from '#rules/company/battle';
import { type Effect, verdictOf } from '#rules/company/combat/roll';
import type { EventOf } from '#rules/company/events';
import type { Battle, Unit, UnitId } from '#rules/company/state';
import type { Company } from '#rules/company/types';
import type { Cue, ShotStyle } from '#scene/cues';
import { float } from '#scene/cues';
import type { Stride } from '#scene/tracks';
import { EFFECT_NAMES } from './words';

function styleOf(battle: Battle, firer: Unit, target: Unit): ShotStyle {
  const { weapons } = designOf(battle, firer);
  const isClose = firer.square !== null && target.square !== null && areAdjacent(firer.square, target.square);
  if (weapons.includes('flamer') && isClose) return 'flame';
  if (weapons.includes('ordnance')) return 'shell';
  if (weapons.includes('power') || weapons.includes('sniper')) return 'beam';
  if (weapons.includes('blast')) return 'missile';
  return isTroop(battle, firer) ? 'tracer' : 'bolt';
}

function harmCues(piece: UnitId, effect: Effect): Cue[] {
  if (effect === 'none') return [float(piece, EFFECT_NAMES.none, 'plain')];
  const size = ({ shaken: 'spark', hit: 'blast', eliminated: 'wreck' } as const)[effect];
  return [
    { kind: 'burst', piece, size },
    float(piece, EFFECT_NAMES[effect], effect === 'shaken' ? 'warning' : 'danger'),
  ];
}

function fireCues(battle: Battle, { mode, attacker, supporters, target, effect }: EventOf<'attackLanded'>): Cue[] {
  const shots = [attacker, ...supporters].map((from): Cue => {
    const style = mode === 'weapons' ? styleOf(battle, unitOf(battle, from), unitOf(battle, target)) : 'psychic';
    return { kind: 'shot', from, to: target, style, hit: effect !== 'none' };
  });
  return [...shots, ...harmCues(target, effect)];
}

/** The die lands where the player is looking: by a unit that has just acted. */
function apCues(battle: Battle, { side, die, needed, gained }: EventOf<'apRolled'>): Cue[] {
  const units = fieldedUnits(battle, side);
  const piece = (units.find(({ id }) => id === battle.lastToAct) ?? units[0])?.id;
  if (!piece) return [{ kind: 'tick' }];
  return [
    { kind: 'dice', piece, dice: [die], needed: `${needed}+`, success: gained },
    float(piece, gained ? '+1 AP' : 'Turn over', gained ? 'good' : 'plain'),
  ];
}

export function cuesOf({ event, rolls, before, after: { open: battle } }: SeenEvent<Company>): Cue[] {
  switch (event.type) {
    case 'moved':
      if (event.path.length === 1) return [{ kind: 'jump', piece: event.unit }];
      return [{ kind: 'move', piece: event.unit, via: event.path.slice(1, -1).map(squareCentre) }];
    case 'boarded':
      return [float(event.transport, `${unitOf(battle, event.unit).name} aboard`, 'plain')];
    case 'apRolled':
      return apCues(battle, event);
    case 'tookCover':
      return [float(event.unit, 'In cover', 'good')];
    case 'wentOnOverwatch':
      return [float(event.unit, 'Overwatch', 'plain')];
    case 'reorganised':
      return [{ kind: 'pulse', piece: event.unit, tone: 'good' }];
    case 'promoted':
      return [{ kind: 'pulse', piece: event.unit, tone: 'warning' }, float(event.unit, 'Leader', 'warning')];
    case 'attackRolled': {
      const { attacker: piece, terms, dice } = event;
      const success = verdictOf(terms, dice).effect !== 'none';
      return [{ kind: 'dice', piece, dice, needed: `${terms.needed - terms.bonus}+`, success }];
    }
    case 'attackLanded':
      return fireCues(before.open, event);
    case 'mishap':
      return harmCues(event.unit, event.effect);
    case 'bailOutRolled': {
      const dice = rolls.flatMap(({ faces }) => faces);
      return [
        { kind: 'dice', piece: event.unit, dice, needed: `${event.armour}+` },
        ...harmCues(event.unit, event.effect),
      ];
    }
    case 'stranded':
      return harmCues(event.unit, 'eliminated');
    case 'edited':
      return event.edit.type === 'remove' ? harmCues(event.edit.piece, 'eliminated') : [];
    case 'objectiveTaken': {
      const piece = occupantOf(battle, event.square)?.id;
      return piece ? [{ kind: 'pulse', piece, tone: sideIndex(battle, event.side) }] : [];
    }
    default:
      return [];
  }
}

/** Units leave no trail, but the square where one was lost is kept for its wreck. */
export function stridesOf({ before, after }: SeenEvent<Company>): Stride[] {
  if (before.open.units === after.open.units) return [];
  return Object.values(before.open.units).flatMap(({ id, square }) =>
    square && after.open.units[id]?.status === 'lost' ? [{ piece: id, points: [squareCentre(square)] }] : [],
  );
}
