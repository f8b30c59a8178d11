import { makeHexNumber } from '#geometry/hex';
import { NONE, ownDesigns, ownTables, type PositionWriter, unlessUsual, unusualFields } from '#kit/position-writer';
import { activeCraft, designOf, mountOf, weaponOf } from '#rules/fc-madness/battle';
import type { Design } from '#rules/fc-madness/design';
import { now } from '#rules/fc-madness/impulse-chart';
import { underHouseRules } from '#rules/fc-madness/scenario/new-ship';
import { conditionSpec, inFlightFields } from '#rules/fc-madness/scenario/under-way';
import { SHIPPED_DESIGNS, SHIPPED_TABLES } from '#rules/fc-madness/shipped';
import type { Battle, Ship } from '#rules/fc-madness/state';
import { SYSTEMS } from '#rules/fc-madness/systems';
import type { Tables } from '#rules/fc-madness/tables';
import type { Fc } from '#rules/fc-madness/types';
import { isHeavy } from '#rules/fc-madness/weapons';
import { clamp } from '#support/lists';
import { freshOf, momentAt, placeOf, writtenCraft, writtenInFlight } from './position-in-flight';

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

function conditionOf(battle: Battle, ship: Ship) {
  const fresh = freshOf(battle, ship);
  const usual = {
    ...fresh,
    shuttles: Math.min(fresh.shuttles, ship.boxes.shuttle - ship.hangar.length),
    tookInternals: SYSTEMS.some((system) => ship.boxes[system] < fresh.boxes[system]),
    // A turn begins by counting it.
    power: battle.impulse > 0 ? fresh.power : ship.power,
  };
  return { ...unusualFields(ship, usual, ...conditionSpec.keyof().options), erraticSince: momentAt(ship.erraticSince) };
}

const listOf = (types: readonly string[]) => (types.length > 0 ? types : NONE);

const fightersFlying = (battle: Battle, ship: Ship) =>
  activeCraft(battle).flatMap(({ mothership, fighter }) => (mothership === ship.id && fighter) || []);

const formerSideOf = ({ firstSide, side }: Ship) => unlessUsual(firstSide, side);

export const position: PositionWriter<Fc> = {
  opens: ({ type }) => type === 'turnBegan' || type === 'impulseBegan',
  momentOf: ({ turn, impulse }) => `turn ${turn}${impulse > 0 ? `, impulse ${impulse}` : ''}`,
  passing: [
    ...Object.keys(inFlightFields),
    'start',
    'conceded',
    'weapons',
    'condition',
    'thisTurn',
    'het',
    'entered',
    'rearming',
  ],

  board({ open: battle }) {
    const { map, turnLimit, turn, impulse, terrain, research, houseRules } = battle;
    const shipped = SHIPPED_DESIGNS.map((design) => underHouseRules(design, houseRules));
    return {
      turnLimit,
      start: { turn: Math.max(1, turn), impulse: unlessUsual(impulse, 0) },
      map,
      terrain: Object.entries(terrain).map(([hex, kind]) => ({ kind, hex })),
      research: research ? { ...research, hex: makeHexNumber(research.hex) } : undefined,
      ...writtenInFlight(battle),
      designs: ownDesigns(battle.designs, shipped)
        .filter(({ hull }) => hull !== 'shuttle')
        .map(withArcsWritten),
      tables: writtenTables(ownTables(battle.tables, SHIPPED_TABLES)),
    };
  },

  side: ({ open: battle }, side) => ({ conceded: unlessUsual(battle.conceded.includes(side), false) }),
  fate({ open: { map } }, ship: Ship) {
    // One that left by an edge is beyond it.
    const hex = { col: clamp(ship.hex.col, 1, map.columns), row: clamp(ship.hex.row, 1, map.rows) };
    return { fate: ship.status, ...placeOf({ ...ship, hex }), capturedFrom: formerSideOf(ship) };
  },

  place({ open: battle, secrets }, ship: Ship) {
    const own = secrets[ship.side];
    const modeOf = (id: string) => (isHeavy(mountOf(battle, ship, id).type) ? own?.modes[ship.id]?.[id] : undefined);
    return {
      ...writtenCraft(battle, ship, (id) => ({ mode: modeOf(id) })),
      reverse: unlessUsual(ship.reverse, false),
      energy: battle.impulse === 0 ? Math.min(ship.energy, ship.boxes.battery) : ship.energy,
      overload: unlessUsual<number>(ship.overloadPool, 0),
      cards: own?.hands[ship.id],
      rotation: unlessUsual(ship.rotation, 0),
      doubled: ship.thisTurn.doubled,
      marines: unlessUsual(ship.marines, freshOf(battle, ship).marines),
      fighters: fightersFlying(battle, ship).length > 0 ? listOf(ship.hangar.map(({ type }) => type)) : undefined,
      rearming: ship.hangar.flatMap(({ readyAt }) => (readyAt > now(battle) ? [momentAt(readyAt)] : [])),
      condition: conditionOf(battle, ship),
      capturedFrom: formerSideOf(ship),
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
    const fighters = [...ship.hangar.map(({ type }) => type), ...fightersFlying(battle, ship)].slice(
      0,
      ship.boxes.shuttle,
    );
    return {
      officers: ship.officers,
      fighters: unlessUsual(listOf(fighters), designOf(battle, ship).fighters),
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
