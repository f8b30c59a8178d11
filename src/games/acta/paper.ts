import { type Paper, paperTrack, tablesNamed, withRows } from '#kit/paper';
import { designOf, systemsOf } from '#rules/acta/battle';
import { isLost } from '#rules/acta/condition';
import { LOCATION_NAMES } from '#rules/acta/damage/repairs';
import { printedRating, TRAITS, thresholdOf } from '#rules/acta/design';
import { wedgesOf } from '#rules/acta/fire/arcs';
import { topSpeed, turnScoreOf } from '#rules/acta/movement/helm';
import type { Ship } from '#rules/acta/state';
import { LOCATIONS, TOP_LEVEL } from '#rules/acta/tables';
import type { Acta } from '#rules/acta/types';
import { groupBy } from '#support/lists';
import { teaching } from './teaching';
import { traitText } from './words';

export const paper: Paper<Acta> = {
  unit(battle, ship: Ship) {
    const design = designOf(battle, ship);
    const traits = TRAITS.filter((trait) => printedRating(design, trait) > 0).map((trait) =>
      traitText(trait, printedRating(design, trait)),
    );
    return {
      design: [
        `${design.name}, ${design.points} points`,
        ...(design.frontShields ? ['Front shields'] : []),
        ...traits,
      ].join(' · '),
      facts: {
        Speed: `${topSpeed(battle, ship).inches}″`,
        Turn: turnScoreOf(battle, ship),
        'Crew quality': ship.crew,
        'Crippled at': thresholdOf(design),
      },
      tracks: [
        paperTrack('Shields', ship.shields, design.shields),
        paperTrack('Hull', ship.hull, design.damage),
        ...LOCATIONS.map((location) =>
          paperTrack(LOCATION_NAMES[location], TOP_LEVEL - ship.criticals[location], TOP_LEVEL),
        ),
        paperTrack('Marines', ship.marines, design.marines),
        paperTrack('Shuttles', ship.shuttles, design.shuttles),
      ],
      arcs: groupBy(systemsOf(battle, ship), ({ arcs }) => arcs).map((systems) => ({
        name: systems[0]?.arcs ?? '',
        wedges: wedgesOf(systems[0]?.arcs ?? 'T'),
        weapons: systems.map(({ weapon, dice, index }) => ({
          name: weapon.name,
          isLost: isLost(ship, index),
          note: `${dice} AD, ${weapon.range}″`,
        })),
      })),
    };
  },

  tables(battle, ships: readonly Ship[]) {
    const carried = ships.flatMap((ship) => systemsOf(battle, ship).map(({ weapon }) => weapon.name));
    const all = teaching.tables(battle);
    return [
      ...tablesNamed(all, 'weapons').map((table) => withRows(table, (name) => carried.includes(name))),
      ...tablesNamed(all, 'criticals', 'actions'),
    ];
  },
};
