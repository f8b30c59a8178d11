import { numberField, type SheetField, switchField, type UngroupedField } from '#rules/shared/sheet-fields';
import { capitalised } from '#support/words';
import { isOfficer, MINOR_ACTIONS, WOUNDS_TO_FALL } from './crew';
import { setWounds } from './damage/casualties';
import { MOST_SKILL, MOST_STORES } from './design';
import { ROLE_NAMES, systemName } from './names';
import { FULL_HOLD, FULL_TANK } from './scenario/new-ship';
import { MORALES, type Ship, type Station } from './state';

const MOST_INITIATIVE = 40;
const MOST_REACTIONS = 9;

type Field = Omit<UngroupedField, 'key'>;

function stationFields(station: Station): Field[] {
  const name = ROLE_NAMES[station.role];
  const setReactions = (count: number) => {
    station.reactions = Array.from({ length: count }, (_, index) => station.reactions[index] ?? 'granted');
  };
  return [
    numberField(station, 'skill', `${name}: skill`, MOST_SKILL),
    ...(isOfficer(station) ? [numberField(station, 'actionsLeft', `${name}: actions left`, MINOR_ACTIONS)] : []),
    { label: `${name}: reactions left`, value: station.reactions.length, most: MOST_REACTIONS, write: setReactions },
    numberField(station, 'reactionsMade', `${name}: reactions made`, MOST_REACTIONS),
    {
      label: `${name}: wounds`,
      value: station.wounds,
      most: WOUNDS_TO_FALL,
      write: (wounds) => setWounds(station, wounds),
    },
  ];
}

export function sheetFields(ship: Ship): SheetField[] {
  const groups: Record<string, Field[]> = {
    Ship: [
      {
        label: 'Initiative',
        value: Math.max(0, ship.initiative ?? 0),
        most: MOST_INITIATIVE,
        write: (initiative) => Object.assign(ship, { initiative }),
      },
      {
        label: 'Morale, from panicked (0) to committed (4)',
        value: MORALES.indexOf(ship.morale),
        most: MORALES.length - 1,
        write: (index) => Object.assign(ship, { morale: MORALES[index] }),
      },
      switchField(ship, 'isBallistic', 'Ballistic'),
      switchField(ship, 'isDark', 'Dark'),
      switchField(ship, 'isFound', 'Found by a scan'),
      switchField(ship, 'isJammed', 'Jammed'),
      switchField(ship, 'hasJumpPlot', 'Jump plotted'),
    ],
    Stores: [
      numberField(ship, 'missiles', 'Missiles', MOST_STORES),
      numberField(ship, 'sand', 'Sand', MOST_STORES),
      numberField(ship, 'spares', 'Spares', MOST_STORES),
      numberField(ship, 'fuel', 'Fuel, per cent', FULL_TANK),
      numberField(ship, 'cargo', 'Cargo, per cent', FULL_HOLD),
    ],
    Damage: ship.systems.map((system) => numberField(system, 'damage', capitalised(systemName(system)), system.hp + 1)),
    Crew: ship.crew.flatMap(stationFields),
  };
  // Several fields share a property's name, so each goes by its label.
  return Object.entries(groups).flatMap(([group, fields]) =>
    fields.map((field) => ({ ...field, group, key: field.label })),
  );
}
