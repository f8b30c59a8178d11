import { FACINGS } from '#geometry/hex';
import { inGroups, type SheetField, type UngroupedField } from '#rules/shared/sheet-fields';
import { unique } from '#support/lists';
import { capitalised } from '#support/words';
import { designOf, isBase, isShip, isShuttle, weaponOf, workingMounts } from './battle';
import { boxesLeft, boxesLost, loseBox, restoreBox } from './damage/boxes';
import { ADD_ROUNDS_PER_SPACE, magazineSize, spacesTaken } from './damage/reloading';
import { type Mount, mountName } from './design';
import { energy } from './energy';
import { shieldName } from './fire/sighting';
import { turnsToArm } from './guns';
import { IMPULSES_PER_TURN, now } from './impulse-chart';
import { squadsOf } from './marines/transporters';
import { overloadCapacity, spillOverload } from './power/photons';
import { capacitorSize } from './power/power';
import { hangarOf } from './scenario/new-ship';
import { FASTEST_ROTATION } from './schemas';
import { fighterName } from './seekers/fighters';
import { damageToKill } from './seekers/payloads';
import { fitShuttlesToBays } from './seekers/shuttles';
import type { Battle, Box, Seeker, Ship } from './state';
import { SYSTEM_FACTS, SYSTEMS } from './systems';
import { isAdd, isLauncher, isMixedRack } from './weapons';

/** For the numbers that no rule limits. */
const PLENTY = 99;

function setBoxes(battle: Battle, ship: Ship, box: Box, count: number): void {
  while (boxesLeft(ship, box) > count) loseBox(battle, ship, box);
  while (boxesLeft(ship, box) < count) restoreBox(ship, box);
  if (ship.partRepair && boxesLost(battle, ship, ship.partRepair.box) === 0) ship.partRepair = null;
}

function field(key: 'speed' | 'straight' | 'armor', label: string, ship: Ship, most: number): UngroupedField {
  return { key, label, value: ship[key], most, write: (value) => Object.assign(ship, { [key]: value }) };
}

function store(key: 'energy' | 'capacitor' | 'overloadPool', label: string, ship: Ship, most: number): UngroupedField {
  return {
    key,
    label,
    value: Math.floor(ship[key]),
    most,
    write: (value) => Object.assign(ship, { [key]: energy(value) }),
  };
}

function helmFigures(battle: Battle, ship: Ship): UngroupedField[] {
  if (isBase(battle, ship)) {
    const rotating = (key: string, label: string, sense: number): UngroupedField => ({
      key,
      label,
      value: Math.max(0, ship.rotation * sense),
      most: FASTEST_ROTATION,
      write: (value) => Object.assign(ship, { rotation: value * sense + 0 }),
    });
    return [
      rotating('clockwise', 'Hexsides a turn, clockwise', 1),
      rotating('anticlockwise', 'Hexsides a turn, anticlockwise', -1),
    ];
  }
  return [field('speed', 'Speed', ship, IMPULSES_PER_TURN), field('straight', 'Hexes since it turned', ship, PLENTY)];
}

function powerFigures(battle: Battle, ship: Ship): UngroupedField[] {
  return [
    store('energy', 'Energy', ship, isShuttle(ship) ? 0 : PLENTY),
    store('capacitor', 'Phaser capacitor', ship, capacitorSize(battle, ship)),
    store('overloadPool', 'Photon overloads', ship, overloadCapacity(battle, ship)),
  ];
}

function shieldFigures(battle: Battle, ship: Ship): UngroupedField[] {
  const design = designOf(battle, ship);
  const shields = FACINGS.map(
    (shield): UngroupedField => ({
      key: `shield ${shield + 1}`,
      label: `Shield ${shieldName(shield)}`,
      value: ship.shields[shield] ?? 0,
      most: design.shields[shield] ?? 0,
      write: (value) => ship.shields.splice(shield, 1, value),
    }),
  );
  return [...shields, field('armor', 'Armor', ship, design.armor)];
}

function systemFields(battle: Battle, ship: Ship): UngroupedField[] {
  return SYSTEMS.map((system) => ({
    key: system,
    label: capitalised(SYSTEM_FACTS[system].name),
    value: ship.boxes[system],
    most: designOf(battle, ship).boxes[system],
    write: (value) => setBoxes(battle, ship, { system }, value),
  }));
}

function workingField(battle: Battle, ship: Ship, mount: Mount): UngroupedField {
  const box = { weapon: mount.id };
  return {
    key: `weapon ${mount.id}`,
    label: `${capitalised(mountName(mount))} works`,
    value: boxesLeft(ship, box),
    most: 1,
    write: (value) => setBoxes(battle, ship, box, value),
  };
}

