import type { Facing } from '#geometry/hex';
import { FACINGS } from '#geometry/hex';
import { shipOf } from '../battle';
import type { FcRuleId } from '../catalogue/index';
import type { Design } from '../design';
import { designSchema } from '../design';
import { FRESH_COUNTS } from '../movement/maneuvers';
import { capacitorSize } from '../power/power';
import { newShip } from '../scenario/new-ship';
import type { Battle, Ship } from '../state';
import type { Tables } from '../tables';
import type { FcTransaction } from '../types';

export function shuttleDesign(tables: Tables, { fleet }: Design): Design {
  return designSchema.parse({
    id: `${fleet.slice(0, 32)}-shuttle`,
    name: 'Shuttle',
    fleet,
    hull: 'shuttle',
    points: 1,
    sizeClass: 5,
    moveCost: 1,
    turnCategory: 'AA',
    damageControl: 0,
    shields: FACINGS.map(() => 0),
    boxes: { excess: tables.shuttle.toughness },
    weapons: [{ id: '1', type: 'ph-3' }],
  });
}

interface CraftLaunch {
  design: Design;
  /** A number follows it. */
  name: string;
  speed: number;
  facing: Facing | undefined;
  rule: FcRuleId;
}

/** Puts a manned shuttle or a fighter on the map. `takeOut` takes it from its carrier's bay. */
export function launchCraft(
  tx: FcTransaction,
  ship: Ship,
  { design, name, speed, facing = ship.facing, rule }: CraftLaunch,
  takeOut: (battle: Battle, carrier: Ship, craft: Ship) => void,
): void {
  const number = tx.open.seekersLaunched + 1;
  const { side, seat, hex, cameFrom, movedAt } = ship;
  const identity = { id: `shuttle:${number}`, name: `${name} ${number}`, side, seat, hex, facing };
  tx.announce({ type: 'shuttleLaunched', rule, ship: ship.id, shuttle: identity.id }, (battle) => {
    battle.seekersLaunched = number;
    battle.designs[design.id] = design;
    const craft = {
      ...newShip(battle, design, identity),
      ...FRESH_COUNTS,
      cameFrom,
      movedAt,
      mothership: ship.id,
      speed,
    };
    craft.capacitor = capacitorSize(battle, craft);
    takeOut(battle, shipOf(battle, ship.id), craft);
    battle.ships[identity.id] = craft;
  });
}
