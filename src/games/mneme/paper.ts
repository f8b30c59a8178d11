import { type Paper, paperTrack } from '#kit/paper';
import { designOf } from '#rules/mneme/battle';
import { armourOf, thrustOf } from '#rules/mneme/damage/systems';
import { ROLE_NAMES, systemName } from '#rules/mneme/names';
import type { Ship } from '#rules/mneme/state';
import type { Mneme } from '#rules/mneme/types';
import { capitalised, signed } from '#support/words';
import { armamentOf } from './armament';
import { teaching } from './teaching';

export const paper: Paper<Mneme> = {
  unit(battle, ship: Ship) {
    const design = designOf(battle, ship);
    return {
      design: [`${design.name}, ${design.tons} tons`, ...armamentOf(battle, ship)].join(' · '),
      facts: {
        Thrust: thrustOf(battle, ship),
        Armour: armourOf(battle, ship),
        Sensors: signed(design.sensors),
        Fuel: `${ship.fuel}%`,
        Spares: ship.spares,
      },
      tracks: [
        ...ship.systems.map((system) =>
          paperTrack(capitalised(systemName(system)), Math.max(0, system.hp - system.damage), system.hp),
        ),
        paperTrack('Missiles', ship.missiles, design.missiles),
        paperTrack('Sand', ship.sand, design.sand),
      ],
      tables: [
        {
          title: 'Crew',
          columns: ['', ...ship.crew.map(({ role }) => ROLE_NAMES[role])],
          rows: [
            ['Skill', ...ship.crew.map(({ skill, isAutomated }) => (isAutomated ? 'automatic' : signed(skill)))],
            ['Wounds', ...ship.crew.map(({ wounds }) => String(wounds || ''))],
            ['Reactions'],
          ],
        },
      ],
    };
  },

  tables: (battle) => teaching.tables(battle),
};
