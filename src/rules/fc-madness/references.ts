import type { Game } from '#engine/contract';
import { brokenRoster, type Ids, misfiled, missing } from '#rules/shared/references';
import { unique } from '#support/lists';
import { entryOf } from '#support/lookup';
import { allSeekers } from './battle';
import { pulseRuns } from './fire/pulses';
import { hasTable } from './guns';
import type { Battle, Secrets, Ship } from './state';
import type { Fc } from './types';
import { LOW_POWER_PHASER } from './weapons';

function shipsNamed(battle: Battle): Ids {
  const { auction, transport, internals, offer } = battle;
  return [
    ...Object.values(battle.ships).flatMap(({ mothership, thisTurn }) => [mothership, ...thisTurn.boarded]),
    ...allSeekers(battle).map(({ launcher }) => launcher),
    ...[
      ...battle.declared,
      ...pulseRuns(battle),
      ...battle.breakdowns,
      ...battle.links.flatMap(({ pulls }) => pulls),
    ].map(({ ship }) => ship),
    ...battle.volleys.flatMap(({ target, attacker, splashOf }) => [target, attacker, splashOf?.ship]),
    ...battle.links.flatMap(({ holder, captive }) => [holder, captive]),
    ...[auction?.holder, auction?.captive, auction?.bidder, transport?.ship, transport?.other],
    ...[internals?.ship, offer?.ship, ...(battle.window?.ships ?? [])],
  ];
}

function shipsNamedInSecret({ plots, modes, moves, hands, draws }: Secrets): Ids {
  const plays = [...Object.values(plots), ...Object.values(moves)].flatMap(({ cards = [] }) => cards);
  return [
    ...[plots, modes, moves, hands, draws].flatMap(Object.keys),
    ...plays.flatMap(({ ship, from, lender }) => [ship, from, lender]),
  ];
}

function sidesNamed(battle: Battle): Ids {
  return [
    ...[...battle.seats, ...allSeekers(battle)].map(({ side }) => side),
    ...Object.values(battle.ships).flatMap(({ side, firstSide, marines }) => [
      side,
      firstSide,
      ...Object.keys(marines),
    ]),
    ...battle.conceded,
    battle.result?.winner,
  ];
}

function unknownWeapons(battle: Battle, ship: Ship): string[] {
  const design = entryOf(battle.designs, ship.design);
  if (!design) return [`There is no design "${ship.design}".`];
  const mounted = design.weapons.map(({ id }) => id);
  const boxes = [
    ship.partRepair?.box,
    battle.transport?.type === 'raid' && battle.transport.other === ship.id && battle.transport.box,
  ];
  const named = [
    ...mounted,
    ...Object.keys(ship.weapons),
    ...boxes.map((box) => (box && 'weapon' in box ? box.weapon : null)),
    ...battle.declared.filter((shot) => shot.ship === ship.id).map(({ weapon }) => weapon),
  ];
  const sheets = ship.beforeVolley ? [ship.weapons, ship.beforeVolley.weapons] : [ship.weapons];
  const known = mounted.filter((id) => sheets.every((weapons) => entryOf(weapons, id)));
  return missing(`weapon on ${ship.name} called`, named, known);
}

function fightersNamed(battle: Battle): Ids {
  return [
    ...Object.values(battle.designs).flatMap(({ fighters }) => fighters),
    ...Object.values(battle.ships).flatMap(({ fighter, hangar }) => [fighter, ...hangar.map(({ type }) => type)]),
  ];
}

function weaponsWithoutTables(battle: Battle): string[] {
  const mounted = [...Object.values(battle.designs), ...Object.values(battle.tables.fighters)].flatMap(
    ({ weapons }) => weapons,
  );
  const fired = [...battle.declared, ...pulseRuns(battle)].map(({ profile }) => profile);
  return unique([LOW_POWER_PHASER, ...[...mounted, ...fired].map(({ type }) => type)])
    .filter((type) => !hasTable(battle.tables, type))
    .map((type) => `There is no table for the weapon "${type}".`);
}

/** Each id that points at nothing. The other invariants can be checked only when there is none. */
export function brokenReferences({ open: battle, secrets }: Game<Fc>): string[] {
  const ships = Object.values(battle.ships);
  const sides = battle.sides.map(({ id }) => id);
  return [
    ...brokenRoster(battle, ships),
    ...misfiled(battle.ships, battle.seekers),
    ...missing('side', sidesNamed(battle), sides),
    ...missing('record of the secrets of', sides, secrets),
    ...missing('seat', [battle.caller, ...battle.toAsk], battle.seats),
    ...missing('ship', [...shipsNamed(battle), ...Object.values(secrets).flatMap(shipsNamedInSecret)], battle.ships),
    ...ships.flatMap((ship) => unknownWeapons(battle, ship)),
    ...weaponsWithoutTables(battle),
    ...missing('fighter', fightersNamed(battle), battle.tables.fighters),
  ];
}