function firedField(battle: Battle, ship: Ship, mount: Mount): UngroupedField {
  return {
    key: `used ${mount.id}`,
    label: `${capitalised(mountName(mount))} has fired`,
    value: Math.sign(weaponOf(ship, mount.id).shotsThisTurn),
    most: 1,
    write: (value) =>
      Object.assign(weaponOf(ship, mount.id), {
        shotsThisTurn: value,
        firedAt: value > 0 ? now(battle) : null,
        readyAt: 0,
      }),
  };
}

function contentFields(battle: Battle, ship: Ship, mount: Mount): UngroupedField[] {
  const weapon = weaponOf(ship, mount.id);
  const content = (key: 'arming' | 'ammunition' | 'rounds', label: string, most: number): UngroupedField => ({
    key: `${key} ${mount.id}`,
    label: `${capitalised(mountName(mount))}: ${label}`,
    value: weapon[key],
    most,
    write(value) {
      Object.assign(weaponOf(ship, mount.id), { [key]: value, held: false });
      spillOverload(battle, ship);
    },
  });
  const spaces = magazineSize(battle.tables, mount);
  const roomForDrones = spaces - spacesTaken({ drones: 0, rounds: weapon.rounds });
  const roomForRounds = isMixedRack(mount.type) ? (spaces - weapon.ammunition) * ADD_ROUNDS_PER_SPACE : 0;
  return [
    content('arming', 'turns armed', turnsToArm(battle.tables, mount)),
    content('ammunition', isAdd(mount.type) ? 'rounds' : isLauncher(mount.type) ? 'drones' : 'charge', roomForDrones),
    content('rounds', 'ADD rounds', roomForRounds),
  ];
}

function hangarFields(battle: Battle, ship: Ship): UngroupedField[] {
  return unique(designOf(battle, ship).fighters).map((type) => {
    const others = ship.hangar.filter((fighter) => fighter.type !== type);
    return {
      key: `fighters ${type}`,
      label: `${fighterName(type)} fighters aboard`,
      value: ship.hangar.length - others.length,
      most: ship.boxes.shuttle - ship.shuttles - others.length,
      write: (value) => Object.assign(ship, { hangar: [...others, ...hangarOf(new Array(value).fill(type))] }),
    };
  });
}

function crewFields(battle: Battle, ship: Ship): UngroupedField[] {
  if (isShuttle(ship)) return [];
  const marines = battle.sides.map(
    ({ id, name }): UngroupedField => ({
      key: `marines ${id}`,
      label: id === ship.side ? 'Marine squads' : `Boarders from ${name}`,
      value: squadsOf(ship, id),
      most: PLENTY,
      write: (value) => Object.assign(ship.marines, { [id]: value }),
    }),
  );
  const shuttles: UngroupedField = {
    key: 'shuttles',
    label: 'Shuttles aboard',
    value: ship.shuttles,
    most: ship.boxes.shuttle - ship.hangar.length,
    write: (value) => fitShuttlesToBays(Object.assign(ship, { shuttles: value })),
  };
  return [...marines, shuttles, ...hangarFields(battle, ship)];
}

function shipFields(battle: Battle, ship: Ship): SheetField[] {
  const working = workingMounts(battle, ship, () => true);
  const groups = {
    Helm: helmFigures(battle, ship),
    Power: powerFigures(battle, ship),
    Shields: shieldFigures(battle, ship),
    Weapons: designOf(battle, ship).weapons.map((mount) => workingField(battle, ship, mount)),
    'Fired this turn': working.map((mount) => firedField(battle, ship, mount)),
    'Arming and ammunition': working.flatMap((mount) => contentFields(battle, ship, mount)),
    Boxes: systemFields(battle, ship),
    Aboard: crewFields(battle, ship),
  };
  return inGroups(groups);
}

function seekerDamage(battle: Battle, seeker: Seeker): SheetField {
  return {
    key: 'damage',
    group: 'Seeker',
    label: 'Damage taken',
    value: seeker.damage,
    most: seeker.damage + damageToKill(battle.tables, seeker) - 1,
    write: (value) => Object.assign(seeker, { damage: value }),
  };
}

/** Those that the piece's design leaves room for. */
export function sheetFields(battle: Battle, piece: Ship | Seeker): SheetField[] {
  return (isShip(piece) ? shipFields(battle, piece) : [seekerDamage(battle, piece)]).filter(({ most }) => most > 0);
}
