import { ownDesigns, ownTables, type PositionWriter, unlessUsual } from '#kit/position-writer';
import { isCrew } from '#rules/flashpoint/capture/boarding';
import { TRACKS } from '#rules/flashpoint/combat/damage';
import { DEEP_SPACE } from '#rules/flashpoint/map';
import { newUnit } from '#rules/flashpoint/new-unit';
import { SHIPPED_DESIGNS, SHIPPED_MAP, SHIPPED_TABLES } from '#rules/flashpoint/shipped';
import type { Unit, War } from '#rules/flashpoint/state';
import type { Flashpoint } from '#rules/flashpoint/types';
import { designOf, isCampaign, isVessel, systemOf } from '#rules/flashpoint/war';

const turnsOver = (war: War) => (isCampaign(war) ? Math.max(0, war.day - 1) : 0);

/** A campaign starts at dawn, with every fleet in a system of its own side. */
function homeOf(war: War, { system, side }: Unit): string {
  return systemOf(war, system).holder === side
    ? system
    : (war.systems.find(({ holder }) => holder === side)?.id ?? system);
}

export const position: PositionWriter<Flashpoint> = {
  turnsOver,
  board: ({ open: war }) => ({
    turnLimit: war.dayLimit === null ? war.roundLimit : war.dayLimit - turnsOver(war),
    goal: war.goal,
    ...(isCampaign(war)
      ? { roundLimit: war.roundLimit, systems: war.systems.map(({ id, name, holder }) => ({ id, name, holder })) }
      : { start: war.battle?.isScanned ? { round: war.battle.round } : undefined }),
    map: unlessUsual(war.map, SHIPPED_MAP),
    designs: ownDesigns(war.designs, SHIPPED_DESIGNS).filter((design) => !isCrew(design)),
    tables: ownTables(war.tables, SHIPPED_TABLES),
  }),
  hidden: ({ secrets }) => Object.values(secrets).flatMap(({ garrison }) => garrison),

  place({ open: war, secrets }, unit: Unit) {
    const isOwn = (id: string | null) =>
      id !== null && war.units[id]?.side === unit.side && war.units[id].status !== 'lost';
    if (isOwn(unit.carrier)) return { aboard: unit.carrier };
    const mothership = isOwn(unit.mothership) ? unit.mothership : undefined;
    if (isCampaign(war)) return { mothership, system: homeOf(war, unit) };
    const isLate = war.mission?.arrivals.some((arrival) => arrival.unit.id === unit.id);
    if (unit.status === 'reserve') return { mothership, reserve: isLate ? undefined : true };
    if (!war.battle?.isScanned) return { mothership, ...secrets[unit.side]?.stations[unit.id] };
    const flight = {
      grid: unit.place ?? DEEP_SPACE,
      heading: unit.heading,
      patrol: unlessUsual(unit.isPatrolling, false),
    };
    return isVessel(war, unit) ? { mothership, ...flight } : {};
  },

  damage({ open: war }, unit: Unit) {
    const fresh = newUnit(designOf(war, unit), unit);
    return {
      banks: unlessUsual(unit.banks, fresh.banks),
      ...Object.fromEntries(TRACKS.map((track) => [track, unlessUsual(unit[track], fresh[track])])),
    };
  },
};
