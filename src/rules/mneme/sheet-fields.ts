import { capitalised } from '#support/words';
import { isOfficer, MINOR_ACTIONS, WOUNDS_TO_FALL } from './crew';
import { setWounds } from './damage/casualties';
import { MOST_SKILL, MOST_STORES } from './design';
import { ROLE_NAMES, systemName } from './names';
import { FULL_TANK } from './scenario/new-ship';
import { MORALES, type Ship, type Station } from './state';

const MOST_INITIATIVE = 40;
const MOST_REACTIONS = 9;

/** A number on a ship's sheet that a referee may set. Given a draft of the ship, `set` changes it. */
export interface SheetField {
  key: string;
  group: string;
  label: string;
  value: number;
  most: number;
  set(value: number): void;
}

type Field = Omit<SheetField, 'key' | 'group'>;

function numberIn<Key extends string>(owner: Record<Key, number>, key: Key, label: string, most: number): Field {
  return { label, value: owner[key], most, set: (value) => Object.assign(owner, { [key]: value }) };
}

function switchIn<Key extends string>(owner: Record<Key, boolean>, key: Key, label: string): Field {
  return { label, value: Number(owner[key]), most: 1, set: (value) => Object.assign(owner, { [key]: value > 0 }) };
}

function stationFields(station: Station): Field[] {
  const name = ROLE_NAMES[station.role];
  const setReactions = (count: number) => {
    station.reactions = Array.from({ length: count }, (_, index) => station.reactions[index] ?? 'granted');
  };
  return [
    numberIn(station, 'skill', `${name}: skill`, MOST_SKILL),
    ...(isOfficer(station) ? [numberIn(station, 'actionsLeft', `${name}: actions left`, MINOR_ACTIONS)] : []),
    { label: `${name}: reactions left`, value: station.reactions.length, most: MOST_REACTIONS, set: setReactions },
    numberIn(station, 'reactionsMade', `${name}: reactions made`, MOST_REACTIONS),
    {
      label: `${name}: wounds`,
      value: station.wounds,
      most: WOUNDS_TO_FALL,
      set: (wounds) => setWounds(station, wounds),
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
        set: (initiative) => Object.assign(ship, { initiative }),
      },
      {
        label: 'Morale, from panicked (0) to committed (4)',
        value: MORALES.indexOf(ship.morale),
        most: MORALES.length - 1,
        set: (index) => Object.assign(ship, { morale: MORALES[index] }),
      },
      switchIn(ship, 'isBallistic', 'Ballistic'),
      switchIn(ship, 'isDark', 'Dark'),
      switchIn(ship, 'isJammed', 'Jammed'),
      switchIn(ship, 'hasJumpPlot', 'Jump plotted'),
    ],
    Stores: [
      numberIn(ship, 'missiles', 'Missiles', MOST_STORES),
      numberIn(ship, 'sand', 'Sand', MOST_STORES),
      numberIn(ship, 'spares', 'Spares', MOST_STORES),
      numberIn(ship, 'fuel', 'Fuel, per cent', FULL_TANK),
    ],
    Damage: ship.systems.map((system) => numberIn(system, 'damage', capitalised(systemName(system)), system.hp + 1)),
    Crew: ship.crew.flatMap(stationFields),
  };
  return Object.entries(groups).flatMap(([group, fields]) =>
    fields.map((field) => ({ ...field, group, key: field.label })),
  );
}
