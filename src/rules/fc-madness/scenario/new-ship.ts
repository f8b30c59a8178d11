import { FACINGS, neighbour, turnFacing } from '#geometry/hex';
import { ADD_ROUNDS_PER_SPACE, magazineSize } from '../damage/reloading';
import type { Design, Mount } from '../design';
import { energy, NO_ENERGY } from '../energy';
import { capacitorSize } from '../power/power';
import type { Battle, HouseRules, Ship, Track, Weapon } from '../state';
import type { Tables } from '../tables';
import { freshTurnRecord } from '../turn';
import { isMixedRack } from '../weapons';

/** Until its player chooses, a mixed rack is half full of drones and half of ADD rounds. */
function newWeapon(tables: Tables, mount: Mount): Weapon {
  const size = magazineSize(tables, mount);
  const spacesForRounds = isMixedRack(mount.type) ? Math.floor(size / 2) : 0;
  return {
    destroyed: false,
    shotsThisTurn: 0,
    firedAt: null,
    readyAt: 0,
    arming: 0,
    held: false,
    ammunition: size - spacesForRounds,
    rounds: spacesForRounds * ADD_ROUNDS_PER_SPACE,
    lostAt: null,
  };
}

/** fc-madness/damcon-hits: a box for each point of the rating. */
export function underHouseRules(design: Design, { damconHits }: HouseRules): Design {
  return { ...design, boxes: { ...design.boxes, damageControl: damconHits ? design.damageControl : 0 } };
}

export const hangarOf = (types: readonly string[]): Ship['hangar'] => types.map((type) => ({ type, readyAt: 0 }));

export function startingTrack({ hex, facing }: Pick<Track, 'hex' | 'facing'>) {
  return { hex, facing, maySlip: true, cameFrom: neighbour(hex, turnFacing(facing, 3)), movedAt: 0 };
}

/** Whole, stopped, and with its batteries and capacitor full. The battle must hold its design. */
export function newShip(
  battle: Battle,
  design: Design,
  identity: Pick<Ship, 'id' | 'name' | 'side' | 'seat' | 'hex' | 'facing'>,
): Ship {
  const ship: Ship = {
    ...identity,
    ...startingTrack(identity),
    design: design.id,
    firstSide: identity.side,
    mothership: null,
    fighter: null,
    hangar: hangarOf(design.fighters),
    rotation: 0,
    status: 'active',
    officers: [],
    straight: 0,
    speed: 0,
    reverse: false,
    speedBonus: 0,
    energy: energy(design.boxes.battery),
    capacitor: NO_ENERGY,
    overloadPool: NO_ENERGY,
    penalty: NO_ENERGY,
    power: 'normal',
    zeroEnergyTurn: 0,
    shields: [...design.shields],
    dropped: FACINGS.map(() => 0),
    armor: design.armor,
    boxes: { ...design.boxes },
    weapons: Object.fromEntries(design.weapons.map((mount) => [mount.id, newWeapon(battle.tables, mount)])),
    tractorsUsed: 0,
    partRepair: null,
    tookInternals: false,
    beforeVolley: null,
    thisTurn: freshTurnRecord(),
    boons: {},
    cards: 0,
    het: { lastAt: null, breakdowns: 0, brokeAt: null },
    erraticSince: null,
    cloak: { engaged: false, fade: 0 },
    marines: { [identity.side]: design.marines },
    controlsTaken: 0,
    shuttles: design.boxes.shuttle - design.fighters.length,
    suicide: { turns: 0, energy: 0 },
  };
  return { ...ship, capacitor: capacitorSize(battle, ship) };
}
