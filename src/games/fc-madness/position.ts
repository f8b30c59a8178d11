import { FACING_LETTERS, makeHexNumber } from '#geometry/hex';
import { ownDesigns, ownTables, type PositionWriter, unlessUsual } from '#kit/position-writer';
import { activeCraft, allSeekers, designOf, findShip, weaponOf } from '#rules/fc-madness/battle';
import type { Design } from '#rules/fc-madness/design';
import { IMPULSES_PER_TURN } from '#rules/fc-madness/impulse-chart';
import { newShip, underHouseRules } from '#rules/fc-madness/scenario/new-ship';
import { isDrone } from '#rules/fc-madness/seekers/payloads';
import { SHIPPED_DESIGNS, SHIPPED_TABLES } from '#rules/fc-madness/shipped';
import type { Battle, Ship, Track } from '#rules/fc-madness/state';
import { SYSTEMS } from '#rules/fc-madness/systems';
import type { Tables } from '#rules/fc-madness/tables';
import type { Fc } from '#rules/fc-madness/types';
import { isHeavy } from '#rules/fc-madness/weapons';

const placementOf = ({ hex, facing }: Track) => ({ hex: makeHexNumber(hex), facing: FACING_LETTERS[facing] });
const freshOf = (battle: Battle, ship: Ship) => newShip(battle, designOf(battle, ship), ship);

const withArcsWritten = <Armed extends Pick<Design, 'weapons'>>(armed: Armed) => ({
  ...armed,
  weapons: armed.weapons.map((mount) => ({ ...mount, arc: mount.arc.join('+') })),
});

const writtenTables = (tables: Partial<Tables>) => ({
  ...tables,
  fighters:
    tables.fighters &&
    Object.fromEntries(Object.entries(tables.fighters).map(([type, each]) => [type, withArcsWritten(each)])),
  damageChart: tables.damageChart?.map((row) => row.map(({ result, once }) => `${result}${once ? '*' : ''}`)),
});

/** In mid-turn a scenario starts on the next impulse, since this one's moves have been made. */
const nextImpulse = ({ impulse }: Battle) => (impulse > 0 && impulse < IMPULSES_PER_TURN ? impulse + 1 : undefined);

export const position: PositionWriter<Fc> = {
  board({ open: battle }) {
    const { map, turnLimit, turn, impulse, terrain, research, houseRules } = battle;
    const shipped = SHIPPED_DESIGNS.map((design) => underHouseRules(design, houseRules));
    const drones = allSeekers(battle).filter(
      (seeker) =>
        isDrone(seeker) && !seeker.contact && findShip(battle, seeker.launcher) && findShip(battle, seeker.target),
    );
    return {
      turnLimit,
      start: {
        turn: Math.min(turnLimit, Math.max(1, impulse === IMPULSES_PER_TURN ? turn + 1 : turn)),
        impulse: nextImpulse(battle),
      },
      map,
      terrain: Object.entries(terrain).map(([hex, kind]) => ({ kind, hex })),
      research: research
        ? { name: research.name, hex: makeHexNumber(research.hex), needed: research.needed, award: research.award }
        : undefined,
      drones: drones.map((drone) => ({
        launcher: drone.launcher,
        target: drone.target,
        ...placementOf(drone),
        damage: drone.damage,
      })),
      designs: ownDesigns(battle.designs, shipped)
        .filter(({ hull }) => hull !== 'shuttle')
        .map(withArcsWritten),
      tables: writtenTables(ownTables(battle.tables, SHIPPED_TABLES)),
    };
  },

  place({ open: battle, secrets }, ship: Ship) {
    const own = secrets[ship.side];
    const heavy = designOf(battle, ship).weapons.filter(({ type }) => isHeavy(type));
    const loading = heavy.map(({ id }) => [
      id,
      { arming: unlessUsual(weaponOf(ship, id).arming, 0), mode: own?.modes[ship.id]?.[id] },
    ]);
    const isBetweenTurns = nextImpulse(battle) === undefined;
    return {
      ...placementOf(ship),
      speed: ship.speed,
      reverse: unlessUsual(ship.reverse, false),
      straight: unlessUsual(ship.straight, 0),
      energy: isBetweenTurns ? Math.min(ship.energy, ship.boxes.battery) : ship.energy,
      capacitor: ship.capacitor,
      overload: unlessUsual<number>(ship.overloadPool, 0),
      cards: own?.hands[ship.id],
      rotation: unlessUsual(ship.rotation, 0),
      doubled: isBetweenTurns ? undefined : unlessUsual(ship.thisTurn.doubled, []),
      weapons: Object.fromEntries(loading),
    };
  },

  damage({ open: battle }, ship: Ship) {
    const fresh = freshOf(battle, ship);
    const weapons = Object.entries(ship.weapons).map(([id, { destroyed, ammunition, rounds }]) => {
      const full = weaponOf(fresh, id);
      const isFull = ammunition === full.ammunition && rounds === full.rounds;
      return [id, destroyed ? { destroyed } : isFull ? {} : { ammunition, rounds }];
    });
    // Those in flight are put back aboard.
    const flying = activeCraft(battle).flatMap(({ mothership, fighter }) => (mothership === ship.id && fighter) || []);
    const fighters = [...ship.hangar.map(({ type }) => type), ...flying].slice(0, ship.boxes.shuttle);
    return {
      officers: ship.officers,
      fighters: unlessUsual(fighters, designOf(battle, ship).fighters),
      shields: unlessUsual(ship.shields, fresh.shields),
      armor: unlessUsual(ship.armor, fresh.armor),
      lost: Object.fromEntries(
        SYSTEMS.map((system) => [system, unlessUsual(fresh.boxes[system] - ship.boxes[system], 0)]),
      ),
      weapons: Object.fromEntries(weapons),
      marines: unlessUsual({ [ship.side]: ship.marines[ship.side] ?? 0 }, fresh.marines),
    };
  },
};
