import { ownDesigns, ownTables, type PositionWriter, unlessUsual } from '#kit/position-writer';
import { designOf } from '#rules/acta/battle';
import { mostShields } from '#rules/acta/condition';
import { USUAL_CREW } from '#rules/acta/fleets/new-ship';
import { SHIPPED_DESIGNS, SHIPPED_TABLES } from '#rules/acta/shipped';
import type { Battle, Ship } from '#rules/acta/state';
import { forceOf } from '#rules/acta/turn/initiative';
import type { Acta } from '#rules/acta/types';

const turnOf = ({ turn, phase }: Battle) => (phase === 'set-up' ? turn + 1 : turn);

export const position: PositionWriter<Acta> = {
  opens: ({ type }) => type === 'turnBegan',
  momentOf: (battle) => `turn ${turnOf(battle)}`,
  passing: ['start', 'holding', 'inFlight'],

  board: ({ open: battle }) => ({
    turnLimit: battle.turnLimit,
    start: unlessUsual({ turn: turnOf(battle) }, { turn: 1 }),
    table: battle.table,
    terrain: battle.terrain,
    designs: ownDesigns(battle.designs, SHIPPED_DESIGNS),
    tables: ownTables(battle.tables, SHIPPED_TABLES),
  }),
  side: ({ open: battle }, side) => ({
    zone: forceOf(battle, side).zone,
    heading: forceOf(battle, side).heading,
    inFlight: Object.values(battle.shuttles)
      .filter((shuttle) => shuttle.side === side)
      .map(({ name, seat, at, heading, suicide, marines }) => ({
        ...{ name, seat: unlessUsual(seat, side), at, heading },
        suicide: unlessUsual(suicide, false),
        marines: unlessUsual(marines, 0),
      })),
  }),
  fate: (_, { status, at, heading }: Ship) => ({ fate: status, at, heading }),

  place: (_, { at, heading, cloak, lines, holding }: Ship) => ({
    at,
    heading,
    cloaked: unlessUsual(cloak !== 'off', false),
    holding: holding ?? undefined,
    unloaded: lines.flatMap(({ loaded }, index) => (loaded ? [] : index)),
  }),

  damage({ open: battle }, ship: Ship) {
    const design = designOf(battle, ship);
    return {
      crew: unlessUsual(ship.crew, USUAL_CREW),
      hull: unlessUsual(ship.hull, design.damage),
      shields: unlessUsual(Math.min(ship.shields, mostShields(battle, ship)), design.shields),
      criticals: Object.fromEntries(Object.entries(ship.criticals).filter(([, level]) => level > 0)),
      knockedOut: ship.losses.map(({ of, cause }) => ({ [typeof of === 'number' ? 'line' : 'trait']: of, ...cause })),
      marines: unlessUsual(ship.marines, design.marines),
      shuttles: unlessUsual(ship.shuttles, design.shuttles),
      antiDrone: unlessUsual(ship.antiDrone, design.antiDrone),
      racks: ship.lines.flatMap(({ dice }, line) => (dice === design.weapons[line]?.dice ? [] : { line, dice })),
    };
  },
};
