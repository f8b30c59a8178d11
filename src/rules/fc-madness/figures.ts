import { FACINGS } from '#geometry/hex';
import { capitalised } from '#support/words';
import { designOf, isBase, isShip, isShuttle, seekerOf, shipOf, weaponOf, workingMounts } from './battle';
import { boxesLeft, boxesLost, loseBox, restoreBox } from './damage/boxes';
import { ADD_ROUNDS_PER_SPACE, magazineSize, spacesTaken } from './damage/reloading';
import { type Mount, mountName, turnsToArm } from './design';
import { energy } from './energy';
import { shieldName } from './fire/sighting';
import { IMPULSES_PER_TURN, now } from './impulse-chart';
import { squadsOf } from './marines/transporters';
import { overloadCapacity, spillOverload } from './power/photons';
import { capacitorSize } from './power/power';
import { damageToKill } from './seekers/payloads';
import { fitShuttlesToBays } from './seekers/shuttles';
import type { Battle, Box, Seeker, Ship } from './state';
import { SYSTEM_FACTS, SYSTEMS } from './systems';

/** One whole number of a piece that a referee may set (fc-madness/referee). */
export interface Figure {
  /** Saves hold these. */
  key: string;
  group: string;
  label: string;
  value: number;
  most: number;
  write(battle: Battle, value: number): void;
}

type ShipFigure = Omit<Figure, 'group' | 'write'> & { write(ship: Ship, value: number, battle: Battle): void };

/** For the numbers that no rule limits. */
const PLENTY = 99;

function setBoxes(battle: Battle, ship: Ship, box: Box, count: number): void {
  while (boxesLeft(ship, box) > count) loseBox(battle, ship, box);
  while (boxesLeft(ship, box) < count) restoreBox(ship, box);
  if (ship.partRepair && boxesLost(battle, ship, ship.partRepair.box) === 0) ship.partRepair = null;
}

function field(key: 'speed' | 'straight' | 'armor', label: string, ship: Ship, most: number): ShipFigure {
  return { key, label, value: ship[key], most, write: (edited, value) => Object.assign(edited, { [key]: value }) };
}

function store(key: 'energy' | 'capacitor' | 'overloadPool', label: string, ship: Ship, most: number): ShipFigure {
  return {
    key,
    label,
    value: Math.floor(ship[key]),
    most,
    write: (edited, value) => Object.assign(edited, { [key]: energy(value) }),
  };
}

function helmFigures(battle: Battle, ship: Ship): ShipFigure[] {
  if (isBase(battle, ship)) return [];
  return [field('speed', 'Speed', ship, IMPULSES_PER_TURN), field('straight', 'Hexes since it turned', ship, PLENTY)];
}

function powerFigures(battle: Battle, ship: Ship): ShipFigure[] {
  return [
    store('energy', 'Energy', ship, isShuttle(ship) ? 0 : PLENTY),
    store('capacitor', 'Phaser capacitor', ship, capacitorSize(battle, ship)),
    store('overloadPool', 'Photon overloads', ship, overloadCapacity(battle, ship)),
  ];
}

function shieldFigures(battle: Battle, ship: Ship): ShipFigure[] {
  const design = designOf(battle, ship);
  const shields = FACINGS.map(
    (shield): ShipFigure => ({
      key: `shield ${shield + 1}`,
      label: `Shield ${shieldName(shield)}`,
      value: ship.shields[shield] ?? 0,
      most: design.shields[shield] ?? 0,
      write: (edited, value) => edited.shields.splice(shield, 1, value),
    }),
  );
  return [...shields, field('armor', 'Armor', ship, design.armor)];
}

function systemFigures(battle: Battle, ship: Ship): ShipFigure[] {
  return SYSTEMS.map((system) => ({
    key: system,
    label: capitalised(SYSTEM_FACTS[system].name),
    value: ship.boxes[system],
    most: designOf(battle, ship).boxes[system],
    write: (edited, value, draft) => setBoxes(draft, edited, { system }, value),
  }));
}

function workingFigure(ship: Ship, mount: Mount): ShipFigure {
  const box = { weapon: mount.id };
  return {
    key: `weapon ${mount.id}`,
    label: `${capitalised(mountName(mount))} works`,
    value: boxesLeft(ship, box),
    most: 1,
    write: (edited, value, draft) => setBoxes(draft, edited, box, value),
  };
}

