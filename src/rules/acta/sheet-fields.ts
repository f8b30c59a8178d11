import type { SheetField } from '#rules/shared/sheet-fields';
import { designOf, lineOf, systemsOf } from './battle';
import { hasTrait, isCloaked, isLost } from './condition';
import { capShields, restoreRepaired } from './damage/losses';
import { LOCATION_NAMES } from './damage/repairs';
import { printedRating, TRAIT_NAMES, TRAITS, type Trait, thresholdOf } from './design';
import type { Battle, Ship } from './state';
import { LOCATIONS, TOP_LEVEL } from './tables';

export const MOST_CARRIED = 60;

function switchOf(key: string, group: string, label: string, isOn: boolean, turn: (isOn: boolean) => void): SheetField {
  return { key, group, label, value: Number(isOn), most: 1, write: (value) => turn(value === 1) };
}

function lossSwitch(ship: Ship, of: Trait | number, group: string, name: string): SheetField {
  return switchOf(`lost-${of}`, group, `${name} lost`, isLost(ship, of), (isOn) => {
    ship.losses = [...ship.losses.filter((loss) => loss.of !== of), ...(isOn ? [{ of, cause: null }] : [])];
  });
}

function shipFields(battle: Battle, ship: Ship): SheetField[] {
  const design = designOf(battle, ship);
  const count = (
    key: 'shields' | 'marines' | 'shuttles' | 'antiDrone' | 'crew',
    label: string,
    most: number,
    least = 0,
  ): SheetField => ({
    ...{ key, group: 'Ship', label, value: ship[key], least, most: Math.max(most, ship[key]) },
    write: (value) => Object.assign(ship, { [key]: value }),
  });
  const setHull = (hull: number) => Object.assign(ship, { hull, crippled: hull <= thresholdOf(design) });
  const setCloak = (isOn: boolean) => Object.assign(ship, { cloak: isOn ? 'on' : 'off' });
  return [
    { key: 'hull', group: 'Ship', label: 'Hull', value: ship.hull, least: 1, most: design.damage, write: setHull },
    count('shields', 'Shields', design.shields * 2),
    count('crew', 'Crew Quality', 6, 2),
    count('marines', 'Marines', MOST_CARRIED),
    count('shuttles', 'Shuttles', MOST_CARRIED),
    ...(design.antiDrone > 0 ? [count('antiDrone', 'ADD rating', design.antiDrone)] : []),
    ...(hasTrait(battle, ship, 'cloak') ? [switchOf('cloaked', 'Ship', 'Cloaked', isCloaked(ship), setCloak)] : []),
  ];
}

function criticalFields(battle: Battle, ship: Ship): SheetField[] {
  return LOCATIONS.map((location) => {
    const fatal = battle.tables.criticals[location].findIndex(({ explodes }) => explodes);
    return {
      key: `${location}-critical`,
      group: 'Criticals',
      label: `${LOCATION_NAMES[location]} critical`,
      value: ship.criticals[location],
      most: fatal < 0 ? TOP_LEVEL : fatal,
      write(level) {
        ship.criticals[location] = level;
        restoreRepaired(ship);
        if (location === 'shields') capShields(battle, ship);
      },
    };
  });
}

function weaponFields(battle: Battle, ship: Ship): SheetField[] {
  const group = 'Weapons';
  return systemsOf(battle, ship).flatMap(({ index, weapon, dice, loaded, used, ...system }) => {
    const name = `${index + 1}. ${system.name}`;
    const change = (changes: object) => Object.assign(lineOf(battle, ship.id, index), changes);
    const most = designOf(battle, ship).weapons[index]?.dice ?? dice;
    const ammo = {
      key: `dice-${index}`,
      group,
      label: `${name} AD`,
      value: dice,
      most,
      write: (value: number) => change({ dice: value }),
    };
    return [
      switchOf(`used-${index}`, group, `${name} fired`, used !== null, (isOn) =>
        change({ used: isOn ? 'attack' : null }),
      ),
      ...(weapon.reload
        ? [switchOf(`loaded-${index}`, group, `${name} loaded`, loaded, (isOn) => change({ loaded: isOn }))]
        : []),
      ...(weapon.combined ? [ammo] : []),
      lossSwitch(ship, index, group, name),
    ];
  });
}

export function sheetFields(battle: Battle, ship: Ship): SheetField[] {
  const traits = TRAITS.filter((trait) => printedRating(designOf(battle, ship), trait) > 0);
  return [
    ...shipFields(battle, ship),
    ...criticalFields(battle, ship),
    ...weaponFields(battle, ship),
    ...traits.map((trait) => lossSwitch(ship, trait, 'Traits', TRAIT_NAMES[trait])),
  ];
}
