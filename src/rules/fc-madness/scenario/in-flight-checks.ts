import { rosterOf } from '#engine/scenario';
import { isOnMap, range, sameHex } from '#geometry/hex';
import type { Complain } from '#rules/shared/complaints';
import { isLate } from '#rules/shared/missions/scenario';
import { checkNamed } from '#rules/shared/scenario';
import { withId } from '#support/lists';
import { entryOf } from '#support/lookup';
import type { Design } from '../design';
import { pulsesOf } from '../fire/direct-fire';
import { hasTable } from '../guns';
import type { Tables } from '../tables';
import { TRACTOR_RANGE } from '../tractors/auction';
import type { FcScenario } from './scenario';
import { launchedIn } from './under-way';

export function checkInFlight(
  scenario: FcScenario,
  tables: Tables,
  designFor: (id: string) => Design | undefined,
  complain: Complain,
): void {
  const { sides, map, tractors, pulses, interference } = scenario;
  const { seekers, shuttles } = launchedIn(scenario);
  const ships = sides.flatMap((side) => side.ships).filter((ship) => !isLate(ship));
  const everShips = [...ships, ...sides.flatMap(({ out }) => out)];
  const [craft, launched] = [
    [...ships, ...shuttles],
    [...seekers, ...shuttles],
  ];
  const [ship, piece] = [checkNamed(ships, 'ship', complain), checkNamed([...ships, ...launched], 'ship', complain)];

  for (const [index, { hex, number, path }] of launched.entries()) {
    if (!isOnMap(map, hex)) complain([...path, 'hex'], 'it is off the map');
    if (launched.findIndex((other) => other.number === number) < index)
      complain([...path, 'number'], 'another piece has this number');
  }
  for (const { launcher, target, side, hex, contact, path } of seekers) {
    checkNamed([...everShips, ...shuttles], 'ship', complain)(launcher, ...path, 'launcher');
    checkNamed(sides, 'side', complain)(side, ...path, 'side');
    piece(target, ...path, 'target');
    if (contact && !sameHex(hex, withId(craft, target)?.hex ?? hex))
      complain([...path, 'contact'], 'it is not in its target’s hex');
  }
  for (const { mothership, seat, fighter, damage, path } of shuttles) {
    const table = fighter ? entryOf(tables.fighters, fighter) : tables.shuttle;
    checkNamed(everShips, 'ship', complain)(mothership, ...path, 'mothership');
    checkNamed(rosterOf(sides).seats, 'seat', complain)(seat, ...path, 'seat');
    if (!table) complain([...path, 'fighter'], `no fighter is called "${fighter}"`);
    else if (damage >= table.toughness) complain([...path, 'damage'], 'so much would have destroyed it');
  }
  for (const [index, { holder, captive }] of tractors.entries()) {
    const [one, other] = [withId(ships, holder), withId(craft, captive)];
    ship(holder, 'tractors', index, 'holder');
    checkNamed(craft, 'ship', complain)(captive, 'tractors', index, 'captive');
    if (one && other && (one === other || range(one.hex, other.hex) > TRACTOR_RANGE))
      complain(['tractors', index], `a tractor holds another ship within ${TRACTOR_RANGE} hexes`);
  }
  for (const [index, pulse] of pulses.entries()) {
    const design = designFor(withId(ships, pulse.ship)?.design ?? '');
    const type = withId(design?.weapons ?? [], pulse.weapon)?.type;
    ship(pulse.ship, 'pulses', index, 'ship');
    piece(pulse.target, 'pulses', index, 'target');
    if (design && !(type && hasTable(tables, type) && pulse.fired < pulsesOf(tables, { type, mode: pulse.mode })))
      complain(['pulses', index, 'weapon'], 'its ship has no such weapon with a pulse left');
  }
  for (const [index, { target }] of interference.entries()) ship(target, 'interference', index, 'target');
}
