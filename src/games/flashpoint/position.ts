import type { Game } from '#engine/contract';
import { ownDesigns, ownTables, type PositionWriter, unlessUsual } from '#kit/position-writer';
import { crewIdOf, isCrew } from '#rules/flashpoint/capture/boarding';
import { TRACKS } from '#rules/flashpoint/combat/damage';
import { DEEP_SPACE } from '#rules/flashpoint/map';
import { newUnit } from '#rules/flashpoint/new-unit';
import { underWayFields } from '#rules/flashpoint/scenario/schema';
import { SHIPPED_DESIGNS, SHIPPED_MAP, SHIPPED_TABLES } from '#rules/flashpoint/shipped';
import type { Unit, War } from '#rules/flashpoint/state';
import type { Flashpoint } from '#rules/flashpoint/types';
import { designOf, isCampaign, isTroops, isVessel } from '#rules/flashpoint/war';

const ifSo = (flag: boolean) => flag || undefined;

const formerSideOf = (war: War, { id, side }: Unit) => unlessUsual(war.mission?.owners[id] ?? side, side);

function berthOf(war: War, { carrier, mothership, side }: Unit) {
  if (carrier === null) return { mothership: mothership ?? undefined };
  return war.units[carrier]?.side === side ? { aboard: carrier } : { boarding: carrier };
}

function conditionOf(war: War, unit: Unit) {
  const crew = war.units[crewIdOf(unit.id)];
  const isFighting = war.battle && crew?.side === unit.side && (crew.carrier !== null || crew.hull === 0);
  return {
    critical: ifSo(unit.isCritical && unit.armor > 0),
    disabled: ifSo(unit.isDisabled && unit.systems > 0),
    warheadsSpent: ifSo(!unit.hasWarheads),
    relief: ifSo(unit.isRelief),
    interdicting: ifSo(unit.isInterdicting),
    engaging: unit.engaging ?? undefined,
    towedBy: unit.towedBy ?? undefined,
    crew: isFighting ? crew.hull : undefined,
    capturedFrom: formerSideOf(war, unit),
  };
}

/** Where a unit that nothing carries is. Until the ComScan, a battle begins again with the attacker's arrival. */
function stationOf({ open: war, secrets }: Game<Flashpoint>, unit: Unit) {
  const { id, status, dueRound } = unit;
  const due = status === 'inbound' ? dueRound : undefined;
  if (isCampaign(war)) return { system: unit.system, due, scanned: ifSo(isTroops(war, unit) && id in war.units) };
  if (status === 'reserve') return { reserve: ifSo(id in war.units) };
  if (!war.battle?.isScanned)
    return due && due <= (war.battle?.round ?? 0) ? { arrives: due } : secrets[unit.side]?.stations[id];
  if (due || !isVessel(war, unit)) return { due };
  return { grid: unit.place ?? DEEP_SPACE, heading: unit.heading, patrol: ifSo(unit.isPatrolling) };
}

export const position: PositionWriter<Flashpoint> = {
  opens: ({ type }, war) =>
    isCampaign(war) ? type === 'dayBegan' : type === 'turnBegan' && war.turnsTaken.length === 1,
  momentOf: (war) => (isCampaign(war) ? `day ${war.day}` : `round ${war.battle?.isScanned ? war.battle.round : 1}`),
  passing: ['conceded', 'idleRounds', ...Object.keys(underWayFields)],

  board: ({ open: { battle, ...war } }) => ({
    turnLimit: war.dayLimit ?? war.roundLimit,
    goal: war.goal,
    ...(war.dayLimit === null
      ? {
          start: battle?.isScanned
            ? { round: battle.round, contested: unlessUsual(battle.isContested, true) }
            : undefined,
        }
      : {
          roundLimit: war.roundLimit,
          day: unlessUsual(Math.max(1, war.day), 1),
          systems: war.systems.map(({ id, name, holder, intruders }) => ({ id, name, holder, intruders })),
        }),
    map: unlessUsual(war.map, SHIPPED_MAP),
    designs: ownDesigns(war.designs, SHIPPED_DESIGNS).filter((design) => !isCrew(design)),
    tables: ownTables(war.tables, SHIPPED_TABLES),
  }),
  side: ({ open: war }, side) => ({
    conceded: ifSo(war.conceded.includes(side)),
    idleRounds: war.battle?.idleRounds[side] || undefined,
  }),
  hidden: ({ secrets }) => Object.values(secrets).flatMap(({ garrison }) => garrison),
  fate: ({ open: war }, unit: Unit) => ({ fate: unit.status, capturedFrom: formerSideOf(war, unit) }),

  place(game, unit: Unit) {
    const war = game.open;
    return {
      ...berthOf(war, unit),
      ...(unit.carrier === null && stationOf(game, unit)),
      ap: war.battle?.isScanned ? unlessUsual(unit.ap, designOf(war, unit).ap) : undefined,
      ...conditionOf(war, unit),
    };
  },

  damage({ open: war }, unit: Unit) {
    const fresh = newUnit(designOf(war, unit), unit);
    return {
      banks: unlessUsual(unit.banks, fresh.banks),
      ...Object.fromEntries(TRACKS.map((track) => [track, unlessUsual(unit[track], fresh[track])])),
    };
  },
};
