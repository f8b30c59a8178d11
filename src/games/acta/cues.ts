import type { SeenEvent } from '#engine/seen-events';
import { isShip, pieceOf } from '#rules/acta/battle';
import { LOCATION_NAMES } from '#rules/acta/damage/repairs';
import type { ActaEvent, EventOf } from '#rules/acta/events';
import { ACTIONS } from '#rules/acta/movement/action-list';
import type { DefenceKind } from '#rules/acta/state';
import type { Acta } from '#rules/acta/types';
import type { Cue, ShotStyle } from '#scene/cues';
import { float } from '#scene/cues';
import type { Stride } from '#scene/tracks';
import { entryOf } from '#support/lookup';
import { seekerIds } from './scene';

const SHOT_STYLES: Record<string, ShotStyle> = { phaser: 'beam', photon: 'torpedo', disruptor: 'bolt' };
const DEFENCE_STYLES: Record<DefenceKind, ShotStyle> = {
  add: 'flak',
  rack: 'flak',
  drones: 'missile',
  phasers: 'beam',
  tractors: 'tractor',
};
/** More would hide the ship. */
const MOST_DICE_SHOWN = 8;

function diceCues(piece: string, dice: number[], needed: string, success: boolean): Cue[] {
  return dice.length > 0 && dice.length <= MOST_DICE_SHOWN ? [{ kind: 'dice', piece, dice, needed, success }] : [];
}

function salvoCues({ piece, from, weaponType, dice, needed, hits }: EventOf<'salvoRolled'>, isSeeking: boolean): Cue[] {
  const rolled = diceCues(from && weaponType ? from : piece, dice, `${needed}+`, hits > 0);
  if (!from || !weaponType || isSeeking) return rolled;
  const style = entryOf(SHOT_STYLES, weaponType) ?? 'beam';
  return [...rolled, ...dice.map((die): Cue => ({ kind: 'shot', from, to: piece, style, hit: die >= needed }))];
}

function seekersGone({ before, after }: SeenEvent<Acta>): string[] {
  const left = seekerIds(after.open.wave);
  return seekerIds(before.open.wave).filter((id) => !left.includes(id));
}

function defenceCues(event: EventOf<'defended'>, seen: SeenEvent<Acta>): Cue[] {
  const { piece: from, kind, stopped, dice, needed, ratingLost } = event;
  const gone = seekersGone(seen);
  const aimedAt = gone.length > 0 ? gone : seekerIds(seen.before.open.wave).slice(0, 1);
  return [
    ...diceCues(from, dice, needed ? `${needed}+` : 'no 1', needed ? stopped > 0 : !ratingLost),
    ...aimedAt.map((to): Cue => ({ kind: 'shot', from, to, style: DEFENCE_STYLES[kind], hit: stopped > 0 })),
    ...gone.map((piece): Cue => ({ kind: 'burst', piece, size: 'spark' })),
  ];
}

export function cuesOf(seen: SeenEvent<Acta>): Cue[] {
  const { event, before, after } = seen;
  if (!('piece' in event)) return [];
  const { piece } = event;
  switch (event.type) {
    case 'moved':
      return [{ kind: 'move', piece, via: event.via }];
    case 'withdrew':
      return [{ kind: 'jump', piece }];
    case 'cloakChanged':
      return [{ kind: 'cloak', piece }];
    case 'actionDeclared':
      return [float(piece, ACTIONS[event.action].name, 'plain')];
    case 'checked':
      return diceCues(piece, event.score.dice, `CQ ${event.needed}`, event.passed);
    case 'opposed':
      return diceCues(piece, event.scores[0].dice, 'CQ', event.won);
    case 'shieldsBoosted':
      return [{ kind: 'pulse', piece, tone: 'good' }, float(piece, `+${event.points} shields`, 'good')];
    case 'held':
      return [{ kind: 'shot', from: piece, to: event.target, style: 'tractor', hit: true }];
    case 'raided':
      return [{ kind: 'transport', from: piece, to: event.target }];
    case 'lockedOn':
      return [{ kind: 'pulse', piece: event.target, tone: 'warning' }];
    case 'salvoRolled':
      return salvoCues(event, after.open.wave !== null);
    case 'waveLaunched':
      return [{ kind: 'tick' }];
    case 'waveClosed':
      return seekerIds(after.open.wave).map((id) => ({ kind: 'move', piece: id }));
    case 'waveThinned':
      return [event.by === 'evasion' ? float(piece, 'Evaded', 'good') : { kind: 'tick' }];
    case 'defended':
      return defenceCues(event, seen);
    case 'waveStruck': {
      const style = before.open.wave?.kind === 'plasma' ? 'plasma' : 'missile';
      return seekersGone(seen).map((from) => ({ kind: 'shot', from, to: piece, style, hit: true }));
    }
    case 'stealthRolled':
      return event.saved > 0 ? [float(piece, `${event.saved} saved`, 'good')] : [];
    case 'shieldsHit':
      return [{ kind: 'flare', piece, shield: 0 }, float(piece, `−${event.absorbed} shields`, 'warning')];
    case 'hullDamaged':
      return [
        { kind: 'burst', piece, size: event.points > 3 ? 'blast' : 'spark' },
        float(piece, `−${event.points} hull`, 'danger'),
      ];
    case 'criticalHit':
      return [float(piece, `${LOCATION_NAMES[event.location]} ${event.level}`, 'danger')];
    case 'crippled':
      return [float(piece, 'Crippled', 'danger')];
    case 'shuttleLost':
      return [{ kind: 'burst', piece, size: 'wreck' }];
    case 'wrecked':
      return [{ kind: 'burst', piece, size: event.fate === 'hulk' || event.fate === 'burning' ? 'blast' : 'wreck' }];
    case 'repairRolled':
      return event.levels > 0 ? [{ kind: 'pulse', piece, tone: 'good' }] : [];
    default:
      return [];
  }
}

const EFFECTS: readonly ActaEvent['type'][] = [
  'stealthRolled',
  'shieldsHit',
  'hullRolled',
  'doorsHeld',
  'hullDamaged',
  'criticalHit',
  'lost',
  'marinesKilled',
  'crippled',
];

/** All that one salvo does to a ship is shown at once, and so is the End Phase's drifting. */
export function together(event: ActaEvent): string | undefined {
  if (event.type === 'moved') return event.how === 'drift' ? 'drift' : undefined;
  if (event.type === 'defended') return event.kind;
  return 'piece' in event && EFFECTS.includes(event.type) ? `damage to ${event.piece}` : undefined;
}

export function stridesOf({ event, before, after }: SeenEvent<Acta>): Stride[] {
  if (event.type !== 'moved' || event.inches === 0 || !isShip(pieceOf(after.open, event.piece))) return [];
  const { piece, via } = event;
  return [{ piece, points: [pieceOf(before.open, piece).at, ...via, pieceOf(after.open, piece).at] }];
}