function firedFigure(ship: Ship, mount: Mount): ShipFigure {
  return {
    key: `used ${mount.id}`,
    label: `${capitalised(mountName(mount))} has fired`,
    value: Math.sign(weaponOf(ship, mount.id).shotsThisTurn),
    most: 1,
    write: (edited, value, draft) =>
      Object.assign(weaponOf(edited, mount.id), {
        shotsThisTurn: value,
        firedAt: value > 0 ? now(draft) : null,
        readyAt: 0,
      }),
  };
}

function contentFigures(battle: Battle, ship: Ship, mount: Mount): ShipFigure[] {
  const weapon = weaponOf(ship, mount.id);
  const content = (key: 'arming' | 'ammunition' | 'rounds', label: string, most: number): ShipFigure => ({
    key: `${key} ${mount.id}`,
    label: `${capitalised(mountName(mount))}: ${label}`,
    value: weapon[key],
    most,
    write(edited, value, draft) {
      Object.assign(weaponOf(edited, mount.id), { [key]: value, held: false });
      spillOverload(draft, edited);
    },
  });
  const spaces = magazineSize(battle.tables, mount);
  const roomForDrones = spaces - spacesTaken({ drones: 0, rounds: weapon.rounds });
  const roomForRounds = mount.type === 'mixed-rack' ? (spaces - weapon.ammunition) * ADD_ROUNDS_PER_SPACE : 0;
  return [
    content('arming', 'turns armed', turnsToArm(mount.type)),
    content('ammunition', mount.type === 'add' ? 'rounds' : 'drones', roomForDrones),
    content('rounds', 'ADD rounds', roomForRounds),
  ];
}

function crewFigures(battle: Battle, ship: Ship): ShipFigure[] {
  if (isShuttle(ship)) return [];
  const marines = battle.sides.map(
    ({ id, name }): ShipFigure => ({
      key: `marines ${id}`,
      label: id === ship.side ? 'Marine squads' : `Boarders from ${name}`,
      value: squadsOf(ship, id),
      most: PLENTY,
      write: (edited, value) => Object.assign(edited.marines, { [id]: value }),
    }),
  );
  const shuttles: ShipFigure = {
    key: 'shuttles',
    label: 'Shuttles aboard',
    value: ship.shuttles,
    most: ship.boxes.shuttle,
    write: (edited, value) => fitShuttlesToBays(Object.assign(edited, { shuttles: value })),
  };
  return [...marines, shuttles];
}

function shipFigures(battle: Battle, ship: Ship): Figure[] {
  const working = workingMounts(battle, ship, () => true);
  const groups = {
    Helm: helmFigures(battle, ship),
    Power: powerFigures(battle, ship),
    Shields: shieldFigures(battle, ship),
    Weapons: designOf(battle, ship).weapons.map((mount) => workingFigure(ship, mount)),
    'Fired this turn': working.map((mount) => firedFigure(ship, mount)),
    'Arming and ammunition': working.flatMap((mount) => contentFigures(battle, ship, mount)),
    Boxes: systemFigures(battle, ship),
    Aboard: crewFigures(battle, ship),
  };
  return Object.entries(groups).flatMap(([group, figures]) =>
    figures.map(
      (figure): Figure => ({
        ...figure,
        group,
        write: (draft, value) => figure.write(shipOf(draft, ship.id), value, draft),
      }),
    ),
  );
}

function seekerDamage(battle: Battle, seeker: Seeker): Figure {
  return {
    key: 'damage',
    group: 'Seeker',
    label: 'Damage taken',
    value: seeker.damage,
    most: seeker.damage + damageToKill(battle.tables, seeker) - 1,
    write: (draft, value) => Object.assign(seekerOf(draft, seeker.id), { damage: value }),
  };
}

/** Those that the piece's design leaves room for. */
export function figuresOf(battle: Battle, piece: Ship | Seeker): Figure[] {
  return (isShip(piece) ? shipFigures(battle, piece) : [seekerDamage(battle, piece)]).filter(({ most }) => most > 0);
}

export function findFigure(battle: Battle, piece: Ship | Seeker, key: string): Figure | undefined {
  return figuresOf(battle, piece).find((figure) => figure.key === key);
}
