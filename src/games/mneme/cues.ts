import type { SeenEvent } from '#engine/seen-events';
import { type Hex, hexCentre } from '#geometry/hex';
import { ACTIONS } from '#rules/mneme/actions/index';
import { shipOf } from '#rules/mneme/battle';
import { systemOf } from '#rules/mneme/damage/systems';
import type { EventOf, MnemeEvent } from '#rules/mneme/events';
import { isPoor } from '#rules/mneme/morale';
import { ROLE_NAMES, systemName } from '#rules/mneme/names';
import { REACTIONS } from '#rules/mneme/reactions/reaction';
import type { Attack, Battle } from '#rules/mneme/state';
import { totalOf } from '#rules/mneme/tasks';
import type { Mneme } from '#rules/mneme/types';
import type { Cue, ShotStyle } from '#scene/cues';
import { float } from '#scene/cues';
import type { Stride } from '#scene/tracks';
import { capitalised } from '#support/words';
import { plain } from './words';

const STYLES: Partial<Record<Attack['weapon'], ShotStyle>> = {
  'pulse-laser': 'bolt',
  'particle-beam': 'ion',
  'particle-bay': 'ion',
  'fusion-gun': 'plasma',
  'meson-gun': 'psychic',
  sandcaster: 'sand',
};

const moveAlong = (piece: string, path: Hex[]): Cue[] =>
  path.length > 1 ? [{ kind: 'move', piece, via: path.slice(1, -1).map(hexCentre) }] : [];

function shotOf({ attacker, salvo, target, weapon }: Attack, hit: boolean): Cue {
  return {
    kind: 'shot',
    from: salvo ?? attacker,
    to: target,
    style: salvo ? 'missile' : (STYLES[weapon] ?? 'beam'),
    hit,
  };
}

function blow(piece: string, points: number): Cue[] {
  if (points === 0) return [{ kind: 'burst', piece, size: 'spark' }, float(piece, 'No damage', 'plain')];
  return [{ kind: 'burst', piece, size: 'blast' }, float(piece, `${points} damage`, 'danger')];
}

function actionCues({ ship, action: { type, target = ship } }: EventOf<'acted'>): Cue[] {
  if (type === 'go-dark' || type === 'start-up') return [{ kind: 'cloak', piece: ship }];
  if (type === 'lock' || type === 'paint' || type === 'jam')
    return [
      { kind: 'pulse', piece: target, tone: 'warning' },
      float(target, type === 'jam' ? 'Jammed' : 'Locked', 'warning'),
    ];
  if (type === 'launch') return [{ kind: 'pulse', piece: ship, tone: 'plain' }];
  return ACTIONS[type].dms ? [float(ship, ACTIONS[type].name, 'good')] : [];
}

function damageCues(battle: Battle, { ship, system, points, condition }: EventOf<'damaged'>): Cue[] {
  const name = capitalised(systemName(systemOf(shipOf(battle, ship), system)));
  const text = `${name} −${points}${condition === 'sound' ? '' : `, ${condition}`}`;
  return [
    { kind: 'burst', piece: ship, size: 'spark' },
    float(ship, text, condition === 'sound' ? 'warning' : 'danger'),
  ];
}

export function cuesOf({ event, after: { open: battle } }: SeenEvent<Mneme>): Cue[] {
  switch (event.type) {
    case 'initiativeRolled':
      return [{ kind: 'dice', piece: event.ship, dice: event.dice }];
    case 'rolled': {
      const { dice, dms, targetNumber, effect } = event.outcome;
      return [
        {
          kind: 'dice',
          piece: event.ship,
          dice,
          needed: `${plain(targetNumber - totalOf(dms))}+`,
          success: effect > 0,
        },
      ];
    }
    case 'acted':
      return actionCues(event);
    case 'moved':
      return moveAlong(event.ship, event.path);
    case 'salvoMoved':
      return moveAlong(event.salvo.id, event.path);
    case 'salvoLaunched':
      return [{ kind: 'tick' }];
    case 'wentBallistic':
      return [float(event.ship, 'Ballistic', 'plain')];
    case 'initiativeTraded':
      return [float(event.ship, 'Initiative −2', 'warning')];
    case 'reactionDeclared':
      return event.reaction === 'aid' ? [] : [float(event.ship, REACTIONS[event.reaction].name, 'plain')];
    case 'missilesStopped': {
      const style = ({ guns: 'flak', sand: 'sand', jammers: 'ion' } as const)[event.by];
      return [
        { kind: 'shot', from: event.ship, to: event.salvo, style, hit: true },
        { kind: 'burst', piece: event.salvo, size: event.left > 0 ? 'spark' : 'wreck' },
        float(event.salvo, `−${event.count}`, 'good'),
      ];
    }
    case 'sandCast':
      return [float(event.ship, `Sand −${event.points}`, 'good')];
    case 'attackMissed':
      return [shotOf(event.attack, false), float(event.attack.target, event.wasDodged ? 'Dodged' : 'Miss', 'good')];
    case 'attackHit':
      return [shotOf(event.attack, true), ...blow(event.attack.target, event.points)];
    case 'rammed':
      return blow(event.ship, event.points);
    case 'damaged':
      return damageCues(battle, event);
    case 'wounded':
      return [float(event.ship, `${ROLE_NAMES[event.role]} ${event.isOut ? 'down' : 'wounded'}`, 'danger')];
    case 'repaired':
      return [
        { kind: 'pulse', piece: event.ship, tone: 'good' },
        float(event.ship, event.points > 0 ? `+${event.points} HP` : 'Patched', 'good'),
      ];
    case 'moraleRolled': {
      const success = !isPoor(event.morale);
      return [
        { kind: 'dice', piece: event.ship, dice: event.dice, success },
        float(event.ship, capitalised(event.morale), success ? 'good' : 'danger'),
      ];
    }
    case 'boardingFought':
      return [float(event.ship, `${capitalised(event.loser)} −${event.percent}%`, 'warning')];
    case 'moraleRestored':
      return [{ kind: 'pulse', piece: event.ship, tone: 'good' }];
    case 'shipOut':
      return event.fate === 'jumped' || event.fate === 'adrift'
        ? [{ kind: 'jump', piece: event.ship }]
        : [{ kind: 'burst', piece: event.ship, size: 'wreck' }];
    default:
      return [];
  }
}

export function together(event: MnemeEvent): string | undefined {
  const isDrift = (event.type === 'moved' && event.how === 'drift') || (event.type === 'salvoMoved' && !event.isGuided);
  if (isDrift) return 'drift';
  return event.type === 'initiativeRolled' || event.type === 'salvoMoved' ? event.type : undefined;
}

export function stridesOf({ event }: SeenEvent<Mneme>): Stride[] {
  return event.type === 'moved' ? [{ piece: event.ship, points: event.path.map(hexCentre) }] : [];
}
