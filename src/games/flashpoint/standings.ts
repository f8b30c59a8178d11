import { sideIndex, sideName } from '#engine/roster';
import { boardedShips, troopsAboard } from '#rules/flashpoint/capture/deflagging';
import { SURFACE } from '#rules/flashpoint/map';
import { stationOf, unitsToStation } from '#rules/flashpoint/sequence/opening';
import type { Unit, War } from '#rules/flashpoint/state';
import type { FlashpointView } from '#rules/flashpoint/types';
import { inPlay, presentIn, systemOf } from '#rules/flashpoint/war';
import { groupBy } from '#support/lists';
import { battleSites, type Site, systemSites } from './layout';

/** A unit, and the site where this viewer sees it. */
export interface Standing {
  unit: Unit;
  site: string;
}

const deckOf = (ship: Unit) => `deck of ${ship.id}`;

export const isStarMap = (war: War) => war.battle === null && war.dayLimit !== null;

function battleStandings({ open: war, secrets }: FlashpointView): Standing[] {
  const { id: system, holder } = systemOf(war, war.battle?.system ?? war.systems[0]?.id ?? '');
  const hidden = secrets[holder];
  const present = presentIn(war, system);
  // Before the battle has begun, as in the workshop, the defenders stand where the scenario suggests.
  const waiting = war.battle
    ? unitsToStation(war)
    : present.filter(({ place, carrier }) => place === null && carrier === null);
  return [
    ...present.flatMap((unit) => (unit.place === null ? [] : [{ unit, site: unit.place }])),
    ...(hidden ? waiting : []).map((unit) => {
      const { grid, heading } = stationOf(war, hidden, unit);
      return { unit: { ...unit, heading }, site: grid };
    }),
    ...(hidden?.garrison ?? []).filter((unit) => unit.system === system).map((unit) => ({ unit, site: SURFACE })),
    ...decksOf(war).flatMap((ship) => troopsAboard(war, ship).map((unit) => ({ unit, site: deckOf(ship) }))),
  ];
}

export function standingsOf(view: FlashpointView): Standing[] {
  if (!isStarMap(view.open)) return battleStandings(view);
  const garrisons = Object.values(view.secrets).flatMap((hidden) => hidden?.garrison ?? []);
  const units = Object.values(view.open.units).filter(
    ({ status, carrier }) => ['present', 'inbound'].includes(status) && carrier === null,
  );
  return [...units, ...garrisons].map((unit) => ({ unit, site: unit.system }));
}

const decksOf = (war: War) => boardedShips(war).filter((ship) => inPlay(war).includes(ship));

function starSites(war: War): Site[] {
  return systemSites(war.systems).map((site) => {
    const { holder, intruders } = systemOf(war, site.id);
    return {
      ...site,
      tone: sideIndex(war, holder),
      note: `${sideName(war, holder)}${intruders.length > 0 ? ', under attack' : ''}`,
    };
  });
}

/** The zones go by the open state alone, so that every viewer and every panel has the same board. */
export function sitesOf(war: War): Site[] {
  if (isStarMap(war)) return starSites(war);
  const crowds = groupBy(battleStandings({ open: war, secrets: {} }), ({ site }) => site);
  const crowdIn = (site: string) => crowds.find(([first]) => first?.site === site)?.length ?? 0;
  const decks = decksOf(war).map((ship) => ({ id: deckOf(ship), name: `Aboard ${ship.name}` }));
  return battleSites(war.map, crowdIn, decks);
}
