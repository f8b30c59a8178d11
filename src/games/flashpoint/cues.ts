import type { SeenEvent } from '#engine/seen-events';
import type { WeaponType } from '#rules/flashpoint/design';
import type { EventOf, FlashpointEvent } from '#rules/flashpoint/event-schema';
import type { War } from '#rules/flashpoint/state';
import type { Flashpoint } from '#rules/flashpoint/types';
import { towOf, unitOf } from '#rules/flashpoint/war';
import type { Cue, ShotStyle } from '#scene/cues';
import { float } from '#scene/cues';
import type { Stride } from '#scene/tracks';
import { sum } from '#support/lists';
import { battleSites, siteNamed } from './layout';
import { sitesOf } from './standings';

const STYLES: Record<WeaponType, ShotStyle> = {
  warhead: 'missile',
  laser: 'bolt',
  turbolaser: 'beam',
  ion: 'ion',
  ground: 'tracer',
};

function fireCues({ target, hits }: EventOf<'attacked'>): Cue[] {
  const damage = sum(hits.map((hit) => hit.damage));
  const shielded = sum(hits.map(({ taken }) => taken.shield));
  return [
    ...hits.map(
      ({ unit, weapon }): Cue => ({ kind: 'shot', from: unit, to: target, style: STYLES[weapon], hit: true }),
    ),
    ...(shielded > 0 ? [{ kind: 'flare', piece: target, shield: 0 } as const] : []),
    ...(damage > shielded ? [{ kind: 'burst', piece: target, size: 'blast' } as const] : []),
    float(target, `−${damage}`, damage > shielded ? 'danger' : 'warning'),
  ];
}

function moveCues(war: War, { unit, path }: EventOf<'moved'>): Cue[] {
  const sites = sitesOf(war);
  const via = path.slice(0, -1).map((place) => siteNamed(sites, place).at);
  const tow = towOf(war, unitOf(war, unit));
  return (tow ? [unit, tow.id] : [unit]).map((piece) => ({ kind: 'move', piece, via }));
}

export function cuesOf({ event, after }: SeenEvent<Flashpoint>): Cue[] {
  const each = (cue: (piece: string) => Cue) => ('units' in event ? event.units.map(cue) : []);
  switch (event.type) {
    case 'attacked':
      return fireCues(event);
    case 'moved':
      return moveCues(after.open, event);
    case 'landed':
    case 'tookOff':
      return each((piece) => ({ kind: 'move', piece }));
    case 'arrived':
    case 'jumped':
      return each((piece) => ({ kind: 'jump', piece }));
    case 'edited':
      return event.edit.type === 'remove' ? [{ kind: 'burst', piece: event.edit.piece, size: 'wreck' }] : [];
    case 'abandoned':
    case 'destroyed':
      return each((piece) => ({ kind: 'burst', piece, size: 'wreck' }));
    case 'wentCritical':
      return each((piece) => float(piece, 'Critical', 'danger'));
    case 'disabled':
      return each((piece) => float(piece, 'Disabled', 'danger'));
    case 'bankRaised':
    case 'patrolled':
    case 'interdicted':
    case 'restored':
      return each((piece) => ({ kind: 'pulse', piece, tone: 'good' }));
    case 'locked':
      return [{ kind: 'move', piece: event.target }];
    case 'scanned':
      return [{ kind: 'pulse', piece: event.unit, tone: 'plain' }];
    case 'mended':
      return [float(event.unit, `+${event.points} ${event.track}`, 'good')];
    case 'deflagged':
      return [float(event.unit, 'Deflagged', 'warning')];
    default:
      return [];
  }
}

export function together({ type }: FlashpointEvent): string | undefined {
  return type === 'moved' || type === 'mended' ? type : undefined;
}

/** Units leave no trail, but the place where one was destroyed is kept for its wreck. */
export function stridesOf({ event, before: { open: war } }: SeenEvent<Flashpoint>): Stride[] {
  if (event.type !== 'destroyed') return [];
  const empty = battleSites(war.map, () => 0);
  return event.units.flatMap((piece) => {
    const place = war.units[piece]?.place;
    return place ? [{ piece, points: [siteNamed(empty, place).at] }] : [];
  });
}
