import { seatOf } from '#engine/roster';
import { withId } from '#support/lists';
import { required } from '#support/lookup';
import type { Design } from './design';
import type { EditOf } from './edits';
import { energy, excess, plus } from './energy';
import { housekeepingOf, outputOf } from './power/power';
import { newShip, underHouseRules } from './scenario/new-ship';
import { isSettled } from './settled';
import { SHIPPED_DESIGNS } from './shipped';
import type { Battle } from './state';

/** The designs in play, and the shipped ones that they do not replace. */
export function designsOnHand({ designs, houseRules }: Battle): Design[] {
  const others = SHIPPED_DESIGNS.filter(({ id }) => !designs[id]).map((design) => underHouseRules(design, houseRules));
  return [...Object.values(designs), ...others].filter(({ hull }) => hull !== 'shuttle');
}

/** fc-madness/referee: it arrives whole and stopped, with what is left of a turn's power after housekeeping. */
export function addShip(battle: Battle, before: Battle, { design: wanted, seat, hex, facing }: EditOf<'add'>): void {
  const design = underHouseRules(
    required(withId(designsOnHand(before), wanted), `design "${wanted}"`),
    before.houseRules,
  );
  battle.designs[design.id] = design;
  const number = Object.keys(before.ships).length + 1;
  const { side } = seatOf(before, seat);
  const ship = newShip(battle, design, {
    id: `ship:${number}`,
    name: `${design.name} ${number}`,
    side,
    seat,
    hex,
    facing,
  });
  if (!isSettled(before, 'surplus', 'all'))
    ship.energy = excess(plus(energy(outputOf(ship)), ship.energy), housekeepingOf(battle, ship));
  battle.ships[ship.id] = ship;
}
